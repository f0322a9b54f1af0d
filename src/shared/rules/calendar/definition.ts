import { z } from 'zod'
import { wholeNumber } from '../fields'
import { faultsOf } from './faults'
import {
  DAY_NUMBERS,
  FURTHEST_YEAR,
  LONGEST_CALENDAR_NAME,
  MONTH_DAYS,
  MOST,
  TIME_PARTS,
} from './limits'

const name = z.string().trim().min(1).max(LONGEST_CALENDAR_NAME)
const weekdays = z.array(name).max(MOST.weekdays)

/** `month` is a month's id, which outlives renaming and reordering. `day` counts every day from 1. */
export const dateSchema = z.object({
  year: z.int().min(-FURTHEST_YEAR).max(FURTHEST_YEAR),
  month: z.int(),
  day: z.int().min(1),
})

/**
 * The first term that divides `year - offset` decides: the year counts, unless the term says `skip`.
 * Gregorian leap years are every 400, skip every 100, every 4.
 */
const yearRuleSchema = z
  .array(
    z.object({
      every: z.int().min(1),
      offset: z.int().default(0),
      skip: z.boolean().default(false),
    }),
  )
  .max(100)

const leapDaySchema = z.object({
  name: name.optional(),
  /** In a leap month this counts the month's occurrences, not years. */
  years: yearRuleSchema,
  /** The ordinary day that it follows: 0 puts it first, and none puts it last. */
  after: z.int().min(0).optional(),
  inWeek: z.boolean().default(true),
  numbered: z.boolean().default(true),
})

const monthSchema = z.object({
  id: z.int(),
  name,
  days: wholeNumber(MONTH_DAYS),
  /** Festival days stand between months, and belong to the monthly period before them. */
  festival: z.boolean().default(false),
  inWeek: z.boolean().default(true),
  /** Makes it a leap month. */
  years: yearRuleSchema.optional(),
  leapDays: z.array(leapDaySchema).max(MOST.leapDays).default([]),
  firstDayNumber: wholeNumber(DAY_NUMBERS).default(1),
  /** Either of these gives the month a week of its own, apart from one that runs on. */
  weekdays: weekdays.min(1).optional(),
  firstWeekday: z.int().min(0).optional(),
})

const moonSchema = z.object({
  name,
  cycleDays: z.number().min(1),
  /** A moment when it was new, in days from the first day of year 1. */
  newOnDay: z.number(),
  countsDaysOutsideWeek: z.boolean().default(true),
  /** `from` and `shape` are parts of the cycle: where the phase begins, and how it is drawn. */
  phases: z
    .array(z.object({ name, from: z.number().min(0).lt(1), shape: z.number().min(0).lt(1) }))
    .min(1)
    .max(MOST.phases),
})

const calendarFields = z.object({
  name,
  months: z.array(monthSchema).min(1).max(MOST.months),
  weekdays,
  weeksRestartEachMonth: z.boolean().default(false),
  /** Where in the week year 1 begins, from 0, when weeks run on. */
  firstWeekday: z.int().min(0).default(0),
  hasYearZero: z.boolean().default(true),
  hoursPerDay: wholeNumber(TIME_PARTS).default(24),
  minutesPerHour: wholeNumber(TIME_PARTS).default(60),
  secondsPerMinute: wholeNumber(TIME_PARTS).default(60),
  moons: z.array(moonSchema).max(MOST.moons).default([]),
  seasons: z
    .array(
      z.object({
        name,
        from: dateSchema.omit({ year: true }),
        /** The share of the day for which the sun is up. */
        daylight: z.number().min(0).max(1).default(0.5),
      }),
    )
    .max(MOST.seasons)
    .default([]),
  eras: z
    .array(z.object({ name, from: dateSchema, restartsYears: z.boolean().default(false) }))
    .max(MOST.eras)
    .default([]),
  /** Months that were removed. Old dates still name them, and fall at the end of `follows`. */
  formerMonths: z
    .array(z.object({ id: z.int(), name, isOneDay: z.boolean(), follows: z.int().nullable() }))
    .optional(),
})

export const calendarSchema = calendarFields.superRefine((definition, context) => {
  for (const fault of faultsOf(definition)) context.addIssue(fault)
})

export type CalendarDefinition = z.output<typeof calendarFields>
export type CalendarDate = z.output<typeof dateSchema>
export type Month = z.output<typeof monthSchema>
export type LeapDay = z.output<typeof leapDaySchema>
export type Moon = z.output<typeof moonSchema>
export type YearRule = z.output<typeof yearRuleSchema>
