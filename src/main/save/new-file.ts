import { randomInt } from 'node:crypto'
import { closeSync, existsSync, openSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import sanitize from 'sanitize-filename'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { connect, Connection } from './connection'
import { EXTENSION } from './extension'
import { putImage } from './images'
import { addRevision } from './revisions'
import { SavedRecords, type Report } from './saved-records'
import { indexWaiting } from './search-index'
import { explained } from './trouble'

/** Short enough to leave room for a number, an extension and SQLite's journal. */
export function fileNameFor(name: string): string {
  return sanitize([...name].slice(0, 50).join('')).replace(/^[.\s]+/, '') || 'Campaign'
}

/** `Name.tallow`, or `Name 2.tallow` if that is taken. */
export function freePathIn(folder: string, name: string, suffix = ''): string {
  for (let number = 1; ; number++) {
    const numbered = `${fileNameFor(name)}${suffix}${number === 1 ? '' : ` ${number}`}`
    const path = join(folder, numbered + EXTENSION)
    // A lone journal belongs to a file that was moved after a crash, and SQLite would delete it.
    if (!existsSync(path) && !existsSync(`${path}-journal`)) return path
  }
}

/** Claims a path that nothing has, and gives it up again if it cannot be filled. */
export function fillNewFile(path: string, fill: () => void): void {
  let claimed = false
  try {
    closeSync(openSync(path, 'wx'))
    claimed = true
    fill()
  } catch (error) {
    if (claimed) rmSync(path, { force: true })
    throw explained(path, error)
  }
}

export function newSeed(): number {
  return randomInt(2 ** 47)
}

export function createCampaignFile(
  path: string,
  campaign: WorkingCopy,
  images: Iterable<Uint8Array> = [],
  report: Report = () => {},
): void {
  fillNewFile(path, () => {
    using connection = new Connection(path)
    connection.transaction('write', () => {
      connection.migrate()
      const records = new SavedRecords(connection)
      records.writeInParts(campaign.changes(), report)
      for (const bytes of images) putImage(connection, bytes)
      indexWaiting(connection, campaign)
      addRevision(connection)
    })
  })
}

export function copyCampaignFile(from: string, to: string): void {
  using connection = connect(from)
  fillNewFile(to, () => connection.run('VACUUM INTO ?', to))
}
