import { CampaignView } from '../../campaign/core/campaign'
import { asItSeems } from '../../campaign/inventory/disguise'
import type { AnyRecord, Kind, RecordOf } from '../../campaign/records'
import { withEveryText } from '../../rules/every-text'
import { playersTextOf } from './text'

const asKnown = (record: AnyRecord) => (record.kind === 'item' ? asItSeems(record) : record)

/** A campaign without its secret passages. They go first, before a sheet can cut one in two. */
export class Censored extends CampaignView {
  private readonly copies = new Map<string, AnyRecord>()

  constructor(private readonly whole: CampaignView) {
    super()
  }

  byId(id: string): AnyRecord | undefined {
    const record = this.whole.byId(id)
    return record && this.copyOf(record)
  }

  ofKind<K extends Kind>(kind: K): RecordOf<K>[] {
    return this.whole.ofKind(kind).map((record) => this.copyOf(record))
  }

  belongingTo<K extends Kind>(kind: K, id: string): RecordOf<K>[] {
    return this.whole.belongingTo(kind, id).map((record) => this.copyOf(record))
  }

  private copyOf<R extends AnyRecord>(record: R): R {
    const copy = this.copies.get(record.id) ?? withEveryText(asKnown(record), playersTextOf)
    this.copies.set(record.id, copy)
    return copy as R
  }
}
