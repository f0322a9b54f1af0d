import type { Gear } from '../../rules/inventory/gear'
import type { Campaign } from '../core/campaign'
import { newId, type Scene } from '../core/command'
import { partsOf } from '../core/reflection'
import { removeAll } from '../core/removing'
import { plainBonusOf } from './disguise'
import type { Holder, Item } from './queries'
import { item as itemKind } from './records'

export function newItem(
  { dice }: Scene,
  holderId: string,
  fields: Partial<Item> & Pick<Gear, 'name'>,
): Item {
  const item = itemKind.schema.parse({ ...fields, id: newId(dice), kind: 'item', holderId })
  return { ...item, seemingBonus: item.seemingBonus ?? plainBonusOf(item) }
}

/** Takes some from a stack, for good. What was inside an emptied container is tipped out. */
export function takeFrom(campaign: Campaign, item: Item, quantity: number): void {
  if (quantity < item.quantity) return campaign.put({ ...item, quantity: item.quantity - quantity })
  for (const part of partsOf(campaign, item)) {
    if (part.kind === 'item' && part.containerId === item.id)
      campaign.put({ ...part, containerId: item.containerId })
  }
  removeAll(campaign, [item])
}

/** Armour, shields and weapons are put on as they come, unless that kind is on already. */
export function isPutOn(holder: Holder, type: Item['type'], worn: Set<string>): boolean {
  const canWear = holder.kind === 'character' && holder.role !== 'mount'
  return (
    canWear && (type === 'weapon' || ((type === 'armour' || type === 'shield') && !worn.has(type)))
  )
}
