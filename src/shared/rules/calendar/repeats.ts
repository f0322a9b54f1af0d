import { writeCount, writeOrdinal } from '../wording'
import { cadencesOf, everySoManyDays, type Cadence } from './cadence'
import type { Calendar, Day } from './calendar'
import { firstWhere } from './cycles'
import { sameDayIn } from './dates'
import type { Moon } from './definition'
import { phaseOf, serialOfCount } from './moons'

export const REPEAT_UNITS = ['day', 'week', 'month', 'year'] as const
/** As an `nth`. */
export const LAST = -1

/** Weekdays, moons and phases go by their place in the calendar's lists, from 0. */
export type Repeat =
  | { by: (typeof REPEAT_UNITS)[number]; every: number }
  | { by: 'weekday'; every: number; nth: number; weekday: number }
  | { by: 'moon'; every: number; moon: number; phase: number }

/** The days on which something falls, numbered from 0, so that they can be counted unvisited. */
export interface Series {
  countBefore(serial: number): number
  /** Infinity once it is over. */
  dayOf(index: number): number
}

/** Exactly one day in each period. A period that lacks the proper day uses its nearest. */
interface Pattern {
  periodAt(serial: number): number
  dayIn(period: number): number
}

function atEachStart(cadence: Cadence): Pattern {
  return { periodAt: cadence.periodAt, dayIn: cadence.startOf }
}

function weekly(calendar: Calendar, start: Day): Pattern {
  const { weeks, weekLength } = cadencesOf(calendar)
  if (calendar.yearly('weekdays') === 0) {
    return atEachStart(everySoManyDays(weekLength, start.serial))
  }
  const wanted = start.weekday?.index ?? Infinity

  function dayIn(week: number): number {
    const end = weeks.startOf(week + 1)
    let nearest = weeks.startOf(week)
    for (let serial = nearest; serial < end; serial++) {
      const { weekday } = calendar.day(serial)
      if (weekday?.index === wanted) return serial
      if (weekday) nearest = serial
    }
    return nearest
  }
  return { periodAt: weeks.periodAt, dayIn }
}

function monthly(calendar: Calendar, choose: (first: Day) => Day): Pattern {
  const { months } = cadencesOf(calendar)
  return {
    periodAt: months.periodAt,
    dayIn: (month) => choose(calendar.day(months.startOf(month))).serial,
  }
}

function nthWeekday(first: Day, nth: number, weekday: number): Day {
  const { days } = first.page
  const fitting = days.filter((day) => day.weekday?.index === weekday)
  return fitting[nth - 1] ?? fitting.at(-1) ?? days.at(-1) ?? first
}

function yearly(calendar: Calendar, start: Day): Pattern {
  function dayIn(years: number): number {
    const year = calendar.addYears(start.date.year, years)
    const nearest = calendar.nearestDay({ ...start.date, year })
    // A leap month that would have ended the year gives way to the year's last day.
    if (nearest.date.year !== year) return nearest.serial - 1
    return (nearest.date.month === start.date.month ? sameDayIn(nearest, start) : nearest).serial
  }
  return {
    periodAt: (serial) => calendar.yearsBetween(start.date.year, calendar.day(serial).date.year),
    dayIn,
  }
}

/** The first day of a phase, in each of the moon's cycles. */
export function lunar(calendar: Calendar, moon: Moon, from: number): Pattern {
  const { weekdays } = cadencesOf(calendar)
  const countAt = (cycle: number): number =>
    Math.ceil(moon.newOnDay + (cycle + from) * moon.cycleDays)

  function periodAt(serial: number): number {
    const count = moon.countsDaysOutsideWeek ? serial : weekdays.periodAt(serial) - 1
    const guess = Math.ceil((count - moon.newOnDay) / moon.cycleDays)
    return firstWhere((cycle) => countAt(cycle) > count, guess) - 1
  }
  return {
    periodAt,
    dayIn: (cycle) => serialOfCount(calendar, moon, countAt(cycle)),
  }
}

/** Undefined if it follows a moon that the calendar does not have. */
function patternOf(calendar: Calendar, start: Day, repeat: Repeat): Pattern | undefined {
  switch (repeat.by) {
    case 'day':
      return atEachStart(everySoManyDays(1))
    case 'week':
      return weekly(calendar, start)
    case 'month':
      return monthly(calendar, (first) => sameDayIn(first, start))
    case 'year':
      return yearly(calendar, start)
    case 'weekday':
      return monthly(calendar, (first) => nthWeekday(first, repeat.nth, repeat.weekday))
    case 'moon': {
      const moon = calendar.definition.moons[repeat.moon]
      const phase = moon?.phases[repeat.phase]
      return moon && phase && lunar(calendar, moon, phase.from)
    }
  }
}

function endless(calendar: Calendar, start: Day, repeat: Repeat | null): Series {
  const pattern = repeat && patternOf(calendar, start, repeat)
  if (!pattern) {
    return {
      countBefore: (serial) => (serial > start.serial ? 1 : 0),
      dayOf: (index) => (index === 0 ? start.serial : Infinity),
    }
  }

  // A weekday or a phase is waited for. Any other repeat begins on the day itself.
  const waits = repeat.by === 'weekday' || repeat.by === 'moon'
  let firstPeriod = pattern.periodAt(start.serial)
  if (waits && pattern.dayIn(firstPeriod) < start.serial) firstPeriod++
  const firstDay = waits ? pattern.dayIn(firstPeriod) : start.serial
  const dayOf = (index: number): number =>
    index === 0 ? firstDay : pattern.dayIn(firstPeriod + index * repeat.every)

  const countBefore = (serial: number): number => {
    if (serial <= firstDay) return 0
    const periods = pattern.periodAt(serial) - firstPeriod
    const index = Math.ceil(periods / repeat.every)
    const isItsTurn = index * repeat.every === periods
    return isItsTurn && dayOf(index) < serial ? index + 1 : index
  }
  return { countBefore, dayOf }
}

export function seriesOf(
  calendar: Calendar,
  start: Day,
  repeat: Repeat | null,
  lastSerial?: number,
): Series {
  const series = endless(calendar, start, repeat)
  if (!repeat || lastSerial === undefined) return series
  const total = series.countBefore(lastSerial + 1)
  return {
    countBefore: (serial) => (serial > lastSerial ? total : series.countBefore(serial)),
    dayOf: (index) => (index < total ? series.dayOf(index) : Infinity),
  }
}

/** The repeat of one sort that a day suggests: a second Fairday gives every second Fairday. */
export function repeatFrom(calendar: Calendar, start: Day, by: Repeat['by']): Repeat {
  if (by === 'weekday') {
    const weekday = start.weekday?.index ?? 0
    const soFar = start.page.days.slice(0, start.date.day)
    const nth = soFar.filter((day) => day.weekday?.index === weekday).length || 1
    return { by, every: 1, nth, weekday }
  }
  if (by !== 'moon') return { by, every: 1 }
  const [moon] = calendar.definition.moons
  const phase = moon?.phases.findIndex(({ name }) => name === phaseOf(moon, start).name) ?? 0
  return { by, every: 1, moon: 0, phase }
}

export function writeNth(nth: number): string {
  return nth === LAST ? 'last' : writeOrdinal(nth)
}

export function writeRepeat(calendar: Calendar, start: Day, repeat: Repeat | null): string {
  if (!repeat) return 'once'
  const every = (unit: string): string =>
    `every ${repeat.every === 1 ? unit : writeCount(repeat.every, unit)}`
  if (repeat.by === 'weekday') {
    const weekday = start.page.weekdays[repeat.weekday] ?? 'day'
    return `the ${writeNth(repeat.nth)} ${weekday} of ${every('month')}`
  }
  if (repeat.by !== 'moon') return every(repeat.by)
  const moon = calendar.definition.moons[repeat.moon]
  const phase = moon?.phases[repeat.phase]
  return moon && phase ? `${moon.name}: ${phase.name.toLowerCase()}, ${every('cycle')}` : 'once'
}
