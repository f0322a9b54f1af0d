// What the readers of calendars share. A month's id is its place in the file, from 0.
import { z } from 'zod'
import { validate } from '../../campaign/core/validation'
import { eventDraftSchema, type EventDraft } from '../../campaign/importing/calendars'
import { calendarFrom, type Calendar, type Day } from '../../rules/calendar/calendar'
import { modulo } from '../../rules/calendar/cycles'
import {
  calendarSchema,
  type CalendarDate,
  type CalendarDefinition,
} from '../../rules/calendar/definition'
import { FURTHEST_YEAR, LONGEST_CALENDAR_NAME } from '../../rules/calendar/limits'
import { asName } from '../../rules/limits'
import { attempt, refuse } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import { whole } from '../loose-json'
import type { Reading, Skipped } from '../reader'

export const year = whole.pipe(z.number().min(-FURTHEST_YEAR).max(FURTHEST_YEAR))

export const moonSchema = calendarSchema.shape.moons.unwrap().element

export type Timing = Pick<EventDraft, 'date'> &
  Partial<Pick<EventDraft, 'second' | 'lasts' | 'repeat' | 'until'>>

/** A calendar whose days can be counted, while the rest of it is read. */
export interface Drafting {
  calendar: Calendar
  today: Day
  skipped: Skipped[]
}

export function nameOr(name: string, fallback: string): string {
  return shorten(name || fallback, LONGEST_CALENDAR_NAME)
}

export function calendarWith(fields: z.input<typeof calendarSchema>): Calendar {
  if (fields.months.length === 0) refuse('That calendar has no months.')
  return calendarFrom(validate(calendarSchema, fields))
}

export function firstDayOf(calendar: Calendar, year: number): Day {
  return calendar.nearestDay({ year, month: 0, day: 1 })
}

/** The same calendar, with its running week turned so that a day falls on a weekday. */
export function withWeekdayOn(calendar: Calendar, serial: number, weekday: number): Calendar {
  const { definition } = calendar
  const counted = calendar.day(serial - 1).tally.runningWeekdays
  const firstWeekday = modulo(weekday - counted, definition.weekdays.length || 1)
  return calendarFrom({ ...definition, firstWeekday })
}

/** For eras and seasons, which the tools let begin on a day that the month lacks. */
export function startIn(calendar: Calendar, month: number, day: number) {
  if (!calendar.definition.months[month]) refuse('It begins in a month that does not exist.')
  return { month, day: Math.max(1, day) }
}

/** The era that was there before all the others. */
export function startingEra(name: string) {
  return { name, from: { year: -FURTHEST_YEAR, month: 0, day: 1 }, restartsYears: false }
}

export function eraFrom(
  { calendar, skipped }: Drafting,
  { year, month, day }: CalendarDate,
  { name, endsYear, restartsYears }: { name: string; endsYear: boolean; restartsYears: boolean },
) {
  const from = { year, ...startIn(calendar, month, day) }
  if (endsYear) {
    const reason = 'It cuts a year short. In Tallow that year runs to its end.'
    skipped.push({ where: `Era "${name}"`, reason })
  }
  return { name, from, restartsYears }
}

export function startDrafting(
  calendar: Calendar,
  date: CalendarDate,
  skipped: Skipped[],
): Drafting {
  const exact = attempt(() => calendar.dayOf(date))
  if (exact.ok) return { calendar, today: exact.value, skipped }
  skipped.push({ where: 'The current date', reason: `${exact.problem} The nearest day is used.` })
  return { calendar, today: calendar.nearestDay(date), skipped }
}

export function secondWithinDay({ calendar, skipped }: Drafting, second: number): number {
  if (second >= 0 && second < calendar.secondsPerDay) return Math.floor(second)
  skipped.push({ where: 'The current time', reason: 'The day has no such time. Midnight is used.' })
  return 0
}

export function secondAt(calendar: Calendar, time: { hour: number; minute: number }): number {
  return time.hour * calendar.secondsPerHour + time.minute * calendar.definition.secondsPerMinute
}

export function daylightOf(calendar: Calendar, sunrise: number, sunset: number): number {
  const share = (sunset - sunrise) / calendar.secondsPerDay
  // Both tools leave the times at zero when the GM has not set them.
  if (share === 0) return 0.5
  return share < 0 ? modulo(share, 1) : Math.min(share, 1)
}

/** One of theirs is several of ours where it takes several rules. */
export function eventsOf(
  { name, notes, secret = true }: { name: string; notes: string; secret?: boolean },
  timings: Timing[],
): EventDraft[] {
  if (timings.length === 0) refuse('It never happens in this calendar.')
  return timings.map((timing) =>
    validate(eventDraftSchema, {
      ...timing,
      name: asName(name || 'Unnamed event'),
      notes,
      secret,
    }),
  )
}

export function finish(
  { calendar, today, skipped }: Drafting,
  parts: Pick<CalendarDefinition, 'moons' | 'seasons' | 'eras'>,
  events: EventDraft[],
  second = 0,
): Reading {
  const definition = validate(calendarSchema, { ...calendar.definition, ...parts })
  if (Math.abs(today.date.year) > FURTHEST_YEAR) refuse('The current year is too far off.')
  return { drafts: { calendars: [{ definition, today: today.date, second, events }] }, skipped }
}

/** A campaign has one calendar, so the others in a file are only named. */
export function otherCalendars(names: string[]): Skipped[] {
  return names.map((name) => ({
    where: `Calendar "${nameOr(name, 'Unnamed')}"`,
    reason: 'A campaign has one calendar. To use this one, export it by itself.',
  }))
}
