import { copyFileSync, renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { backUp } from './backups'
import { checkCampaignFile } from './check'
import { rowsOf, sampleOnDisk, tamper } from './files.fixture'

const gif = (mark) => new Uint8Array(Buffer.from(`GIF89a ${mark}`))
const firstOf = (file, kind) => file.read((campaign) => campaign.ofKind(kind)[0])
const write = (file, change, visit) =>
  file.run({ name: 'writeNote', args: { noteId: firstOf(file, 'note').id, change }, visit })

test('an image stays while a record or an undo step names it, and no longer', () => {
  const file = sampleOnDisk().open()
  const [shown, undoable, unused] = ['a', 'b', 'c'].map((mark) => file.addImage(gif(mark)))
  write(file, `![](${undoable})`)
  write(file, `![](${shown})`)
  file.dropUnusedImages()
  const kept = () => [shown, undoable, unused].map((address) => file.imageAt(address))
  expect(kept()).toEqual([gif('a'), gif('b'), undefined])

  file.turn('undo')
  write(file, 'Something else, which ends redo.')
  file.dropUnusedImages()
  expect(kept()).toEqual([undefined, gif('b'), undefined])
})

test('copies and backups hold the images', async () => {
  const { open, path, beside } = sampleOnDisk()
  const file = open()
  const address = file.addImage(gif('a'))
  write(file, `![](${address})`)
  file.copyTo(beside('Copy.tallow'))
  for (const copy of [beside('Copy.tallow'), await backUp(path, beside('Backups'), 0)]) {
    expect(open(copy).imageAt(address)).toEqual(gif('a'))
  }
})

test.each([
  ['DELETE FROM images', 'an image that is not in the campaign'],
  [`UPDATE images SET bytes = x'00'`, 'is damaged'],
])('the check notices %s', (sql, problem) => {
  const { path } = sampleOnDisk()
  tamper(path, sql)
  expect(checkCampaignFile(path).problems).toEqual([expect.stringContaining(problem)])
})

test('only raster images of up to 50 MB are taken', () => {
  const file = sampleOnDisk().open()
  expect(() => file.addImage(Buffer.from('<svg></svg>'))).toThrow('must be a PNG')
  expect(() => file.addImage(new Uint8Array(50_000_001))).toThrow('50 MB')
})

test('a visit is one step even when a later save changes the tags, and so is a rename', () => {
  const { path, open } = sampleOnDisk()
  const file = open()
  const before = rowsOf(path)
  const tag = `#${firstOf(file, 'note').tags[0]}`
  for (const text of [tag, `${tag} #new`, `${tag} #new words`]) write(file, text, 'visit')
  file.turn('undo')
  expect(rowsOf(path)).toBe(before)

  const { id } = file.read((saved) => saved.ofKind('place').find(({ name }) => name === 'The Fen'))
  file.run({ name: 'edit', args: { id, fields: { name: 'The Mire' } } })
  expect(rowsOf(path).match(/\[\[The Mire\]\]/g)).toHaveLength(3)
  file.turn('undo')
  expect(rowsOf(path)).toBe(before)
})

test('a file with more pins, put in place by a sync folder, is not written over', () => {
  const { path, open, beside } = sampleOnDisk()
  const addPin = (file, x) =>
    file.run({
      name: 'create',
      args: { kind: 'pin', fields: { mapId: firstOf(file, 'map').id, x, y: 1 } },
    })
  const pinsIn = (file) => file.read((campaign) => campaign.ofKind('pin').length)
  copyFileSync(path, beside('Theirs.tallow'))
  const [ours, theirs] = [open(), open(beside('Theirs.tallow'))]
  for (const x of [1, 2, 3]) addPin(theirs, x)
  theirs.close()
  renameSync(beside('Theirs.tallow'), path)

  expect(() => addPin(ours, 9)).toThrow(
    expect.objectContaining({ remedies: expect.arrayContaining(['copy']) }),
  )
  ours.copyTo(beside('Mine.tallow'))
  const mine = open(beside('Mine.tallow'))
  addPin(mine, 9)
  expect([pinsIn(open()), pinsIn(mine)]).toEqual([9, 7])
})
