import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { build } from 'vite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { diceFor } from '@shared/rules/dice/source'
import { alias } from '../../../electron.vite.config'
import { checkCampaignFile } from './check'
import { IS_LONG, sampleOnDisk, SEED } from './files.fixture'

const CAMPAIGNS = IS_LONG ? 100 : 1
const KILLS_EACH = IS_LONG ? 10 : 3
const NOTES_IN_AN_IMPORT = 10
/** For each task, the longest wait from the first thing confirmed to the kill, in milliseconds. */
const WAITS = { commands: 150, imports: 80, backups: 120 }
const TASKS = Object.keys(WAITS)

const folder = mkdtempSync(join(tmpdir(), 'tallow-victim-'))
const counts = { commands: 0, imports: 0, backups: 0, confirmed: 0, journals: 0, halfBackups: 0 }

beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'victim.fixture.ts'),
      outDir: folder,
      rolldownOptions: { output: { entryFileNames: 'victim.mjs' } },
    },
  })
}, 120_000)

afterAll(() => {
  rmSync(folder, { recursive: true })
  if (IS_LONG) console.log(counts)
})

/** Gives all that the victim had confirmed by then. */
async function killDuring(path, task, round, wait) {
  const args = [join(folder, 'victim.mjs'), path, task, round, NOTES_IN_AN_IMPORT]
  const env = { ...process.env, NODE_COMPILE_CACHE: join(folder, 'compiled') }
  const victim = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const closed = once(victim, 'close')
  let said = ''
  victim.stdout.on('data', (text) => (said += text))
  await Promise.race([once(victim.stdout, 'data'), closed])
  await delay(wait)
  victim.kill('SIGKILL')
  expect(await closed).toEqual([null, 'SIGKILL'])
  return said.trim().split('\n')
}

/** What a campaign holds, in the victim's words. It must be sound, with nothing half done. */
function heldIn(disk, path) {
  expect(checkCampaignFile(path).problems).toEqual([])
  using file = disk.open(path)
  return file.read((saved) => {
    const texts = saved.ofKind('logLine').map(({ text }) => text)
    const weeks = texts.filter((text) => text === '1 week passed').length
    // The sample has four weeks behind it.
    expect(saved.get('clock').elapsed).toBe((4 + weeks) * 7 * 86_400)

    const notes = saved.ofKind('note').filter(({ name }) => name.startsWith('mark-'))
    const imports = Map.groupBy(notes, ({ name }) => name.split(' ')[0])
    for (const some of imports.values()) expect(some).toHaveLength(NOTES_IN_AN_IMPORT)
    // A week counts for the jot before it.
    const jumps = texts.filter((_, index) => texts[index + 1] === '1 week passed')
    return new Set([
      ...jumps.map((mark) => `week ${mark}`),
      ...texts.map((text) => `jot ${text}`),
      ...imports.keys().map((mark) => `import ${mark}`),
    ])
  })
}

test.each(Array.from({ length: CAMPAIGNS }, (_, number) => number))(
  'kills in campaign %i lose nothing that was confirmed, and damage no file',
  async (number) => {
    const disk = sampleOnDisk()
    const dice = diceFor('kills', SEED, number)
    const backups = disk.beside('Backups')
    const confirmed = []
    const inBackups = new Map()

    for (let round = 0; round < KILLS_EACH; round++) {
      const task = TASKS[(number + round) % TASKS.length]
      const said = await killDuring(disk.path, task, round, dice(WAITS[task]))
      confirmed.push(...said)
      counts[task]++
      counts.confirmed += said.length
      if (existsSync(`${disk.path}-journal`)) counts.journals++

      const held = heldIn(disk, disk.path)
      const names = task === 'backups' && existsSync(backups) ? readdirSync(backups) : []
      if (names.includes('unfinished')) counts.halfBackups++
      for (const name of names.filter((each) => each.endsWith('.tallow') && !inBackups.has(each)))
        inBackups.set(name, heldIn(disk, join(backups, name)))

      const isKept = (line) =>
        line.startsWith('backup')
          ? inBackups.values().some((backup) => backup.has(line.replace('backup', 'jot')))
          : held.has(line)
      expect(confirmed.filter((line) => !isKept(line))).toEqual([])
    }
  },
)

test.runIf(IS_LONG)('some kills fell inside a transaction, and some inside a backup', () => {
  expect(Math.min(counts.journals, counts.halfBackups)).toBeGreaterThan(0)
})
