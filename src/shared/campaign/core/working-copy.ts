import { produce, type Draft } from 'immer'
import { mentionsOf } from '../notes/mentions'
import type { AnyRecord, Kind, RecordOf } from '../records'
import { CampaignSource, inIdOrder, type Campaign, type Change } from './campaign'
import { referencesOf } from './reflection'

/** Writes laid over a campaign that stays untouched. With nothing beneath, it is a whole campaign. */
export class WorkingCopy extends CampaignSource implements Campaign {
  private readonly written = new Map<string, AnyRecord | undefined>()
  private readonly lists = new Map<Kind, readonly AnyRecord[]>()
  /** By target: every written record that has referred to it at some time. */
  private readonly writtenReferrers = new Map<string, Set<string>>()
  private readonly lastIds = new Map<Kind, string>()

  constructor(private readonly beneath?: CampaignSource) {
    super()
  }

  byId(id: string): AnyRecord | undefined {
    return this.written.has(id) ? this.written.get(id) : this.beneath?.byId(id)
  }

  ofKind<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    const list =
      this.lists.get(kind) ??
      this.overlay(
        this.beneath?.ofKind(kind),
        (record) => record.kind === kind && !record.trashedWith,
      )
    this.lists.set(kind, list)
    return list as RecordOf<K>[]
  }

  belongingTo<K extends Kind>(kind: K, id: string): readonly RecordOf<K>[] {
    return this.referring(
      this.beneath?.belongingTo(kind, id),
      id,
      (record) => record.kind === kind && !record.trashedWith,
    ) as RecordOf<K>[]
  }

  referrersOf(id: string): AnyRecord[] {
    return this.referring(this.beneath?.referrersOf(id), id, () => true)
  }

  mentioning(mention: string): AnyRecord[] {
    return this.overlay(this.beneath?.mentioning(mention), (record) =>
      mentionsOf(record).has(mention),
    )
  }

  inTrash(): AnyRecord[] {
    return this.overlay(this.beneath?.inTrash(), (record) => record.trashedWith !== undefined)
  }

  lastIdOf(kind: Kind): string | undefined {
    return this.lastIds.get(kind) ?? this.beneath?.lastIdOf(kind)
  }

  put(record: AnyRecord): void {
    const { id, kind } = record
    if (!this.byId(id) && id > (this.lastIdOf(kind) ?? '')) this.lastIds.set(kind, id)
    this.written.set(id, record)
    this.lists.delete(kind)
    for (const { id: target } of referencesOf(record)) {
      this.writtenReferrers.set(target, (this.writtenReferrers.get(target) ?? new Set()).add(id))
    }
  }

  update<R extends AnyRecord>(record: R, change: (draft: Draft<R>) => void): void {
    this.put(produce(record, change))
  }

  remove(id: string): void {
    this.written.set(id, undefined)
    this.lists.clear()
  }

  apply(changes: readonly Change[]): void {
    for (const { id, after } of changes) {
      if (after) this.put(after)
      else this.remove(id)
    }
  }

  /** Each touched record once, however often it was written. */
  changes(): Change[] {
    return [...this.written]
      .map(([id, after]) => ({ id, before: this.beneath?.byId(id), after }))
      .filter(({ before, after }) => before !== after)
  }

  private referring(
    beneath: readonly AnyRecord[] = [],
    id: string,
    belongs: (record: AnyRecord) => boolean,
  ) {
    const untouched = beneath.filter((record) => !this.written.has(record.id))
    const written = [...(this.writtenReferrers.get(id) ?? [])]
      .flatMap((source) => this.written.get(source) ?? [])
      .filter((record) => belongs(record) && referencesOf(record).some((to) => to.id === id))
    return inIdOrder([...untouched, ...written])
  }

  private overlay(beneath: readonly AnyRecord[] = [], belongs: (record: AnyRecord) => boolean) {
    const records = beneath.filter(({ id }) => !this.written.has(id))
    for (const record of this.written.values()) {
      if (record && belongs(record)) records.push(record)
    }
    return inIdOrder(records)
  }
}
