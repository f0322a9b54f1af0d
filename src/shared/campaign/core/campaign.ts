import type { Draft } from 'immer'
import { refuse } from '../../rules/refusal'
import type { AnyRecord, Kind, RecordOf } from '../records'

/** One touched record. It is new if there is no `before`, and gone if there is no `after`. */
export interface Change {
  id: string
  before?: AnyRecord
  after?: AnyRecord
}

export function refuseAsGone(): never {
  refuse('That is no longer in the campaign.')
}

/** What queries read. The save file and a window's store both provide it. */
export abstract class CampaignView {
  /** Any record, even one in the Trash. */
  abstract byId(id: string): AnyRecord | undefined

  /** In order of id, without those in the Trash. */
  abstract ofKind<K extends Kind>(kind: K): readonly RecordOf<K>[]

  /** Those of a kind that refer to one record, in order of id, without those in the Trash. */
  abstract belongingTo<K extends Kind>(kind: K, id: string): readonly RecordOf<K>[]

  find<K extends Kind>(kind: K, id: string): RecordOf<K> | undefined {
    const record = this.byId(id)
    return record?.kind === kind && !record.trashedWith ? (record as RecordOf<K>) : undefined
  }

  /** The id can be left out for a kind that a campaign has only one of. */
  get<K extends Kind>(kind: K, id: string = kind): RecordOf<K> {
    return this.find(kind, id) ?? refuseAsGone()
  }
}

/** A view of the whole campaign, which can answer for records that nobody has loaded. */
export abstract class CampaignSource extends CampaignView {
  /** In order of id, with those in the Trash. */
  abstract referrersOf(id: string): AnyRecord[]
  /** Those whose text has a link or an image, as `mentionsOf` writes it. With those in the Trash. */
  abstract mentioning(mention: string): AnyRecord[]
  abstract inTrash(): AnyRecord[]
  abstract lastIdOf(kind: Kind): string | undefined
}

/** All that a handler can touch. */
export interface Campaign extends CampaignSource {
  put(record: AnyRecord): void
  update<R extends AnyRecord>(record: R, change: (draft: Draft<R>) => void): void
  remove(id: string): void
}

export function inIdOrder<R extends AnyRecord>(records: R[]): R[] {
  return records.sort((a, b) => (a.id < b.id ? -1 : 1))
}
