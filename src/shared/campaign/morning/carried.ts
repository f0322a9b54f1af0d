import { thingsCalled } from '../../rules/inventory/names'
import type { CampaignView } from '../core/campaign'
import { holdersOf, holderWithId, itemsOf, type Item } from '../inventory/queries'
import type { Used } from './night'

/** The stacks of that name: one holder's, or else the whole group's, with what is worn last. */
export function stacksCalled(
  campaign: CampaignView,
  groupId: string,
  { name, holderId }: Used,
): Item[] {
  const holders = holderId
    ? [holderWithId(campaign, holderId)]
    : holdersOf(campaign, campaign.get('group', groupId))
  const items = holders.flatMap((holder) => itemsOf(campaign, holder))
  return thingsCalled(items, name).sort((a, b) => Number(a.worn) - Number(b.worn))
}

/** How many come from each stack, emptying them in order. */
export function takeInOrder(stacks: readonly Item[], quantity: number) {
  let short = quantity
  const parts = stacks.flatMap((item) => {
    const taken = Math.min(short, item.quantity)
    short -= taken
    return taken > 0 ? { item, taken } : []
  })
  return { parts, short }
}
