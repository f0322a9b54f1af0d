import { chanceOf } from '../../rules/markets/availability'
import { keepsStock } from '../../rules/markets/terms'
import { chanceOfAny } from '../../rules/skills/checks'
import { secondsOf } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import { membersOf, type Group } from '../groups/queries'
import { journeysFrom } from '../world/journeys'
import { isBarred, levelKnown, lookFor, setsAt } from './knowledge'
import { comingTestDays, presentPeriodOf } from './periods'
import { marketsOf, offerAt, termsOf, type NamedMarket } from './queries'

export interface Wanted {
  /** Any one will do. */
  schoolIds: string[]
  level: number
}

export const RANKINGS = ['odds', 'price', 'time'] as const
export type Ranking = (typeof RANKINGS)[number]

export interface Source extends NamedMarket {
  chance: number
  price: number
  lookSeconds: number
  /** Undefined where no route leads. */
  travelSeconds: number | undefined
  nextTest: number | undefined
  isBarred: boolean
  /** The GM's secret, unless `isKnown`. Undefined for the wilderness. */
  sets: number | undefined
  isKnown: boolean
}

const NO_ROUTE = Number.MAX_SAFE_INTEGER
const WORSE_IF_HIGHER: Record<Ranking, (source: Source) => number> = {
  odds: ({ chance }) => -chance,
  price: ({ price }) => price,
  time: ({ travelSeconds = NO_ROUTE, lookSeconds }) => travelSeconds + lookSeconds,
}

/** The markets that can have a set, best first by one measure and then by the others. */
export function sourcesOf(
  campaign: CampaignView,
  group: Group | undefined,
  { schoolIds, level }: Wanted,
  by: Ranking,
): Source[] {
  const journeys = journeysFrom(campaign, group?.away?.toPlaceId ?? group?.placeId ?? null)
  const members = group ? membersOf(campaign, group) : []

  const sources = marketsOf(campaign).map((entry): Source => {
    const { market } = entry
    const period = presentPeriodOf(market)
    const known = levelKnown(group, market, period)
    const each = chanceOf(level, termsOf(campaign, market.marketKind)) / 100
    return {
      ...entry,
      chance: chanceOfAny(schoolIds.map(() => each)),
      price: offerAt(campaign, market.marketKind, level).price,
      lookSeconds: secondsOf(campaign, lookFor(campaign, market, known, level).takes),
      travelSeconds: journeys.get(market.placeId)?.seconds,
      nextTest: comingTestDays(campaign, market, 1)[0],
      isBarred: isBarred(members, market),
      sets: keepsStock(market.marketKind)
        ? schoolIds.reduce((sum, id) => sum + setsAt(period, id, level).all, 0)
        : undefined,
      isKnown: known >= level,
    }
  })

  const measures = [by, ...RANKINGS].map((ranking) => WORSE_IF_HIGHER[ranking])
  return sources
    .filter(({ chance, sets }) => chance > 0 || sets)
    .sort((a, b) => measures.map((measure) => measure(a) - measure(b)).find(Boolean) ?? 0)
}
