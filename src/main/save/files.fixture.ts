import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { onTestFinished } from 'vitest'
import { sampleImages } from '@resources/samples/images'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { CampaignFile } from './campaign-file'
import { createCampaignFile } from './new-file'

export const SAMPLE = await sampleCampaign('old-school', 7)

/** `npm run test:long` gives the same tests far more to do. */
export const IS_LONG = Boolean(process.env.TALLOW_LONG)
export const SEED = Number(process.env.TALLOW_TEST_SEED ?? 1247)

/** A folder that lasts for one test, with the sample campaign in it. */
export function sampleOnDisk(sample = SAMPLE) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'tallow-unit-')))
  const opened = []
  onTestFinished(() => {
    for (const file of opened) file.close()
    rmSync(folder, { recursive: true, force: true })
  })
  const path = join(folder, 'Marches.tallow')
  createCampaignFile(path, sample, sampleImages())

  function open(which = path, upgrading = undefined) {
    opened.push(new CampaignFile(which, upgrading))
    return opened.at(-1)
  }
  return { folder, path, open, beside: (name) => join(folder, name) }
}

export function tamper(path, sql) {
  using db = new DatabaseSync(path)
  db.exec(sql)
}

/** Straight from the file, past every cache. */
export function rowsOf(path) {
  using db = new DatabaseSync(path)
  const all = (sql) => db.prepare(sql).all()
  return JSON.stringify([all('SELECT * FROM records ORDER BY id'), all('SELECT * FROM refs')])
}

export const jot = (file, text) => file.run({ name: 'jot', args: { text } })
export const lastLine = (file) => file.read((saved) => saved.page('logLine', 1).lines[0].text)
