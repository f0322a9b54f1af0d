import { LONGEST_STEM } from '../../rules/limits'
import { castingSecondsOf, MINUTES_BY_TAG, ritualNeedsOf, serves } from '../../rules/magic/ritual'
import type { Load } from '../../rules/inventory/load'
import { calendarOf } from '../calendar/queries'
import type { Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import { holdersWith, itemsOf, loadOf, type Holder, type Item } from '../inventory/queries'
import { offerAt } from '../markets/queries'
import { gameOf } from '../settings/queries'
import { schoolIdsOf, type Spell } from './queries'

/** A set of materials as an item. Its cost and weight follow the list, whatever is paid. */
export function setOf(campaign: CampaignView, schoolId: string, level: number) {
  const game = gameOf(campaign)
  const listCost = offerAt(campaign, 'town', level).weight
  return {
    name: `${campaign.get('school', schoolId).name.slice(0, LONGEST_STEM - 10)} ${level} set`,
    weight: listCost * game.coinWeight,
    cost: listCost * game.standardCoin.worth,
    slots: Math.max(1, Math.min(100, Math.ceil(listCost / 100))),
    set: { schoolId, level },
  }
}

/** What a spell needs as a ritual, and the sets within reach that serve, cheapest first. */
export function ritualFor(campaign: CampaignView, caster: Character, spell: Spell) {
  const calendar = calendarOf(campaign)
  const { secondsPerMinute } = calendar.definition
  const castingSeconds = castingSecondsOf(
    spell.castingTime,
    calendar,
    gameOf(campaign).roundSeconds,
  )
  const needs = ritualNeedsOf(
    spell.level,
    castingSeconds,
    secondsPerMinute,
    campaign.get('ritualRules'),
  )
  const schoolIds = schoolIdsOf(campaign, spell)
  const sets: Item[] = holdersWith(campaign, caster)
    .flatMap((holder) => itemsOf(campaign, holder))
    .filter(({ set }) => set && serves(set, schoolIds, needs.level))
    .sort((a, b) => (a.set?.level ?? 0) - (b.set?.level ?? 0))
  return {
    ...needs,
    schoolIds,
    sets,
    secondsByTag: castingSeconds + MINUTES_BY_TAG * secondsPerMinute,
  }
}

/** "slows Isaude to 30 ft". Undefined if the greater load makes no difference. */
export function writeHindrance(name: string, before: Load, after: Load): string | undefined {
  if (after.overloaded) return `overloads ${name}`
  return (after.speed ?? 0) < (before.speed ?? 0) ? `slows ${name} to ${after.speed} ft` : undefined
}

/** Names the lowest level, up to one, at which a set would slow its buyer, and who has room. */
export function writeBurdenOfSets(
  campaign: CampaignView,
  buyer: Character,
  schoolId: string,
  upTo: number,
): string | undefined {
  const hindranceTo = (holder: Holder, level: number): string | undefined => {
    const set = { ...setOf(campaign, schoolId, level), bundle: 1, bulky: false, quantity: 1 }
    return writeHindrance(holder.name, loadOf(campaign, holder), loadOf(campaign, holder, [set]))
  }
  for (let level = 1; level <= upTo; level++) {
    const effect = hindranceTo(buyer, level)
    if (!effect) continue
    const carrier = holdersWith(campaign, buyer).find((holder) => !hindranceTo(holder, level))
    return `Level ${level} ${effect}.${carrier ? ` ${carrier.name} has room.` : ''}`
  }
  return undefined
}
