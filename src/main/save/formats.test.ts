import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { describe, expect, test } from 'vitest'
import { ALL_KINDS } from '@shared/campaign/core/reflection'
import { checkCampaignFile } from './check'
import { sampleOnDisk } from './files.fixture'
import { FORMAT } from './format'

const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1)

/** A copy of the campaign that was saved in a format, and what plain SQL finds in it. */
function kept(format) {
  const { beside, open } = sampleOnDisk()
  const path = beside('Kept.tallow')
  copyFileSync(join(import.meta.dirname, 'formats', `${format}.tallow`), path)
  using db = new DatabaseSync(path)
  const rows = db.prepare('SELECT json FROM records ORDER BY kind, id').all()
  return {
    path,
    version: db.prepare('PRAGMA user_version').get().user_version,
    records: rows.map(({ json }) => JSON.parse(json)),
    images: db.prepare('SELECT * FROM images').all(),
    open: () => open(path, { backupPath: () => beside('Backup.tallow') }),
  }
}

describe.each(FORMATS)('a campaign saved in format %i', (format) => {
  test('opens with every field of every record, and every image', () => {
    const { path, version, records, images, open } = kept(format)
    expect(version).toBe(format)
    const file = open()
    expect(file.read((saved) => [...saved.everything()])).toMatchObject(records)
    expect(images).not.toEqual([])
    for (const { address, bytes } of images) expect(file.imageAt(address)).toEqual(bytes)
    expect(checkCampaignFile(path).problems).toEqual([])
  })

  test('can be searched and played on', () => {
    const file = kept(format).open()
    const elapsed = () => file.read((saved) => saved.get('clock').elapsed)
    const before = elapsed()
    expect(file.search('harrowg').map(({ name }) => name)).toContain('Harrowgate')
    file.run({ name: 'advanceClock', args: { span: '5min' }, anyway: true })
    expect(elapsed()).toBe(before + 5 * 60)
    file.turn('undo')
    expect(elapsed()).toBe(before)
  })
})

test('the campaign kept in the newest format has every kind of record, and its undo history', () => {
  const { records, open } = kept(FORMAT)
  expect(new Set(records.map(({ kind }) => kind))).toEqual(new Set(ALL_KINDS))
  expect(records.some(({ trashedWith }) => trashedWith)).toBe(true)
  expect(open().turn('undo').changes).not.toEqual([])
})
