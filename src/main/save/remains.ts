// Reads whatever rows SQLite can still reach in a damaged file.
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { refuse } from '@shared/rules/refusal'
import { Connection } from './connection'
import { APPLICATION_ID, FORMAT } from './format'
import type { RecordRow } from './saved-records'
import { explained, quoted } from './trouble'

/** Where the header counts the pages. At zero, SQLite goes by the file's size instead. */
const PAGE_COUNT_AT = 28
const WIDEST_HOLE = 10_000_000

interface Rows<Row> {
  rows: Row[]
  hasHoles: boolean
}

/** A bad page ends a scan, so it starts again further on, by ever longer steps. */
function readableRows<Row>(connection: Connection, table: 'records' | 'images'): Rows<Row> {
  const found: Rows<Row> = { rows: [], hasHoles: false }
  const sql = `SELECT rowid AS number, * FROM ${table} WHERE rowid >= ? ORDER BY rowid`
  // A damaged number can be out of order, so only meeting one again shows a loop.
  const seen = new Set<number>()
  let last = 0
  let hole = 0
  while (hole < WIDEST_HOLE) {
    try {
      for (const row of connection.each<Row & { number: number }>(sql, last + hole + 1)) {
        if (seen.has(row.number)) throw new Error('A damaged page has led back to earlier rows.')
        seen.add(row.number)
        found.rows.push(row)
        last = row.number
        hole = 0
      }
      break
    } catch {
      found.hasHoles = true
      hole += 1 + Math.floor(hole / 1_000)
    }
  }
  return found
}

function hasOurTables(connection: Connection): boolean {
  const sql = `SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name IN ('records', 'images')`
  try {
    return (
      connection.pragma('application_id') === APPLICATION_ID &&
      connection.pragma('user_version') === FORMAT &&
      connection.all(sql).length === 2
    )
  } catch {
    return false
  }
}

function copyForReading(path: string, scratch: string): void {
  // After a crash, only the journal can take a half-written command out again.
  for (const ending of ['', '-journal'].filter((each) => fs.existsSync(path + each))) {
    fs.copyFileSync(path + ending, scratch + ending)
    fs.chmodSync(scratch + ending, 0o600)
  }
  const descriptor = fs.openSync(scratch, 'r+')
  fs.writeSync(descriptor, new Uint8Array(4), 0, 4, PAGE_COUNT_AT)
  fs.closeSync(descriptor)
}

/** From a scratch copy, since the damaged file may yet be mended by other means. */
export function remainsOf(path: string) {
  if (!fs.existsSync(path)) refuse(`There is no file ${quoted(path)}.`)
  const folder = fs.mkdtempSync(join(tmpdir(), 'tallow-salvage-'))
  try {
    copyForReading(path, join(folder, 'remains'))
    using connection = new Connection(join(folder, 'remains'))
    if (!hasOurTables(connection)) refuse(`Nothing can be read from ${quoted(path)}.`)
    return {
      records: readableRows<RecordRow>(connection, 'records'),
      images: readableRows<{ address: string; bytes: unknown }>(connection, 'images').rows,
    }
  } catch (error) {
    throw explained(path, error)
  } finally {
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
