import { isSameDate } from '../../rules/calendar/dates'
import { multiplySpan, parseSpan, type Span } from '../../rules/calendar/span'
import { HIGHEST_LEVEL } from '../../rules/magic/schools'
import type { Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import type { Group } from '../groups/queries'
import { presentPeriodOf } from './periods'
import { offerAt, termsOf, type Market } from './queries'
import type { Period } from './records'

/** The highest level that a group has looked for in a period. 0 if it has not looked. */
export function levelKnown(
  group: Group | undefined,
  market: Market,
  period: Pick<Period, 'from'> | undefined,
): number {
  const known = group?.known.find(({ marketId }) => marketId === market.id)
  return known && period && isSameDate(known.from, period.from) ? known.level : 0
}

/** Looking deeper costs only the difference. Where the time is not by level, one look shows all. */
export function lookFor(
  campaign: CampaignView,
  market: Market,
  known: number,
  level: number,
): { takes: Span; reveals: number } {
  const { lookTime, lookPerLevel } = termsOf(campaign, market.marketKind)
  if (known >= level) return { takes: {}, reveals: known }
  if (!lookPerLevel) return { takes: parseSpan(lookTime), reveals: HIGHEST_LEVEL }
  return { takes: multiplySpan(parseSpan(lookTime), level - known), reveals: level }
}

/** How many sets of just that level can be bought, new and second-hand. */
export function setsAt(period: Period | undefined, schoolId: string, level: number) {
  const test = period?.tests.find(({ school }) => school === schoolId)
  const used = period?.secondHand?.find((lot) => lot.school === schoolId && lot.level === level)
  const fresh = test && test.maxLevel >= level ? test.sets : 0
  return { fresh, all: fresh + (used?.sets ?? 0) }
}

export function mayBuyFrom(character: Character, market: Market): boolean {
  const isMember = character.memberships.some(
    ({ marketId, standing }) => marketId === market.id && standing === 'good',
  )
  return market.marketKind !== 'guild' || isMember
}

/** It is a guild, and none of them is a member in good standing. */
export function isBarred(members: readonly Character[], market: Market): boolean {
  return market.marketKind === 'guild' && !members.some((member) => mayBuyFrom(member, market))
}

/** A period with no more in it than a group has learned. It has no tests if they have not looked. */
export function asSeenBy<P extends Period>(group: Group | undefined, market: Market, period: P): P {
  const known = levelKnown(group, market, period)
  const tests =
    known === 0
      ? []
      : period.tests.map((test) => ({ ...test, maxLevel: Math.min(known, test.maxLevel) }))
  return { ...period, tests }
}

/** What the party has sold there this period, and can buy back. */
export function secondHandOf(campaign: CampaignView, market: Market) {
  return (presentPeriodOf(market)?.secondHand ?? []).flatMap(({ school, level, sets }) => {
    const name = campaign.find('school', school)?.name
    const { price } = offerAt(campaign, market.marketKind, level)
    return name && sets > 0 ? { name: `${name} ${level} set, second-hand`, left: sets, price } : []
  })
}
