import { USUAL_SCORE } from '../../rules/characters/figures'
import { writeWeight } from '../../rules/games/amounts'
import {
  burdenOf,
  loadBySlots,
  loadByWeight,
  type Load,
  type Stack,
} from '../../rules/inventory/load'
import { countOf } from '../../rules/inventory/money'
import { asName } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { compareNames, writeNumber } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import { groupOf, membersOf, placeOf, type Group } from '../groups/queries'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'

export type Item = RecordOf<'item'>
export type Holder = RecordOf<'character' | 'stash'>
/** Anything with coins in it. */
export type Purse = Holder | Group

export function findPurse(campaign: CampaignView, id: string): Purse | undefined {
  return campaign.find('character', id) ?? campaign.find('stash', id) ?? campaign.find('group', id)
}

export function purseWithId(campaign: CampaignView, id: string): Purse {
  return findPurse(campaign, id) ?? refuse('That purse is no longer in the campaign.')
}

export function findHolder(campaign: CampaignView, id: string): Holder | undefined {
  return campaign.find('character', id) ?? campaign.find('stash', id)
}

export function holderWithId(campaign: CampaignView, id: string): Holder {
  return campaign.find('stash', id) ?? campaign.get('character', id)
}

export function purseName(purse: Purse): string {
  return purse.kind === 'group' ? `${purse.name}’s purse` : purse.name
}

export function itemsOf(campaign: CampaignView, holder: Holder): readonly Item[] {
  return campaign.belongingTo('item', holder.id)
}

/** Its members and its carts. */
export function travellersOf(campaign: CampaignView, group: Group): Holder[] {
  return [
    ...membersOf(campaign, group),
    ...campaign.ofKind('stash').filter(({ groupId }) => groupId === group.id),
  ]
}

/** Those that stay there, and so not the carts of a group that is passing. */
export function stashesAt(campaign: CampaignView, id: string | undefined): RecordOf<'stash'>[] {
  return campaign.ofKind('stash').filter(({ groupId, placeId }) => !groupId && placeId === id)
}

/** With any stash where it stands. */
export function holdersOf(campaign: CampaignView, group: Group): Holder[] {
  return [...travellersOf(campaign, group), ...stashesAt(campaign, placeOf(campaign, group)?.id)]
}

/** All that a holder can reach without going anywhere, itself first. */
export function holdersWith(campaign: CampaignView, holder: Holder): Holder[] {
  const group = groupOf(campaign, holder)
  const groupsHere =
    holder.kind === 'stash' && !group
      ? campaign.ofKind('group').filter((other) => placeOf(campaign, other)?.id === holder.placeId)
      : []
  const others = (group ? [group] : groupsHere).flatMap((each) => holdersOf(campaign, each))
  return [holder, ...new Set(others.filter(({ id }) => id !== holder.id))]
}

/** With `extra`, what it would be with those too. */
export function loadOf(campaign: CampaignView, holder: Holder, extra: Stack[] = []): Load {
  const game = gameOf(campaign)
  const burden = burdenOf(
    [...itemsOf(campaign, holder), ...extra],
    countOf(holder.coins),
    game.coinWeight,
  )
  if (holder.kind === 'stash') {
    if (holder.capacity === 0)
      return { unit: 'weight', amount: burden.weight, marks: [], speed: null }
    return { ...loadByWeight(burden.weight, [holder.capacity], []), speed: null }
  }

  const speed = holder.speed ?? game.speed
  if (holder.capacity !== null) return loadByWeight(burden.weight, [holder.capacity], [speed])
  const { loadScheme, loadLimits } = campaign.get('partyRules')
  const strength = holder.abilities.STR ?? USUAL_SCORE
  const carrier = { strength, speed, limits: loadLimits, usesVariant: loadScheme === 'variant' }
  return loadScheme === 'slots' ? loadBySlots(burden, carrier) : game.load.measure(burden, carrier)
}

export function writeLoad(campaign: CampaignView, { unit, amount, marks }: Load): string {
  const most = marks.at(-1)
  if (unit !== 'weight') return `${writeNumber(amount)} of ${writeNumber(most ?? 0)} ${unit}`
  const write = (weight: number): string => writeWeight(gameOf(campaign), weight)
  return most === undefined ? write(amount) : `${write(amount).split(' ')[0]} of ${write(most)}`
}

export interface ItemRow {
  item: Item
  depth: number
  /** With all that is inside it. */
  weight: number
}

/** Each container is followed by its contents. What is worn comes first. */
export function itemRowsOf(items: readonly Item[]): ItemRow[] {
  const inside = Map.groupBy(items, (item) => item.containerId)
  function rowsIn(containerId: string | null, depth: number): ItemRow[] {
    const level = (inside.get(containerId) ?? []).sort(
      (a, b) => Number(b.worn) - Number(a.worn) || compareNames(a.name, b.name),
    )
    return level.flatMap((item) => {
      const contents = rowsIn(item.id, depth + 1)
      const weight = contents.reduce(
        (sum, row) => sum + row.item.weight * row.item.quantity,
        item.weight * item.quantity,
      )
      return [{ item, depth, weight }, ...contents]
    })
  }
  return rowsIn(null, 0)
}

/** Whether two stacks are the same thing, wherever they lie. */
export function isAlike(first: Item, second: Item): boolean {
  const nature = (item: Item): string =>
    JSON.stringify(
      Object.entries({ ...item, id: 0, holderId: 0, containerId: 0, quantity: 0, worn: 0 }).sort(),
    )
  return first.name === second.name && nature(first) === nature(second)
}

/** Containers stay apart, since each has contents of its own. */
export function canMerge(first: Item, second: Item): boolean {
  return first.type !== 'container' && isAlike(first, second)
}

export function writeStack(name: string, quantity: number): string {
  return quantity === 1 ? name : `${writeNumber(quantity)} × ${name}`
}

/** What a payer can spend freely, and what the rest of the party carries. Hirelings keep theirs. */
export function pursesBehind(
  campaign: CampaignView,
  payer: Purse,
): { own: Purse[]; companions: Holder[] } {
  const group = payer.kind === 'group' ? payer : groupOf(campaign, payer)
  const companions = (group ? travellersOf(campaign, group) : []).filter(
    (holder) =>
      holder.id !== payer.id &&
      (holder.kind === 'stash' || ['player', 'mount'].includes(holder.role)),
  )
  return { own: group && group !== payer ? [payer, group] : [payer], companions }
}

export function stashIn(place: RecordOf<'place'>) {
  return { name: asName(`Stash in ${place.name}`), placeId: place.id }
}
