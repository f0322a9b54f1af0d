import type { AnyRecord } from '../records'
import type { Campaign } from './campaign'
import { withoutMentionsOf } from './references'
import { definitionOf } from './reflection'

/** Deletes records for good, and clears every mention of them. */
export function removeAll(campaign: Campaign, records: AnyRecord[]): void {
  for (const { id } of records) campaign.remove(id)
  for (const { id } of records) {
    for (const user of campaign.referrersOf(id)) {
      campaign.put(withoutMentionsOf(definitionOf(user.kind).schema, user, id))
    }
  }
}
