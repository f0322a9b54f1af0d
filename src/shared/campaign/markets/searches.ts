import { isSameDate } from '../../rules/calendar/dates'
import type { DiceSource } from '../../rules/dice/source'
import { testerFor } from '../../rules/markets/availability'
import { PERIODS_KEPT } from '../../rules/markets/terms'
import { calendarOf } from '../calendar/queries'
import type { Campaign, CampaignView } from '../core/campaign'
import type { Due } from '../core/subject'
import type { Remark } from '../log/records'
import { schoolsOf } from '../magic/queries'
import type { RecordOf } from '../records'
import { testPeriod } from './periods'
import { namedMarket } from './queries'
import type { Period, StockTest } from './records'
import { findsIn } from './stock'

export type Search = RecordOf<'search'>

/** Kept on the market, so that all who began in the same period share them. */
export function findsOf(campaign: CampaignView, search: Search): Period | undefined {
  if (search.endsAt !== null) return undefined
  return campaign
    .find('market', search.marketId)
    ?.periods.findLast(({ from }) => isSameDate(from, search.from))
}

function withRealRolls(
  campaign: Campaign,
  period: Period,
  { rolls }: Search,
  dice: DiceSource,
): Period {
  const schoolIds = schoolsOf(campaign).map(({ id }) => id)
  const { odds } = period
  const tests = period.tests.map((test): StockTest => {
    const roll = rolls[schoolIds.indexOf(test.school)]
    if (roll === undefined) return test
    const result = testerFor(odds)(dice, { roll })
    return { ...test, ...result, sets: result.amount, redone: { by: 'real dice', odds } }
  })
  return { ...period, tests }
}

function finish(campaign: Campaign, running: Search, dice: DiceSource): Remark {
  const search = { ...running, endsAt: null }
  const market = campaign.get('market', search.marketId)
  const searcher = campaign.get('character', search.characterId)
  if (searcher.status === 'dead') {
    campaign.remove(search.id)
    return { text: `${searcher.name} did not live to finish the search` }
  }
  const shared = findsOf(campaign, search)
  const firstDay = calendarOf(campaign).nearestDay(search.from).serial
  // The search finds its period by this date, even if the calendar no longer has it.
  const period = shared ?? {
    ...withRealRolls(campaign, testPeriod(campaign, market, firstDay), search, dice),
    from: search.from,
  }
  if (!shared)
    campaign.put({ ...market, periods: [...market.periods, period].slice(-PERIODS_KEPT) })

  const finds = findsIn(campaign, period).map(
    ({ school, test }) => `${school.name} up to level ${test.maxLevel}`,
  )
  if (finds.length > 0) campaign.put(search)
  else campaign.remove(search.id)
  return {
    text: `${searcher.name}’s search of ${namedMarket(campaign, market).name} ended`,
    detail: finds.length > 0 ? `Found ${finds.join(', ')}` : 'Nothing was found',
    about: { kind: 'market', id: market.id },
  }
}

export function searchesDue(campaign: Campaign): Due[] {
  return campaign.ofKind('search').flatMap((search) =>
    search.endsAt === null
      ? []
      : {
          at: search.endsAt,
          id: search.id,
          happen: (dice: DiceSource) => finish(campaign, search, dice),
        },
  )
}
