import { phaseOf } from '../../rules/calendar/moons'
import { carryDate } from '../../rules/calendar/redrafting'
import { writeRepeat } from '../../rules/calendar/repeats'
import { writeDay, writeDayAndMonth } from '../../rules/calendar/writing'
import { keepsStock } from '../../rules/markets/terms'
import { writeDaysAway } from '../../rules/wording'
import { nowOf, todayOf, writeClockReading, writeMoment } from '../clock/queries'
import { CampaignView } from '../core/campaign'
import { daysUntilRestock } from '../goods/queries'
import { comingTestDays } from '../markets/periods'
import { namedMarket, marketsOf } from '../markets/queries'
import type { AnyRecord, Kind, RecordOf } from '../records'
import { recordsAfter, type CalendarDraft } from './changing'
import { scheduleOf, type CalendarEvent } from './events'
import { calendarOf } from './queries'
import { runningWorkOf } from './running-work'

export interface Move {
  what: string
  was: string
  becomes: string
}

/** A campaign as it would be with some of its records rewritten. */
class Foreseen extends CampaignView {
  private readonly rewritten: Map<string, AnyRecord>

  constructor(
    private readonly present: CampaignView,
    records: AnyRecord[],
  ) {
    super()
    this.rewritten = new Map(records.map((record) => [record.id, record]))
  }

  byId(id: string): AnyRecord | undefined {
    return this.rewritten.get(id) ?? this.present.byId(id)
  }

  ofKind<K extends Kind>(kind: K): RecordOf<K>[] {
    return this.present.ofKind(kind).map(({ id }) => this.get(kind, id))
  }

  belongingTo<K extends Kind>(kind: K, id: string): RecordOf<K>[] {
    return this.present.belongingTo(kind, id).map((record) => this.get(kind, record.id))
  }
}

function writeNextTime(campaign: CampaignView, id: string): string {
  const calendar = calendarOf(campaign)
  const schedule = scheduleOf(calendar, campaign.get('event', id))
  const next = schedule.series.dayOf(schedule.countBy(nowOf(campaign)))
  return schedule.timesBetween(next, next).length > 0
    ? writeDayAndMonth(calendar.day(next))
    : 'never'
}

function eventMoves(before: CampaignView, after: CampaignView, event: CalendarEvent): Move[] {
  const [old, next] = [calendarOf(before), calendarOf(after)]
  const dates = [
    { what: event.name, date: event.date },
    { what: `${event.name}, until`, date: event.until },
  ]
  const moves = dates.flatMap(({ what, date }): Move | [] => {
    const carried = date && carryDate(old, next, date)
    if (!carried || carried.isKept) return []
    return { what, was: writeDay(old, carried.was), becomes: writeDay(next, carried.day) }
  })
  if (!event.repeat) return moves
  if (after.get('event', event.id).repeat) {
    const [was = '', becomes = ''] = [before, after].map((campaign) =>
      writeNextTime(campaign, event.id),
    )
    return [...moves, { what: `${event.name}, next`, was, becomes }]
  }
  const was = writeRepeat(old, old.nearestDay(event.date), event.repeat)
  return [...moves, { what: event.name, was, becomes: 'happens only once' }]
}

/** A draft's effect on a campaign: today as it would be, and all that would read differently. */
export function foresee(before: CampaignView, draft: CalendarDraft) {
  const after = new Foreseen(before, recordsAfter(before, draft))
  const compare = (what: string, write: (campaign: CampaignView) => string): Move => ({
    what,
    was: write(before),
    becomes: write(after),
  })

  const moons = calendarOf(before).definition.moons.map(({ name }) =>
    compare(`${name}, tonight`, (campaign) => {
      const moon = calendarOf(campaign).definition.moons.find((moon) => moon.name === name)
      return moon ? phaseOf(moon, todayOf(campaign)).name.toLowerCase() : 'no moon of that name'
    }),
  )
  const timers = runningWorkOf(before).map(({ name, ending, endsAt }) =>
    compare(`${name} ${ending}`, (campaign) => writeClockReading(campaign, endsAt)),
  )
  const restocks = marketsOf(before)
    .filter(({ market }) => keepsStock(market.marketKind))
    .map(({ market, name }) =>
      compare(`${name} restocks`, (campaign) => {
        const today = nowOf(campaign).day
        const [next = today] = comingTestDays(campaign, market, 1)
        return writeDaysAway(next - today)
      }),
    )
  const shelves = before
    .ofKind('shelf')
    .map((shelf) =>
      compare(
        `${shelf.table} in ${namedMarket(before, before.get('market', shelf.marketId)).name}`,
        (campaign) => writeDaysAway(daysUntilRestock(campaign, shelf)),
      ),
    )
  const moves = [
    compare('Today', (campaign) => writeMoment(campaign)),
    ...before.ofKind('event').flatMap((event) => eventMoves(before, after, event)),
    ...timers,
    ...moons,
    ...restocks,
    ...shelves,
  ]
  return {
    calendar: calendarOf(after),
    today: todayOf(after),
    moves: moves.filter(({ was, becomes }) => was !== becomes),
  }
}
