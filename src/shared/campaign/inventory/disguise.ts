import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import type { Item } from './queries'

export function isUnidentified({ trueName, trueNature }: Item): boolean {
  return Boolean(trueName || trueNature)
}

/** Its bonus is all the protection that it gives, and not only the magic. */
export function isProtective({ type }: Item): boolean {
  return type === 'armour' || type === 'shield'
}

/** Noted when armour arrives, since an enchantment is later typed over its bonus. */
export function plainBonusOf(item: Item): number | null {
  const [plus = 0] = /(?<=^|[\s(])[+-]\d\b/.exec(item.trueName || item.name) ?? []
  return isProtective(item)
    ? Math.min(GEAR_RANGES.bonus.max, Math.max(0, item.bonus - Number(plus)))
    : null
}

/** An item as its owner knows it: until it is identified, it has no charges and no magic. */
export function asItSeems(item: Item): Item {
  if (!isUnidentified(item)) return item
  const bonus = isProtective(item) ? (item.seemingBonus ?? item.bonus) : 0
  return { ...item, charges: 0, bonus }
}
