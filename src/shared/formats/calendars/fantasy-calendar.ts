import { z } from 'zod'
import { validate } from '../../campaign/core/validation'
import { calendarFrom, type Calendar } from '../../rules/calendar/calendar'
import type { Moon } from '../../rules/calendar/definition'
import { refuse } from '../../rules/refusal'
import { markdownOf } from '../html'
import { at, flag, group, maybe, number, or, readRows, rows, text, whole } from '../loose-json'
import type { Reader, Skipped } from '../reader'
import {
  calendarWith,
  daylightOf,
  eraFrom,
  eventsOf,
  finish,
  firstDayOf,
  moonSchema,
  nameOr,
  secondAt,
  secondWithinDay,
  startDrafting,
  startIn,
  startingEra,
  withWeekdayOn,
  year,
  type Drafting,
} from './drafting'
import { timingsOfConditions } from './fantasy-conditions'
import { phaseNames, pinSeasons, roundedPhases } from './skies'
import { addLeapDay, monthsOf, timespanSchema, weekdayNames, yearRuleOf } from './timespans'
import { lasting } from './timings'

const time = { hour: or(number, 0), minute: or(number, 0) }
const date = { year: or(year, 1), timespan: or(whole, 0), day: or(whole, 1) }

const fileSchema = z.object({
  name: text,
  dynamic_data: group({ ...date, ...time, epoch: or(whole, 0) }),
  static_data: z.object({
    year_data: z.object({
      first_day: or(whole, 1),
      overflow: flag,
      global_week: rows,
      timespans: z.array(timespanSchema),
      leap_days: rows,
    }),
    clock: group({ hours: or(whole, 24), minutes: or(whole, 60) }),
    settings: group({ year_zero_exists: flag }),
    moons: rows,
    eras: rows,
    cycles: group({ data: rows }),
    seasons: group({
      data: rows,
      global_settings: group({ periodic_seasons: maybe(flag), season_offset: or(number, 0) }),
    }),
    /** Where older exports keep them. */
    event_data: group({ events: rows }),
  }),
  events: rows,
})
type File = z.output<typeof fileSchema>

const leapDaySchema = z.object({
  name: text,
  timespan: whole,
  interval: text,
  offset: or(whole, 0),
  day: or(whole, 0),
  intercalary: flag,
  not_numbered: flag,
  adds_week_day: flag,
  cyclic_interval: flag,
})

const theirMoonSchema = z.object({
  name: text,
  cycle: or(number, 0),
  shift: or(number, 0),
  granularity: maybe(whole),
  cycle_rounding: text,
  custom_phase: flag,
  custom_cycle: text,
})

const seasonSchema = z.object({
  name: text,
  time: group({ sunrise: group(time), sunset: group(time) }),
  timespan: or(whole, 0),
  day: or(whole, 1),
  transition_length: or(number, 0),
  duration: or(number, 0),
})

const eraSchema = z.object({
  name: text,
  date: group(date),
  settings: group({ starting_era: flag, ends_year: flag, restart: flag }),
})

const eventSchema = z.object({
  name: text,
  description: text,
  data: group({
    date: or(z.array(whole), []),
    conditions: rows,
    has_duration: flag,
    duration: or(whole, 0),
    limited_repeat: flag,
    limited_repeat_num: or(whole, 0),
  }),
})

function leapYearsOf({ interval, offset, cyclic_interval }: z.output<typeof leapDaySchema>) {
  const listed = interval.split(',')
  if (cyclic_interval) {
    // The list is then of years in a cycle, whose length stands in the offset.
    const cycle = { every: offset, denies: false, ignoresOffset: false }
    return listed.flatMap((year) => yearRuleOf([cycle], validate(whole, year)))
  }
  const terms = listed.map((term) => ({
    every: Number(term.replace(/[!+]/g, '')),
    denies: term.includes('!'),
    ignoresOffset: term.includes('+'),
  }))
  return yearRuleOf(terms, offset)
}

function calendarOf(file: File, fileName: string, skipped: Skipped[]): Calendar {
  const { year_data: data, clock, settings } = file.static_data
  const months = monthsOf(data.timespans, data.overflow, skipped)
  readRows({ noun: 'Leap day', skipped }, data.leap_days, leapDaySchema, (leapDay) => {
    const name = nameOr(leapDay.name, 'Leap day')
    const { intercalary, adds_week_day: addsWeekday } = leapDay
    addLeapDay(months, leapDay.timespan, {
      name,
      years: leapYearsOf(leapDay),
      after: intercalary ? Math.max(0, leapDay.day) : undefined,
      inWeek: !intercalary && !addsWeekday,
      numbered: !(intercalary && leapDay.not_numbered),
    })
    if (addsWeekday && !intercalary) {
      const reason = 'It adds a day to the week. In Tallow it stands outside the week.'
      skipped.push({ where: `Leap day "${name}"`, reason })
    }
  })
  return calendarWith({
    name: nameOr(file.name, fileName || 'Imported calendar'),
    months,
    weekdays: weekdayNames(data.global_week),
    weeksRestartEachMonth: !data.overflow,
    hasYearZero: settings.year_zero_exists,
    hoursPerDay: clock.hours || 24,
    minutesPerHour: clock.minutes || 60,
  })
}

/** The serial of the day that the tool counts from. */
function firstEpochOf({ static_data, dynamic_data }: File, { calendar, today }: Drafting): number {
  // Years that an era cut short are whole in ours, so only the stored count can keep today in step.
  const cutsYears = static_data.eras.some((era) => flag.parse(at(era, 'settings', 'ends_year')))
  if (cutsYears && dynamic_data.epoch !== 0) return today.serial - dynamic_data.epoch
  return firstDayOf(calendar, calendar.definition.hasYearZero ? 0 : 1).serial
}

function moonOf(moon: z.output<typeof theirMoonSchema>, firstEpoch: number): Moon {
  const name = nameOr(moon.name, 'Moon')
  if (!moon.custom_phase) {
    const phases = roundedPhases(moon.granularity ?? 24, moon.cycle_rounding)
    const newOnDay = firstEpoch + moon.shift
    return validate(moonSchema, { name, cycleDays: moon.cycle, newOnDay, phases })
  }

  const days = validate(z.array(whole), moon.custom_cycle.split(','))
  const fitting = [4, 8, 16, 24].find((count) => days.every((phase) => phase < count))
  const names = phaseNames(moon.granularity ?? fitting ?? 40)
  const phases = days.flatMap((phase, day) =>
    phase === days[day - 1]
      ? []
      : { name: names[phase], from: day / days.length, shape: phase / names.length },
  )
  return validate(moonSchema, { name, cycleDays: days.length, newOnDay: firstEpoch, phases })
}

function seasonsOf({ static_data }: File, drafting: Drafting, firstEpoch: number) {
  const { calendar, skipped } = drafting
  const { data, global_settings: settings } = static_data.seasons
  const isPeriodic = settings.periodic_seasons ?? true
  const seasons = readRows({ noun: 'Season', skipped }, data, seasonSchema, (season) => ({
    name: nameOr(season.name, 'Season'),
    from: startIn(calendar, isPeriodic ? 0 : season.timespan, season.day),
    days: season.transition_length + season.duration,
    daylight: daylightOf(
      calendar,
      secondAt(calendar, season.time.sunrise),
      secondAt(calendar, season.time.sunset),
    ),
  }))
  return isPeriodic ? pinSeasons(drafting, seasons, firstEpoch + settings.season_offset) : seasons
}

function erasOf({ static_data }: File, drafting: Drafting) {
  const { skipped } = drafting
  return readRows({ noun: 'Era', skipped }, static_data.eras, eraSchema, (era) => {
    const { date, settings } = era
    const name = nameOr(era.name, 'Era')
    if (settings.starting_era) return startingEra(name)
    const start = { year: date.year, month: date.timespan, day: date.day }
    return eraFrom(drafting, start, {
      name,
      endsYear: settings.ends_year,
      restartsYears: settings.restart,
    })
  })
}

function readEvent(drafting: Drafting, event: z.output<typeof eventSchema>, firstEpoch: number) {
  const { data } = event
  const [on, month = 0, day = 1] = data.date
  const timings =
    on === undefined
      ? timingsOfConditions(drafting, data.conditions, firstEpoch)
      : [{ date: drafting.calendar.dayOf({ year: validate(year, on), month, day }).date }]

  const rests = data.limited_repeat && data.limited_repeat_num > 0
  if (rests && timings.some(({ repeat }) => repeat?.by === 'day' || repeat?.by === 'week')) {
    refuse('It rests for some days after each time, which Tallow’s repeats cannot follow.')
  }
  const lasts = data.has_duration && lasting(data.duration)
  return eventsOf(
    { name: event.name, notes: markdownOf(event.description) },
    timings.map((timing) => (lasts ? { ...timing, lasts } : timing)),
  )
}

export const fantasyCalendar: Reader = {
  format: 'fantasy-calendar',
  label: 'Fantasy Calendar',
  read({ name, json }) {
    if (!at(json, 'static_data', 'year_data') || !at(json, 'dynamic_data')) return undefined
    const file = validate(fileSchema, json)
    const { static_data: data, dynamic_data: now } = file
    const skipped: Skipped[] = []
    const today = { year: now.year, month: now.timespan, day: now.day }
    const bare = startDrafting(calendarOf(file, name, skipped), today, skipped)
    const firstEpoch = firstEpochOf(file, bare)

    const moons = readRows({ noun: 'Moon', skipped }, data.moons, theirMoonSchema, (moon) =>
      moonOf(moon, firstEpoch),
    )
    // Events name a moon and a phase by their places, which only hold if nothing was left out.
    const keepsPlaces =
      moons.length === data.moons.length &&
      !data.moons.some((moon) => flag.parse(at(moon, 'custom_phase')))
    const { definition } = withWeekdayOn(bare.calendar, firstEpoch, data.year_data.first_day - 1)
    const calendar = calendarFrom({ ...definition, moons: keepsPlaces ? moons : [] })
    const drafting = { ...bare, calendar }

    if (data.cycles.data.length > 0) {
      skipped.push({ where: 'The cycles', reason: 'Tallow has no named cycles of years or days.' })
    }
    const seasons = seasonsOf(file, drafting, firstEpoch)
    const eras = erasOf(file, drafting)
    const listed = file.events.length > 0 ? file.events : data.event_data.events
    const events = readRows({ noun: 'Event', skipped }, listed, eventSchema, (event) =>
      readEvent(drafting, event, firstEpoch),
    )
    const second = secondWithinDay(drafting, secondAt(calendar, now))
    return finish(drafting, { moons, seasons, eras }, events.flat(), second)
  },
}
