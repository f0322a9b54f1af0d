export const FURTHEST_YEAR = 999_999
/** Each month keeps a table of its whole leap cycle. This caps years × terms, over all months. */
export const MOST_LEAP_WORK = 200_000
export const LONGEST_JUMP_YEARS = 10_000
export const REPEAT_RANGE = { min: 1, max: 10_000 }
/** Of any one unit in the length of an event, or in a date typed as a span. */
export const MOST_UNITS = 100_000

export const LONGEST_CALENDAR_NAME = 100
export const MONTH_DAYS = { min: 0, max: 1_000 }
export const DAY_NUMBERS = { min: -1_000_000, max: 1_000_000 }
/** Hours in a day, minutes in an hour, or seconds in a minute. */
export const TIME_PARTS = { min: 1, max: 1_000 }
export const MOST = {
  months: 100,
  weekdays: 100,
  leapDays: 31,
  moons: 50,
  phases: 1_000,
  seasons: 100,
  eras: 1_000,
}
