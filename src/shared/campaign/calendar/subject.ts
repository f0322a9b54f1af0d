import type { Calendar } from '../../rules/calendar/calendar'
import { secondsBetween, writeTime } from '../../rules/calendar/moment'
import { writeDay, writeDayAndMonth, writeDayRange } from '../../rules/calendar/writing'
import { joinDetails, writeCount, writeList } from '../../rules/wording'
import type { Passage } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import type { Subject } from '../core/subject'
import type { Remark } from '../log/records'
import { scheduleOf, type CalendarEvent } from './events'
import { calendarOf } from './queries'

const EVENTS_NAMED = 20
const DAYS_NAMED = 3

/** The times that an event begins during a passage: the number of the first, and how many. */
interface Run {
  event: CalendarEvent
  first: number
  count: number
}

function runsIn(calendar: Calendar, events: readonly CalendarEvent[], { from, to }: Passage) {
  return events.flatMap((event): Run | [] => {
    const schedule = scheduleOf(calendar, event)
    // Most passages are a round or a turn, and miss the event's time of day.
    const missesIt = schedule.second <= from.second || schedule.second > to.second
    if (from.day === to.day && missesIt) return []
    const first = schedule.countBy(from)
    const count = schedule.countBy(to) - first
    return count > 0 ? { event, first, count } : []
  })
}

function startOf(calendar: Calendar, { event, first }: Run) {
  const { series, second } = scheduleOf(calendar, event)
  return { day: series.dayOf(first), second }
}

function summarise(calendar: Calendar, { event, first, count }: Run): Remark {
  const { series, second } = scheduleOf(calendar, event)
  const dayOf = (index: number) => calendar.day(series.dayOf(first + index))
  const isOneYear = dayOf(0).date.year === dayOf(count - 1).date.year
  const write = (_: unknown, index: number): string =>
    isOneYear ? writeDayAndMonth(dayOf(index)) : writeDay(calendar, dayOf(index))
  const days =
    count <= DAYS_NAMED
      ? writeList(Array.from({ length: count }, write))
      : writeDayRange(calendar, dayOf(0), dayOf(count - 1))
  return {
    text: count === 1 ? event.name : `${event.name}, ${writeCount(count, 'time')}`,
    detail: joinDetails(days, event.second !== null && writeTime(calendar, second)),
    about: { kind: 'event', id: event.id },
  }
}

/** Where there are too many to name, those that halt and the rarest are the news. */
function digestOf(calendar: Calendar, runs: Run[]): Remark[] {
  const ranked = runs.toSorted((a, b) => +b.event.halts - +a.event.halts || a.count - b.count)
  const remarks = ranked
    .slice(0, EVENTS_NAMED)
    .sort((a, b) => secondsBetween(calendar, startOf(calendar, b), startOf(calendar, a)))
    .map((run) => summarise(calendar, run))
  const others = ranked.slice(EVENTS_NAMED)
  if (others.length === 0) return remarks
  const times = others.reduce((sum, { count }) => sum + count, 0)
  const text = writeCount(others.length, 'other event')
  return [...remarks, { text, detail: `${writeCount(times, 'time')} in all` }]
}

function firstHalt(campaign: CampaignView, passage: Passage) {
  const calendar = calendarOf(campaign)
  const { anchor } = campaign.get('clock')
  const halting = campaign.ofKind('event').filter(({ halts }) => halts)
  return runsIn(calendar, halting, passage)
    .map((run) => ({ run, at: secondsBetween(calendar, anchor, startOf(calendar, run)) }))
    .sort((a, b) => a.at - b.at)[0]
}

/** Events change nothing, so they are counted. Only the one that stops the clock falls due. */
export const events: Subject = {
  name: 'events',

  watch(campaign, { passage, mayHalt }) {
    const calendar = calendarOf(campaign)
    const halt = mayHalt ? firstHalt(campaign, passage) : undefined
    let haltedBy: CalendarEvent | undefined

    return {
      dues() {
        if (!halt || haltedBy) return []
        function happen(run: Run) {
          haltedBy = run.event
          return { ...summarise(calendar, { ...run, count: 1 }), halts: true }
        }
        return [{ at: halt.at, id: halt.run.event.id, happen: () => happen(halt.run) }]
      },
      finish(passed) {
        const others = campaign.ofKind('event').filter(({ id }) => id !== haltedBy?.id)
        return digestOf(calendar, runsIn(calendar, others, passed))
      },
    }
  },
}
