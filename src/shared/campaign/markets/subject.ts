import { addSeconds } from '../../rules/calendar/moment'
import { PERIODS_KEPT, keepsStock } from '../../rules/markets/terms'
import { writeCount } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import { nowOf } from '../clock/queries'
import type { Campaign } from '../core/campaign'
import type { Subject } from '../core/subject'
import type { Remark } from '../log/records'
import { log } from '../log/writing'
import { isOn, isOnIn } from '../settings/queries'
import { firstDayOf, periodStartOf, restocksBetween, testPeriod } from './periods'
import { marketsOf, namedMarket, type Market, type NamedMarket } from './queries'
import type { Period } from './records'
import { searchesDue } from './searches'
import { isInStock } from './stock'

function summarise({ market, name }: NamedMarket, latest: Period, times = 1): Remark {
  const schools = latest.tests.length
  const found = latest.tests.filter(isInStock).length
  const tests = writeCount(times * schools, 'test')
  return {
    text: times === 1 ? `${name} restocked` : `${name} restocked ${writeCount(times, 'time')}`,
    detail:
      times === 1
        ? `${tests}, ${found || 'none'} found something`
        : `${tests}; ${found} of ${schools} schools now in stock`,
    about: { kind: 'market', id: market.id },
  }
}

function addPeriods(campaign: Campaign, market: Market, periods: Period[]): void {
  campaign.put({ ...market, periods: [...market.periods, ...periods].slice(-PERIODS_KEPT) })
}

function restock(campaign: Campaign, entry: NamedMarket, after: number, upTo: number): Remark[] {
  const restocks = restocksBetween(campaign, entry.market, after, upTo)
  const periods = restocks
    .lastDays(PERIODS_KEPT)
    .map((day) => testPeriod(campaign, entry.market, day))
  const latest = periods.at(-1)
  if (!latest) return []
  addPeriods(campaign, entry.market, periods)
  return [summarise(entry, latest, restocks.count)]
}

function testAtOnce(campaign: Campaign, market: Market): void {
  const firstDay = periodStartOf(campaign, market, nowOf(campaign).day)
  const period = testPeriod(campaign, market, firstDay)
  const others = market.periods.filter((kept) => firstDayOf(campaign, kept) !== firstDay)
  addPeriods(campaign, { ...market, periods: others }, [period])
  const entry = namedMarket(campaign, market)
  log(campaign, { ...summarise(entry, period), text: `${entry.name} was stocked` })
}

/** The clock passes over a market that is hidden, and it makes up the time when it returns. */
function settle(campaign: Campaign, market: Market, kindChanged = false): void {
  const { elapsed } = campaign.get('clock')
  const { idleSince = elapsed, ...awake } = market
  if (market.trashedWith || !isOn(campaign, 'markets'))
    return campaign.put({ ...market, idleSince })

  campaign.put(awake)
  if (!keepsStock(market.marketKind)) return
  if (kindChanged || market.periods.length === 0) return testAtOnce(campaign, awake)
  const now = nowOf(campaign)
  const then = addSeconds(calendarOf(campaign), now, Math.min(0, idleSince - elapsed))
  restock(campaign, namedMarket(campaign, awake), then.day, now.day)
}

export const markets: Subject = {
  name: 'markets',

  watch: (campaign) => ({
    dues: () => searchesDue(campaign),
    finish: ({ from, to }) =>
      from.day === to.day
        ? []
        : marketsOf(campaign).flatMap((entry) => restock(campaign, entry, from.day, to.day)),
  }),

  respond(campaign, { before, after }) {
    if (before?.kind === 'settings' && isOnIn(before, 'markets') !== isOn(campaign, 'markets')) {
      for (const market of campaign.ofKind('market')) settle(campaign, market)
    }
    if (after?.kind === 'market') {
      settle(campaign, after, before?.kind === 'market' && before.marketKind !== after.marketKind)
    }
  },
}
