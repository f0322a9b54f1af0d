import { attempt, refuse } from '../refusal'
import type { Calendar } from './calendar'
import { sunOn } from './daylight'
import { parseTime, secondsBetween, type Moment } from './moment'
import { parseDate } from './parse-date'
import { parseSpan, spanOfSeconds, type Span } from './span'

const BY_THE_SUN = new Map<string, 'rises' | 'sets'>([
  ['dawn', 'rises'],
  ['daybreak', 'rises'],
  ['morning', 'rises'],
  ['sunrise', 'rises'],
  ['dusk', 'sets'],
  ['evening', 'sets'],
  ['nightfall', 'sets'],
  ['sunset', 'sets'],
])
const TIME = [
  ...BY_THE_SUN.keys(),
  'noon|midday|midnight',
  String.raw`\d+(?::\d+)? ?[ap]m|\d+:\d+`,
].join('|')
const DATE_AND_TIME = new RegExp(`^(?:(?<date>.+?),? )??(?:at )?(?<time>${TIME})$`)
const TIME_AND_DATE = new RegExp(`^(?:at )?(?<time>${TIME}),? (?:on )?(?<date>.+)$`)
const LONGEST = 500

/** A time by the clock, or by that day's sun. */
export function parseTimeOn(calendar: Calendar, serial: number, text: string): number {
  const event = BY_THE_SUN.get(text.trim().toLowerCase())
  if (!event) return parseTime(calendar, text)
  const sun = sunOn(calendar, serial)
  if (sun.rises === 0 || sun.rises >= sun.sets) refuse('The sun neither rises nor sets that day.')
  return sun[event] - (sun[event] % calendar.definition.secondsPerMinute)
}

/** A time alone is the next such. A date alone keeps the time of day. */
function parseMoment(calendar: Calendar, now: Moment, typed: string): Moment {
  const { date, time } = (DATE_AND_TIME.exec(typed) ?? TIME_AND_DATE.exec(typed))?.groups ?? {
    date: typed,
  }
  const on = (day: number): Moment => ({
    day,
    second: time ? parseTimeOn(calendar, day, time) : now.second,
  })
  if (date === undefined) return on(now.day).second > now.second ? on(now.day) : on(now.day + 1)
  return on(calendar.dayOf(parseDate({ calendar, today: now.day, looksAhead: true }, date)).serial)
}

export function spanBetween(calendar: Calendar, now: Moment, then: Moment): Span {
  const seconds = secondsBetween(calendar, now, then)
  if (seconds < 0) refuse('That time has passed. Undo, or set the date, to go back.')
  return spanOfSeconds(calendar, seconds)
}

/** Reads a span, or what to wait for: `dusk`, `until noon tomorrow`, `next full moon`. */
export function parseWait(calendar: Calendar, now: Moment, text: string): Span {
  const span = attempt(() => parseSpan(text))
  if (span.ok) return span.value

  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ')
  const goal = typed.replace(/^(?:until|till|to) /, '')
  // A bare number has lost its unit, and is not a day of the month.
  if (typed.length > LONGEST || /^[-−]|^\d*$/.test(typed)) refuse(span.problem)
  const moment = attempt(() => parseMoment(calendar, now, goal))
  if (moment.ok) return spanBetween(calendar, now, moment.value)
  refuse(goal !== typed || /moon|:/.test(goal) ? moment.problem : span.problem)
}
