import { z } from 'zod'
import { validate } from '../../campaign/core/validation'
import type { Calendar } from '../../rules/calendar/calendar'
import type { CalendarDate } from '../../rules/calendar/definition'
import { refuse } from '../../rules/refusal'
import { at, flag, group, maybe, number, or, readRows, rows, text, whole } from '../loose-json'
import type { Reader, Skipped } from '../reader'
import {
  calendarWith,
  eraFrom,
  eventsOf,
  finish,
  moonSchema,
  nameOr,
  otherCalendars,
  startDrafting,
  startIn,
  startingEra,
  withWeekdayOn,
  year,
  type Drafting,
  type Timing,
} from './drafting'
import { pinSeasons, roundedPhases } from './skies'
import { addLeapDay, monthsOf, timespanSchema, weekdayNames, yearRuleOf } from './timespans'
import { lasting, onDates, type Bounds } from './timings'

const date = z.object({ year, month: whole, day: whole })
const seasonal = group({ seasons: rows, type: text, offset: or(number, 0) })

const theirCalendarSchema = z.object({
  name: text,
  current: group({ year: or(year, 1), month: or(whole, 0), day: or(whole, 1) }),
  static: z.object({
    months: z.array(timespanSchema),
    weekdays: rows,
    overflow: flag,
    firstWeekDay: or(whole, 0),
    offset: or(whole, 0),
    leapDays: rows,
    moons: rows,
    eras: rows,
    useCustomYears: flag,
    seasonal,
  }),
  seasonal,
  events: rows,
})
type TheirCalendar = z.output<typeof theirCalendarSchema>

const leapDaySchema = z.object({
  name: text,
  timespan: whole,
  offset: or(whole, 0),
  intercalary: flag,
  numbered: flag,
  after: maybe(whole),
  interval: z.array(z.object({ interval: whole, exclusive: flag, ignore: flag })),
})

const theirMoonSchema = z.object({ name: text, cycle: number, offset: or(number, 0) })

const seasonSchema = z.object({
  name: text,
  month: or(whole, 0),
  day: or(whole, 1),
  duration: or(number, 0),
  peak: or(number, 0),
})

const eraSchema = z.object({
  name: text,
  date: z.unknown().optional(),
  /** The date, in older versions. */
  start: z.unknown().optional(),
  isStartingEra: flag,
  endsYear: flag,
  restart: flag,
})

/** One value, a pair of them, or nothing for any. */
function part(value: typeof whole | typeof year) {
  return maybe(z.union([value, z.array(maybe(value))])).transform((given): Bounds =>
    Array.isArray(given) ? { from: given[0], to: given[1] } : { from: given, to: given },
  )
}

const eventSchema = z.object({
  name: text,
  description: text,
  note: text,
  type: text,
  date: group({ year: part(year), month: part(whole), day: part(whole) }),
  end: maybe(date).catch(undefined),
  formulas: or(z.array(z.object({ number: whole })), []),
})

function calendarOf(theirs: TheirCalendar, fileName: string, skipped: Skipped[]): Calendar {
  const data = theirs.static
  const months = monthsOf(data.months, data.overflow, skipped)
  readRows({ noun: 'Leap day', skipped }, data.leapDays, leapDaySchema, (leapDay) => {
    const { intercalary, after } = leapDay
    const terms = leapDay.interval.map(({ interval, exclusive, ignore }) => ({
      every: interval,
      denies: exclusive,
      ignoresOffset: ignore,
    }))
    addLeapDay(months, leapDay.timespan, {
      name: nameOr(leapDay.name, 'Leap day'),
      years: yearRuleOf(terms, leapDay.offset),
      after: intercalary && after !== undefined ? Math.max(0, after) : undefined,
      inWeek: !intercalary,
      numbered: !intercalary || leapDay.numbered,
    })
  })
  const calendar = calendarWith({
    name: nameOr(theirs.name, fileName || 'Imported calendar'),
    months,
    weekdays: weekdayNames(data.weekdays),
    weeksRestartEachMonth: !data.overflow,
    hasYearZero: theirs.current.year === 0,
  })
  return withWeekdayOn(calendar, 0, data.firstWeekDay + data.offset)
}

/** Their dates give a day's number, and ours its place among any unnumbered leap days. */
function placed(calendar: Calendar, date: CalendarDate): CalendarDate {
  const days = calendar.page(date.year, date.month)?.days
  return days?.find(({ number }) => number === date.day)?.date ?? date
}

function seasonsOf(theirs: TheirCalendar, drafting: Drafting) {
  const { calendar, skipped } = drafting
  const data = theirs.seasonal.seasons.length > 0 ? theirs.seasonal : theirs.static.seasonal
  const isPeriodic = data.type === 'Periodic'
  const seasons = readRows({ noun: 'Season', skipped }, data.seasons, seasonSchema, (season) => ({
    name: nameOr(season.name, 'Season'),
    from: startIn(calendar, isPeriodic ? 0 : season.month, season.day),
    days: season.duration + season.peak,
    daylight: 0.5,
  }))
  return isPeriodic ? pinSeasons(drafting, seasons, data.offset) : seasons
}

function erasOf(theirs: TheirCalendar, drafting: Drafting) {
  const { skipped } = drafting
  return readRows({ noun: 'Era', skipped }, theirs.static.eras, eraSchema, (era) => {
    const name = nameOr(era.name, 'Era')
    if (era.isStartingEra) return startingEra(name)
    const start = validate(date, era.date ?? era.start)
    return eraFrom(drafting, start, { name, endsYear: era.endsYear, restartsYears: era.restart })
  })
}

function timingsOf(drafting: Drafting, event: z.output<typeof eventSchema>): Timing[] {
  const { calendar } = drafting
  const { year, month, day } = event.date
  const isOpen = [year, month, day].every(({ from, to }) => (from ?? to) === undefined)
  if (event.type === 'Undated' || (isOpen && event.type !== 'Recurring')) refuse('It has no date.')
  const exact = date.safeParse({ year: year.from, month: month.from, day: day.from }).data
  if (!exact || [year, month, day].some(({ from, to }) => from !== to)) {
    const timings = onDates(drafting, year, month, day)
    return timings.map((timing) => ({ ...timing, date: placed(calendar, timing.date) }))
  }

  const first = calendar.dayOf(placed(calendar, exact))
  const end = event.type === 'Date' ? undefined : event.end
  const last = end ? calendar.nearestDay(placed(calendar, end)) : first
  const [formula] = event.formulas
  if (!formula) return [{ date: first.date, lasts: lasting(last.serial - first.serial + 1) }]
  const repeat = { by: 'day' as const, every: formula.number }
  return [{ date: first.date, repeat, until: end ? last.date : null }]
}

/** The note is linked by its name, as it will be called once the vault is imported. */
function notesOf({ description, note }: z.output<typeof eventSchema>): string {
  const title = note.split('/').at(-1)?.replace(/\.md$/i, '')
  return [description, title && `[[${title}]]`].filter(Boolean).join('\n\n')
}

const isCalendar = (value: unknown): boolean =>
  Array.isArray(at(value, 'static', 'months')) && Boolean(at(value, 'current'))

export const calendarium: Reader = {
  format: 'calendarium',
  label: 'Calendarium',
  read({ name, json }) {
    const all = [at(json, 'calendars') ?? json].flat().filter(isCalendar)
    const chosen = all.find((each) => at(each, 'id') === at(json, 'defaultCalendar')) ?? all[0]
    if (!chosen) return undefined
    const others = all.filter((each) => each !== chosen)
    const skipped = otherCalendars(others.map((each) => text.parse(at(each, 'name'))))
    const theirs = validate(theirCalendarSchema, chosen)
    const calendar = calendarOf(theirs, name, skipped)
    const drafting = startDrafting(calendar, placed(calendar, theirs.current), skipped)
    if (theirs.static.useCustomYears) {
      skipped.push({ where: 'The names of years', reason: 'Tallow numbers its years.' })
    }

    const moons = readRows(
      { noun: 'Moon', skipped },
      theirs.static.moons,
      theirMoonSchema,
      (moon) =>
        validate(moonSchema, {
          name: nameOr(moon.name, 'Moon'),
          cycleDays: moon.cycle,
          newOnDay: moon.offset,
          countsDaysOutsideWeek: calendar.yearly('weekdays') === 0,
          phases: roundedPhases(24),
        }),
    )
    const seasons = seasonsOf(theirs, drafting)
    const eras = erasOf(theirs, drafting)
    const events = readRows({ noun: 'Event', skipped }, theirs.events, eventSchema, (event) =>
      eventsOf({ name: event.name, notes: notesOf(event) }, timingsOf(drafting, event)),
    )
    return finish(drafting, { moons, seasons, eras }, events.flat())
  },
}
