import type { Calendar } from '../../rules/calendar/calendar'
import { addSeconds, type Moment } from '../../rules/calendar/moment'
import { seriesOf, type Series } from '../../rules/calendar/repeats'
import { momentAfter, parseLength, type Span } from '../../rules/calendar/span'
import type { RecordOf } from '../records'

export type CalendarEvent = RecordOf<'event'>

/** When an event happens. Its times are numbered from 0. */
class Schedule {
  readonly series: Series
  readonly second: number
  private readonly length: Span | undefined

  constructor(
    readonly calendar: Calendar,
    { date, second, repeat, until, lasts }: CalendarEvent,
  ) {
    const lastSerial = until ? calendar.nearestDay(until).serial : undefined
    this.series = seriesOf(calendar, calendar.nearestDay(date), repeat, lastSerial)
    this.second = Math.min(second ?? 0, calendar.secondsPerDay - 1)
    this.length = lasts ? parseLength(lasts) : undefined
  }

  /** How often it has begun, up to and including a moment. That is also the next time's number. */
  countBy({ day, second }: Moment): number {
    return this.series.countBefore(second >= this.second ? day + 1 : day)
  }

  /** Of the time that begins on a day. */
  lastDayFrom(day: number): number {
    if (!this.length) return day
    const end = momentAfter(this.calendar, { day, second: this.second }, this.length)
    return Math.max(day, addSeconds(this.calendar, end, -1).day)
  }

  /** The first and last day of each time that touches a range. One ends where the next begins. */
  timesBetween(from: number, to: number): { first: number; last: number }[] {
    const times = []
    const end = this.series.countBefore(to + 1)
    const start = Math.max(0, this.series.countBefore(from) - (this.length ? 1 : 0))
    for (let index = start; index < end; index++) {
      const first = this.series.dayOf(index)
      let last = this.lastDayFrom(first)
      if (last > first) last = Math.min(last, this.series.dayOf(index + 1) - 1)
      if (last >= from) times.push({ first, last })
    }
    return times
  }
}

const schedules = new WeakMap<CalendarEvent, Schedule>()

export function scheduleOf(calendar: Calendar, event: CalendarEvent): Schedule {
  const known = schedules.get(event)
  if (known?.calendar === calendar) return known
  const schedule = new Schedule(calendar, event)
  schedules.set(event, schedule)
  return schedule
}

/** The first days of the next few times, from a day on. */
export function nextTimesOf(calendar: Calendar, event: CalendarEvent, from: number, most: number) {
  const { series } = scheduleOf(calendar, event)
  const next = series.countBefore(from)
  const days = Array.from({ length: most }, (_, index) => series.dayOf(next + index))
  return days.filter(Number.isFinite)
}
