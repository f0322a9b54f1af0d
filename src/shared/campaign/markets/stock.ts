import { writeDayAndMonth } from '../../rules/calendar/writing'
import { highestLevelFound, writeTestArithmetic } from '../../rules/markets/availability'
import { keepsStock, type Odds } from '../../rules/markets/terms'
import { writeCount, writeDaysAway } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import { nowOf } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import { schoolsOf } from '../magic/queries'
import {
  cadenceOf,
  comingTestDays,
  firstDayOf,
  periodStartOf,
  presentPeriodOf,
  restocksBetween,
  testPeriod,
} from './periods'
import { marketsOf, type Market, type NamedMarket } from './queries'
import type { Period, StockTest } from './records'

/** A period as the GM sees it. Only a past or present one is a stored fact. */
export interface Stock extends Period {
  when: 'past' | 'present' | 'coming' | 'if searched'
}

/** Undefined for a day before the periods that the market keeps. */
export function stockOn(campaign: CampaignView, market: Market, day: number): Stock | undefined {
  if (!keepsStock(market.marketKind)) {
    const firstDay = periodStartOf(campaign, market, day)
    const searched = market.periods.findLast((kept) => firstDayOf(campaign, kept) === firstDay)
    return { ...(searched ?? testPeriod(campaign, market, firstDay)), when: 'if searched' }
  }

  const today = nowOf(campaign).day
  const [coming] = restocksBetween(campaign, market, today, day).lastDays(1)
  if (coming !== undefined) return { ...testPeriod(campaign, market, coming), when: 'coming' }

  const present = presentPeriodOf(market)
  const period =
    day >= today ? present : market.periods.findLast((kept) => firstDayOf(campaign, kept) <= day)
  return period && { ...period, when: period === present ? 'present' : 'past' }
}

/** The periods that the market keeps, then so many to come. */
export function stockOverTime(campaign: CampaignView, market: Market, ahead: number): Stock[] {
  const present = presentPeriodOf(market)
  if (!present) {
    const cadence = cadenceOf(campaign, market)
    const now = cadence.periodAt(nowOf(campaign).day)
    const days = Array.from({ length: ahead + 1 }, (_, index) => cadence.startOf(now + index))
    return days.map((day) => ({ ...testPeriod(campaign, market, day), when: 'if searched' }))
  }
  return [
    ...market.periods.map((kept): Stock => ({
      ...kept,
      when: kept === present ? 'present' : 'past',
    })),
    ...comingTestDays(campaign, market, ahead).map((day): Stock => ({
      ...testPeriod(campaign, market, day),
      when: 'coming',
    })),
  ]
}

export function earliestKeptDay(campaign: CampaignView): number {
  return campaign
    .ofKind('market')
    .flatMap((market) => (keepsStock(market.marketKind) ? market.periods.slice(0, 1) : []))
    .reduce((day, period) => Math.min(day, firstDayOf(campaign, period)), nowOf(campaign).day)
}

/** Which markets the calendar tests on each of so many days. */
export function testDaysOf(campaign: CampaignView, first: number, last: number) {
  const tested = new Map<number, NamedMarket[]>()
  for (const entry of marketsOf(campaign)) {
    if (!keepsStock(entry.market.marketKind)) continue
    const cadence = cadenceOf(campaign, entry.market)
    for (let period = cadence.periodAt(first - 1) + 1; cadence.startOf(period) <= last; period++) {
      const markets = tested.get(cadence.startOf(period)) ?? []
      markets.push(entry)
      tested.set(cadence.startOf(period), markets)
    }
  }
  return tested
}

export function testOf(period: Period, schoolId: string): StockTest | undefined {
  return period.tests.find((test) => test.school === schoolId)
}

function oddsUsed(period: Period, test: StockTest): Odds {
  return test.redone?.odds ?? period.odds
}

export function isInStock(test: StockTest): boolean {
  return test.maxLevel > 0 && test.sets > 0
}

/** Each school that is in stock, with its test. */
export function findsIn(campaign: CampaignView, period: Period | undefined) {
  return schoolsOf(campaign).flatMap((school) => {
    const test = period && testOf(period, school.id)
    return test && isInStock(test) ? { school, test } : []
  })
}

function wasSetByHand(period: Period, test: StockTest): boolean {
  const found = highestLevelFound(test.roll, oddsUsed(period, test))
  return test.maxLevel !== found || test.sets !== test.amount - (test.sold ?? 0)
}

export function writeStock(test: StockTest): string {
  return isInStock(test)
    ? `${writeCount(test.sets, 'set')} up to level ${test.maxLevel}`
    : 'nothing'
}

export function writeHowFound(period: Period, test: StockTest): string {
  const notes = [writeTestArithmetic(test, oddsUsed(period, test))]
  if (test.redone) notes.push(test.redone.by)
  if (test.sold) notes.push(`${test.sold} bought`)
  if (wasSetByHand(period, test)) notes.push('then set by hand')
  return notes.join(' · ')
}

/** Which period this is, in a few words: "tests in 5 days", "due 23 Reaping". */
export function writeWhen(
  campaign: CampaignView,
  market: Market,
  stock: Stock | undefined,
): string {
  if (!stock) return 'no record'
  if (stock.when === 'if searched') return stock.when
  if (stock.when === 'present') {
    const today = nowOf(campaign).day
    const first = calendarOf(campaign).nearestDay(stock.from)
    if (first.serial > today) return `already tested for ${writeDayAndMonth(first)}`
    const [next = today] = comingTestDays(campaign, market, 1)
    return `tests ${writeDaysAway(next - today)}`
  }
  const firstDay = writeDayAndMonth(calendarOf(campaign).nearestDay(stock.from))
  return `${stock.when === 'past' ? 'tested' : 'due'} ${firstDay}`
}
