import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { backUp, backupFolderOf, listBackups } from './backups'
import { jot, rowsOf, sampleOnDisk, tamper } from './files.fixture'
import { backupsToDrop } from './retention'

const MINUTE = 60_000
const DAY = 1440 * MINUTE
const NOW = Date.parse('2030-06-15T12:00:00Z')

function withBackups() {
  const disk = sampleOnDisk()
  const root = disk.beside('Backups')
  return { ...disk, root, backups: backupFolderOf(root, disk.path) }
}

test('a backup is a whole campaign, listed with its real and game date', async () => {
  const { path, root, backups, open } = withBackups()
  await backUp(path, backups, NOW)
  open().run({ name: 'advanceClock', args: { span: '9d' } })
  const latest = await backUp(path, backups, NOW + MINUTE)
  expect(rowsOf(latest)).toBe(rowsOf(path))
  expect(listBackups(root, path)).toMatchObject([
    {
      madeAt: NOW + MINUTE,
      fileName: 'Marches',
      gameDate: expect.stringContaining('17 Reaping 1247'),
    },
    { madeAt: NOW, isOfOpenCampaign: true, gameDate: expect.stringContaining('8 Reaping 1247') },
  ])
})

test('an unchanged campaign is not backed up twice', async () => {
  const { path, backups } = withBackups()
  expect(await backUp(path, backups, NOW)).toBe(await backUp(path, backups, NOW + DAY))
  expect(readdirSync(backups)).toHaveLength(1)
})

test('a campaign that fails its check displaces nothing, and leaves nothing behind', async () => {
  const { path, backups, open } = withBackups()
  await backUp(path, backups, NOW)
  const good = readdirSync(backups)
  writeFileSync(join(backups, 'unfinished'), 'left by a crash')
  jot(open(), 'Rain')
  tamper(path, `DELETE FROM records WHERE kind = 'clock'`)
  await expect(backUp(path, backups, NOW + 900 * DAY)).rejects.toThrow('failed its check')
  expect(readdirSync(backups)).toEqual(good)
})

test('a faulty record does not stop backups, and those never displace a sound one', async () => {
  const { path, root, backups, open } = withBackups()
  const sound = await backUp(path, backups, NOW)
  tamper(path, `UPDATE records SET json = '{' WHERE id = 'illusion'`)
  const file = open()
  for (let minute = 1; minute < 10; minute++) {
    jot(file, 'Rain')
    await backUp(path, backups, NOW + minute * MINUTE)
  }
  const listed = listBackups(root)
  expect([listed.length, listed.at(-1).path, rowsOf(listed[0].path)]).toEqual([
    7,
    sound,
    rowsOf(path),
  ])
})

test('old backups are thinned as new ones come', async () => {
  const { path, root, backups, open } = withBackups()
  const file = open()
  for (let minute = 0; minute < 9; minute++) {
    jot(file, 'Rain')
    await backUp(path, backups, NOW + minute * MINUTE)
  }
  expect(listBackups(root).map(({ madeAt }) => (madeAt - NOW) / MINUTE)).toEqual([8, 7, 6, 5, 4, 3])
})

test('three years of play without a break leave fewer than 70, and one for each year', () => {
  const times = Array.from({ length: 3 * 365 * 144 }, (_, tick) => NOW - tick * 10 * MINUTE)
  expect(times.length - backupsToDrop(times, NOW).length).toBeLessThan(70 + 3)
})

test('ten years of weekly evenings leave a few dozen, and some of every age', () => {
  let kept = []
  let now = NOW
  for (let week = 0; week < 520; week++) {
    for (let tick = 0; tick < 24; tick++) {
      now = NOW + week * 7 * DAY + tick * 10 * MINUTE
      const dropped = backupsToDrop([...kept, now], now)
      kept = [...kept, now].filter((time) => !dropped.includes(time))
    }
  }
  const ages = kept.map((time) => (now - time) / DAY)
  expect(kept.length).toBeLessThan(50)
  for (const [from, to] of [
    [0, 0.01],
    [0.05, 0.2],
    [6, 8],
    [20, 29],
    [150, 190],
    [700, 1100],
    [3000, 3650],
  ]) {
    expect(ages.filter((age) => age >= from && age <= to)).not.toEqual([])
  }
})
