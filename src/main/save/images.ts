import { createHash } from 'node:crypto'
import { checkImage } from '@shared/rules/notes/images'
import type { Connection } from './connection'
import { stepsAsText } from './undo-history'

/** One clear pixel. It stands in for a lost image, so that a map keeps its pins. */
export const BLANK_IMAGE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAAC0lEQVR4nGNgAAIAAAUAAXpeqz8AAAAASUVORK5CYII=',
  'base64',
)

/** What records call an image by. */
export function addressOf(bytes: Uint8Array): string {
  return `image:${createHash('sha256').update(bytes).digest('hex')}`
}

export function readdressed(json: string, addressFor: (address: string) => string): string {
  return json.replace(/image:[0-9a-f]{64}/g, addressFor)
}

export function putImage(connection: Connection, bytes: Uint8Array): string {
  checkImage(bytes)
  const address = addressOf(bytes)
  connection.run('INSERT OR IGNORE INTO images VALUES (?, ?)', address, bytes)
  return address
}

export function imageAt(connection: Connection, address: string): Uint8Array | undefined {
  const sql = 'SELECT bytes FROM images WHERE address = ?'
  return connection.get<{ bytes: Uint8Array }>(sql, address)?.bytes
}

/** Those that no record and no undo step names. */
export function unusedImages(connection: Connection): string[] {
  const sql = `SELECT address FROM images
    WHERE NOT EXISTS (SELECT 1 FROM mentions WHERE mention = address)`
  let unused = connection.all<{ address: string }>(sql).map(({ address }) => address)
  if (unused.length === 0) return []
  for (const step of stepsAsText(connection)) {
    unused = unused.filter((address) => !step.includes(address))
  }
  // A record that cannot be read is not indexed, but may yet be mended.
  const inRecord = 'SELECT 1 FROM records WHERE instr(json, ?)'
  return unused.filter((address) => !connection.get(inRecord, address))
}

export function dropImage(connection: Connection, address: string): void {
  connection.run('DELETE FROM images WHERE address = ?', address)
}

export function imageProblemsOf(connection: Connection): string[] {
  const sql = `SELECT mention, source FROM mentions
    WHERE mention GLOB 'image:*' AND mention NOT IN (SELECT address FROM images)`
  const problems = connection
    .all<{ source: string }>(sql)
    .map(({ source }) => `The record ${source} shows an image that is not in the campaign.`)
  const images = connection.each<{ address: string; bytes: Uint8Array }>('SELECT * FROM images')
  for (const { address, bytes } of images) {
    if (addressOf(bytes) !== address) problems.push(`The ${address} is damaged.`)
  }
  return problems
}
