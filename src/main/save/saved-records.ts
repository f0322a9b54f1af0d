import { z } from 'zod'
import { CampaignSource, type Change } from '@shared/campaign/core/campaign'
import { referencesOf, SINGLE_KINDS, validateRecord } from '@shared/campaign/core/reflection'
import { mentionsOf } from '@shared/campaign/notes/mentions'
import { KINDS, type AnyRecord, type Kind, type RecordOf } from '@shared/campaign/records'
import { hitsOf, type Hit } from '@shared/campaign/search/hits'
import type { Page } from '@shared/ipc'
import { attempt, refuse, type Attempt } from '@shared/rules/refusal'
import type { Connection } from './connection'
import { imageAt } from './images'
import { idOfLine, indexChanges, matchesOf, numberOfLine } from './search-index'
import { FileTrouble } from './trouble'

const LINES_AFTER = 10
const RECORDS_BETWEEN_REPORTS = 500

export type Report = (written: number, total: number) => void

export interface RecordRow {
  id: string
  kind: string
  trashed: number
  json: string
}

const hasName = z.object({ name: z.string().trim().min(1) })

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    refuse('It is not JSON.')
  }
}

function readJson(row: RecordRow, changes?: object): Attempt<AnyRecord> {
  return attempt(() => {
    const stored = parseJson(row.json)
    const record = validateRecord(changes ? Object.assign({}, stored, changes) : stored)
    const agrees =
      record.id === row.id &&
      record.kind === row.kind &&
      Boolean(record.trashedWith) === Boolean(row.trashed)
    return agrees ? record : refuse('It does not agree with its row.')
  })
}

/** A record whose only fault is a missing name is kept, under a stand-in. */
export function readRow(row: RecordRow): Attempt<AnyRecord> & { isRenamed?: true } {
  const reading = readJson(row)
  if (reading.ok || !Object.hasOwn(KINDS, row.kind)) return reading
  const stored = attempt(() => hasName.safeParse(parseJson(row.json)))
  if (stored.ok && stored.value.success) return reading
  const renamed = readJson(row, { name: `Unnamed ${KINDS[row.kind as Kind].noun}` })
  return renamed.ok ? { ...renamed, isRenamed: true } : reading
}

/** The campaign in a file. A record is validated and cached when it is first read. */
export class SavedRecords extends CampaignSource {
  /** Rows that failed validation. They stay in the file, and are passed over. */
  readonly unreadable = new Set<string>()
  /** By id, the stand-in names of rows that had none. */
  readonly renamed = new Map<string, string>()
  private readonly cache = new Map<string, AnyRecord>()
  /** By kind, and then by the record that they refer to. */
  private readonly lists = new Map<Kind, Map<string | null, readonly AnyRecord[]>>()

  constructor(private readonly connection: Connection) {
    super()
  }

  checkEssentials(): void {
    if (SINGLE_KINDS.some((kind) => !this.byId(kind)))
      throw new FileTrouble(this.connection.path, 'damaged')
  }

  byId(id: string): AnyRecord | undefined {
    if (!this.cache.has(id)) this.load('SELECT * FROM records WHERE id = ?', id)
    return this.cache.get(id)
  }

  ofKind<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    return this.listed(kind, null, () =>
      this.select('SELECT id FROM records WHERE kind = ? ORDER BY id', kind),
    )
  }

  belongingTo<K extends Kind>(kind: K, id: string): readonly RecordOf<K>[] {
    // CROSS keeps SQLite from starting with every record of the kind.
    const sql = `SELECT id FROM refs CROSS JOIN records ON id = source
      WHERE target = ? AND kind = ? ORDER BY source`
    return this.listed(kind, id, () => this.select(sql, id, kind))
  }

  referrersOf(id: string): AnyRecord[] {
    return this.select('SELECT source AS id FROM refs WHERE target = ? ORDER BY source', id)
  }

  mentioning(mention: string): AnyRecord[] {
    return this.select(
      'SELECT source AS id FROM mentions WHERE mention = ? ORDER BY source',
      mention,
    )
  }

  inTrash(): AnyRecord[] {
    return this.select('SELECT id FROM records WHERE trashed ORDER BY id')
  }

  lastIdOf(kind: Kind): string | undefined {
    const sql = 'SELECT id FROM records WHERE kind = ? ORDER BY id DESC'
    for (const { id } of this.connection.each<{ id: string }>(sql, kind)) {
      if (KINDS[kind].schema.shape.id.safeParse(id).success) return id
    }
    return undefined
  }

  /** The latest of a kind whose ids count up, before an id. The default sorts after every id. */
  page<K extends 'logLine' | 'entry'>(kind: K, count: number, before = '~'): Page<K> {
    const sql =
      'SELECT id FROM records WHERE kind = ? AND id < ? AND NOT trashed ORDER BY id DESC LIMIT ?'
    const lines = this.select(sql, kind, before, count + 1) as RecordOf<K>[]
    return { lines: lines.slice(0, count).reverse(), hasEarlier: lines.length > count }
  }

  /** The page that ends a few lines after one. */
  pageAround(lineId: string, count: number): Page<'logLine'> {
    return this.page('logLine', count, idOfLine(numberOfLine(lineId) + LINES_AFTER + 1))
  }

  search(query: string): Hit[] {
    return hitsOf(this, query, matchesOf(this.connection, query))
  }

  /** By kind and id, Trash included, without filling the cache. */
  *everything(): Generator<AnyRecord> {
    for (const row of this.connection.each<RecordRow>('SELECT * FROM records ORDER BY kind, id')) {
      const record = this.read(row)
      if (record) yield record
    }
  }

  imageAt(address: string): Uint8Array | undefined {
    return imageAt(this.connection, address)
  }

  /** Enough to tell its type. */
  startOfImage(address: string): Uint8Array | undefined {
    const sql = 'SELECT substr(bytes, 1, 12) AS start FROM images WHERE address = ?'
    return this.connection.get<{ start: Uint8Array }>(sql, address)?.start
  }

  /** `report` may throw to call it off. */
  writeInParts(changes: readonly Change[], report: Report): void {
    for (let start = 0; start < changes.length; start += RECORDS_BETWEEN_REPORTS) {
      const part = changes.slice(start, start + RECORDS_BETWEEN_REPORTS)
      this.write(part)
      report(start + part.length, changes.length)
    }
  }

  write(changes: readonly Change[]): void {
    const { connection } = this
    indexChanges(connection, changes)
    for (const { id, before, after } of changes) {
      this.indexMentions({ id, before, after })
      for (const reference of before ? referencesOf(before) : []) {
        connection.run('DELETE FROM refs WHERE target = ? AND source = ?', reference.id, id)
      }
      if (!after) {
        connection.run('DELETE FROM records WHERE id = ?', id)
        continue
      }
      connection.run(
        `INSERT INTO records VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET trashed = excluded.trashed, json = excluded.json`,
        id,
        after.kind,
        after.trashedWith ? 1 : 0,
        JSON.stringify(after),
      )
      for (const reference of referencesOf(after)) {
        connection.run('INSERT OR IGNORE INTO refs VALUES (?, ?)', reference.id, id)
      }
    }
  }

  /** Only after the commit, so that a failed write leaves the cache true. */
  remember(changes: readonly Change[]): void {
    for (const { id, before, after } of changes) {
      // The log only grows, and is seldom read again.
      if (after && after.kind !== 'logLine') this.cache.set(id, after)
      else this.cache.delete(id)
      for (const record of [before, after]) if (record) this.lists.delete(record.kind)
    }
  }

  private indexMentions({ id, before, after }: Change): void {
    const had = new Set(before && mentionsOf(before))
    for (const mention of after ? mentionsOf(after) : []) {
      if (had.delete(mention)) continue
      this.connection.run('INSERT OR IGNORE INTO mentions VALUES (?, ?)', mention, id)
    }
    for (const mention of had) {
      this.connection.run('DELETE FROM mentions WHERE mention = ? AND source = ?', mention, id)
    }
  }

  private listed<K extends Kind>(kind: K, ownerId: string | null, find: () => AnyRecord[]) {
    const lists = this.lists.get(kind) ?? new Map<string | null, readonly AnyRecord[]>()
    const list = lists.get(ownerId) ?? find().filter((record) => !record.trashedWith)
    this.lists.set(kind, lists.set(ownerId, list))
    return list as readonly RecordOf<K>[]
  }

  /** The query gives ids. Those that are not in the cache are then read together. */
  private select(sql: string, ...values: (string | number)[]): AnyRecord[] {
    const ids = this.connection.all<{ id: string }>(sql, ...values).map(({ id }) => id)
    const missing = ids.filter((id) => !this.cache.has(id))
    if (missing.length > 0) {
      const rows = 'SELECT records.* FROM json_each(?) CROSS JOIN records ON records.id = value'
      this.load(rows, JSON.stringify(missing))
    }
    return ids.flatMap((id) => this.cache.get(id) ?? [])
  }

  private load(sql: string, value: string): void {
    for (const row of this.connection.all<RecordRow>(sql, value)) {
      const record = this.read(row)
      if (record) this.cache.set(row.id, record)
    }
  }

  private read(row: RecordRow): AnyRecord | undefined {
    const reading = readRow(row)
    if (!reading.ok) this.unreadable.add(row.id)
    else if (reading.isRenamed && 'name' in reading.value)
      this.renamed.set(row.id, reading.value.name)
    return reading.ok ? reading.value : undefined
  }
}
