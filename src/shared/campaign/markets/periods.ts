import { cadencesOf, everySoManyDays, type Cadence } from '../../rules/calendar/cadence'
import { diceFor } from '../../rules/dice/source'
import { testerFor } from '../../rules/markets/availability'
import { keepsStock, type Odds } from '../../rules/markets/terms'
import { calendarOf } from '../calendar/queries'
import { nowOf } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import { termsOf, type Market } from './queries'
import type { Period } from './records'

export function firstDayOf(campaign: CampaignView, period: Period): number {
  return calendarOf(campaign).nearestDay(period.from).serial
}

export function presentPeriodOf(market: Market): Period | undefined {
  return keepsStock(market.marketKind) ? market.periods.at(-1) : undefined
}

/** A market's own interval counts from the start of its present period. */
export function cadenceOf(campaign: CampaignView, market: Market): Cadence {
  if (market.intervalDays !== null) {
    if (!keepsStock(market.marketKind)) return everySoManyDays(market.intervalDays)
    const present = market.periods.at(-1)
    const start = present ? firstDayOf(campaign, present) : nowOf(campaign).day
    return everySoManyDays(market.intervalDays, start)
  }
  const { weeks, months } = cadencesOf(calendarOf(campaign))
  return termsOf(campaign, market.marketKind).tested === 'weekly' ? weeks : months
}

/** The first day of the period that a day falls in. */
export function periodStartOf(campaign: CampaignView, market: Market, day: number): number {
  const cadence = cadenceOf(campaign, market)
  return cadence.startOf(cadence.periodAt(day))
}

export function presentOddsOf(campaign: CampaignView, market: Market): Odds {
  const { baseChance, chancePerLevel, amount } = termsOf(campaign, market.marketKind)
  return { baseChance, chancePerLevel, amount }
}

/**
 * Tests every school for the period that starts on a day. The rolls depend only on the seed, the
 * market, the school and that date, so this serves the clock and the look-ahead alike.
 */
export function testPeriod(campaign: CampaignView, market: Market, firstDay: number): Period {
  const { seed } = campaign.get('settings')
  const from = calendarOf(campaign).day(firstDay).date
  const odds = presentOddsOf(campaign, market)
  const test = testerFor(odds)
  const tests = campaign.ofKind('school').map(({ id: school }) => {
    const result = test(
      diceFor(seed, 'markets', market.id, school, from.year, from.month, from.day),
    )
    return { school, ...result, sets: result.amount }
  })
  return { from, odds, tests }
}

/** The periods that begin after one day and up to another, counted without visiting them. */
export interface Restocks {
  count: number
  /** The first days of the last so many, oldest first. */
  lastDays(howMany: number): number[]
}

export function restocksBetween(
  campaign: CampaignView,
  market: Market,
  after: number,
  upTo: number,
): Restocks {
  const present = presentPeriodOf(market)
  if (!present) return { count: 0, lastDays: () => [] }

  const cadence = cadenceOf(campaign, market)
  const last = cadence.periodAt(upTo)
  let first = cadence.periodAt(after) + 1
  // Once the date has been set back, the next period may be the one that is already in stock.
  if (cadence.startOf(first) === firstDayOf(campaign, present)) first++
  const count = Math.max(0, last - first + 1)

  return {
    count,
    lastDays(howMany) {
      const length = Math.min(howMany, count)
      return Array.from({ length }, (_, index) => cadence.startOf(last - length + 1 + index))
    },
  }
}

/** The first days of the next so many periods. */
export function comingTestDays(campaign: CampaignView, market: Market, count: number): number[] {
  const cadence = cadenceOf(campaign, market)
  const today = nowOf(campaign).day
  const farEnough = cadence.startOf(cadence.periodAt(today) + count + 1)
  return restocksBetween(campaign, market, today, farEnough).lastDays(Infinity).slice(0, count)
}
