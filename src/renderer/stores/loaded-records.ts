import { shallowReactive } from 'vue'
import { CampaignView, inIdOrder } from '@shared/campaign/core/campaign'
import type { AnyRecord, Kind, RecordOf } from '@shared/campaign/records'
import type { Update } from '@shared/ipc'
import { request } from './requests'

/** Some records of one kind: all of them, or those that refer to one record. */
interface List {
  kind: Kind
  ownerId?: string
  records: readonly AnyRecord[]
}

const keyOf = (kind: Kind, ownerId = '*'): string => `${kind} ${ownerId}`

/** What screens have asked for, kept current by change sets. Reading is reactive. */
export class LoadedRecords extends CampaignView {
  private readonly records = shallowReactive(new Map<string, AnyRecord>())
  private readonly lists = shallowReactive(new Map<string, List>())
  private readonly askedFor = new Set<string>()
  private waiting: { kind: Kind; id: string }[] = []

  has(kind: Kind, ownerId?: string): boolean {
    return this.lists.has(keyOf(kind, ownerId))
  }

  byId(id: string): AnyRecord | undefined {
    return this.records.get(id)
  }

  ofKind<K extends Kind>(kind: K): readonly RecordOf<K>[] {
    const list = this.lists.get(keyOf(kind))
    if (!list) throw new Error(`A screen reads ${kind} records without listing them in its needs.`)
    return list.records as RecordOf<K>[]
  }

  /** Empty until they have arrived. All that one render misses is fetched together. */
  belongingTo<K extends Kind>(kind: K, id: string): readonly RecordOf<K>[] {
    const key = keyOf(kind, id)
    if (!this.askedFor.has(key)) {
      this.askedFor.add(key)
      if (this.waiting.push({ kind, id }) === 1) queueMicrotask(() => this.fetchWaiting())
    }
    return (this.lists.get(key)?.records ?? []) as RecordOf<K>[]
  }

  async fetchBelonging(kind: Kind, ownerIds: string[]): Promise<void> {
    const ids = ownerIds.filter((id) => !this.lists.has(keyOf(kind, id)))
    for (const id of ids) this.askedFor.add(keyOf(kind, id))
    const answers = ids.length > 0 ? await request('belonging', { kind, ids }) : []
    answers?.forEach((records, index) => this.keep({ kind, ownerId: ids[index], records }))
  }

  add(kinds: Kind[], records: AnyRecord[]): void {
    for (const kind of kinds)
      this.keep({ kind, records: records.filter((record) => record.kind === kind) })
  }

  apply(changes: Update['changes']): void {
    const ids = new Set(changes.map(({ id }) => id))
    const kinds = new Set(changes.map(({ id, after }) => (after ?? this.records.get(id))?.kind))
    const live = changes.filter(({ after }) => after && !after.trashedWith)
    for (const id of ids) this.records.delete(id)

    for (const list of [...this.lists.values()].filter(({ kind }) => kinds.has(kind))) {
      const untouched = list.records.filter(({ id }) => !ids.has(id))
      const arrived = live.flatMap(({ after, refersTo }) =>
        after?.kind === list.kind && (!list.ownerId || refersTo.includes(list.ownerId))
          ? after
          : [],
      )
      if (arrived.length > 0 || untouched.length < list.records.length) {
        this.keep({ ...list, records: inIdOrder([...untouched, ...arrived]) }, arrived)
      }
    }
  }

  private keep(list: List, fresh = list.records): void {
    for (const record of fresh) this.records.set(record.id, record)
    this.lists.set(keyOf(list.kind, list.ownerId), list)
  }

  private fetchWaiting(): void {
    const byKind = Map.groupBy(this.waiting, ({ kind }) => kind)
    this.waiting = []
    for (const [kind, wanted] of byKind)
      void this.fetchBelonging(
        kind,
        wanted.map(({ id }) => id),
      )
  }
}
