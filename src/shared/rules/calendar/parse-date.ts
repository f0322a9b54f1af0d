import { attempt, refuse } from '../refusal'
import { exactly, shorten, writeCount } from '../wording'
import type { Calendar, Day, MonthPage } from './calendar'
import { namesIn, plain, splitAtName, type DateName } from './date-names'
import type { CalendarDate, Month } from './definition'
import { FURTHEST_YEAR } from './limits'
import { lunar } from './repeats'
import { momentAfter, multiplySpan, parseLength } from './span'
import { parseYear, writeDay, writeDayAndMonth } from './writing'

export interface DateContext {
  calendar: Calendar
  /** The serial that `tomorrow`, a weekday and a missing year count from. */
  today: number
  /** A date without a year that has passed this year means next year's. */
  looksAhead?: boolean
}

const DAYS_AWAY = new Map([
  ['yesterday', -1],
  ['today', 0],
  ['now', 0],
  ['tomorrow', 1],
])
/** After a month's name, a number from here on that is no day of it is a year. */
const LEAST_BARE_YEAR = 100
const MOST_DAYS_TO_A_WEEKDAY = 5_000

const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth'.split(
    ' ',
  )

function inDigits(ordinal: string): string | undefined {
  if (/^\d+$/.test(ordinal)) return ordinal
  return ORDINALS.includes(ordinal) ? String(ORDINALS.indexOf(ordinal) + 1) : undefined
}

function refuseAsUnread({ calendar, today }: DateContext, text: string): never {
  const cause = text.trim() ? `Cannot read "${shorten(text.trim())}" as a date. ` : ''
  refuse(`${cause}Type a date such as ${writeDay(calendar, calendar.day(today))}, tomorrow or +3w.`)
}

function bySpan({ calendar, today }: DateContext, span: string, sign: number): Day {
  const length = multiplySpan(parseLength(span), sign)
  return calendar.day(momentAfter(calendar, { day: today, second: 0 }, length).day)
}

function relative(context: DateContext, typed: string): Day | undefined {
  const away = DAYS_AWAY.get(typed)
  if (away !== undefined) return context.calendar.day(context.today + away)
  const [, ahead] = /^(?:\+|in (?=\d|an? ))(.*)/.exec(typed) ?? []
  if (ahead !== undefined) return bySpan(context, ahead, 1)
  const [, back] = /^(.*) ago$/.exec(typed) ?? /^-(\d+[a-z].*|\d+ [a-z]+)$/.exec(typed) ?? []
  if (back !== undefined) return bySpan(context, back, -1)
  const [, way, unit] = /^(next|last) (week|month|year)$/.exec(typed) ?? []
  return unit ? bySpan(context, `1 ${unit}`, way === 'next' ? 1 : -1) : undefined
}

function nextWeekday({ calendar, today }: DateContext, name: string, step: number): Day {
  for (let away = 1; away <= MOST_DAYS_TO_A_WEEKDAY; away++) {
    const day = calendar.day(today + away * step)
    if (day.weekday?.name === name) return day
  }
  refuse(`No ${name} is near.`)
}

/** `full moon`, `last new moon`, or with a moon's name, which several moons call for. */
function byMoon(context: DateContext, typed: string): Day | undefined {
  const { calendar, today } = context
  const [, way, rest = ''] = /^(?:(next|last) )?(.*)/.exec(typed) ?? []
  const phases = calendar.definition.moons.flatMap((moon) =>
    moon.phases.map((phase) => ({ moon, phase })),
  )
  const fitting = (words: string) =>
    phases.filter(({ moon, phase }) => {
      const [own, name] = [plain(moon.name), plain(phase.name).replace(/ moon$/, '')]
      return [`${name} moon`, `${name} ${own}`, `${own} ${name}`, `${name} moon ${own}`].includes(
        words,
      )
    })
  // "Last quarter moon" is a phase, and not the one before.
  const isPhase = fitting(typed).length > 0
  const [first, second] = fitting(isPhase ? typed : rest)
  if (!first) return undefined
  if (second && second.moon !== first.moon) {
    refuse(`Name the moon, as in "${first.phase.name.toLowerCase()} ${first.moon.name}".`)
  }

  const cycles = lunar(calendar, first.moon, first.phase.from)
  const isBack = way === 'last' && !isPhase
  return calendar.day(
    cycles.dayIn(isBack ? cycles.periodAt(today - 1) : cycles.periodAt(today) + 1),
  )
}

function pageOf(calendar: Calendar, month: Month, year: number): MonthPage {
  const page = calendar.page(parseYear(calendar, String(year)), month.id)
  return page ?? refuse(`There is no ${month.name} in ${year}.`)
}

function numbered({ days, month, year }: MonthPage, number: number | undefined): Day {
  const day = number === undefined ? days[0] : days.find((day) => day.number === exactly(number))
  const length = writeCount(days.length, 'day')
  return day ?? refuse(`There is no ${number} ${month.name} in ${year}: it has ${length}.`)
}

function inYear(context: DateContext, year: number | undefined, find: (year: number) => Day): Day {
  if (year !== undefined) return find(year)
  const { calendar, today, looksAhead } = context
  const thisYear = calendar.day(today).date.year
  const day = find(thisYear)
  return looksAhead && day.serial < today ? find(calendar.addYears(thisYear, 1)) : day
}

/** `1247-9-17`, `17/9/1247` or `17th of the ninth month`. Festivals are not counted among the months. */
function inFigures(context: DateContext, typed: string): Day | undefined {
  const { calendar, today } = context
  if (/^\d+$/.test(typed)) return numbered(calendar.day(today).page, Number(typed))
  const months = calendar.definition.months.filter((month) => !month.festival)
  function read(day?: string, place?: string, year?: string): Day {
    const month =
      months[exactly(Number(place)) - 1] ?? refuse(`There is no month ${Number(place)}.`)
    return inYear(context, year ? Number(year) : undefined, (year) =>
      numbered(pageOf(calendar, month, year), Number(day)),
    )
  }

  const counted = /^(\d+) (?:(\w+) month|month (\d+))(?: (-?\d+))?$/.exec(typed)
  const place = counted?.[3] ?? inDigits(counted?.[2] ?? '')
  if (counted && place) return read(counted[1], place, counted[4])

  const yearFirst = /^(-?\d+)-(\d+)-(\d+)$/.exec(typed)
  if (yearFirst) return read(yearFirst[3], yearFirst[2], yearFirst[1])
  const [, first, second, year] = /^(\d+)[/.](\d+)(?:[/.](-?\d+))?$/.exec(typed) ?? []
  if (!first) return undefined
  const monthFirst = attempt(() => read(second, first, year))
  const dayFirst = attempt(() => read(first, second, year))
  if (!dayFirst.ok) return monthFirst.ok ? monthFirst.value : refuse(dayFirst.problem)
  if (monthFirst.ok && first !== second) {
    const [one, other] = [dayFirst.value, monthFirst.value].map((day) => writeDay(calendar, day))
    refuse(`That could be ${one} or ${other}. Type the month's name.`)
  }
  return dayFirst.value
}

/** Turns a closing `3 Second Age` into the year that it stands for. */
function withoutEra(calendar: Calendar, typed: string): string {
  const eras = calendar.definition.eras.toSorted((a, b) => b.name.length - a.name.length)
  for (const era of eras.filter(({ name }) => typed.endsWith(` ${plain(name)}`))) {
    const [, rest, count] = /^(.* )(-?\d+) $/.exec(typed.slice(0, -plain(era.name).length)) ?? []
    if (!count) continue
    return rest + (era.restartsYears ? `${calendar.addYears(era.from.year, +count - 1)}` : count)
  }
  return typed
}

function dayCalled(context: DateContext, name: DateName, before: number[], after: number[]) {
  const { calendar } = context
  const { month, isLeapDay } = name
  if (!month) return before.length + after.length ? undefined : nextWeekday(context, name.text, 1)

  const [first = 0] = after
  const isOneDay = isLeapDay || (month.festival && month.days <= 1)
  const isPastItsDays = first >= month.firstDayNumber + month.days + month.leapDays.length
  const isBareYear = after.length === 1 && (isOneDay || (first >= LEAST_BARE_YEAR && isPastItsDays))
  const [number, year, spare] =
    before.length === 0 && isBareYear ? [undefined, first] : [...before, ...after]
  if (spare !== undefined || before.length > 1) return undefined

  return inYear(context, year, (year) => {
    const page = pageOf(calendar, month, year)
    if (!isLeapDay) return numbered(page, number)
    const leapDay = page.days.find((day) => (day.name ?? writeDayAndMonth(day)) === name.text)
    return leapDay ?? refuse(`There is no ${name.text} in ${year}.`)
  })
}

function named(context: DateContext, typed: string): Day | undefined {
  const names = namesIn(context.calendar)
  const weekdays = names.filter(({ month }) => !month)
  const [, way, rest = ''] = /^(next|last|this|on) (.*)/.exec(typed) ?? []
  const isAName = names.some(({ text }) => typed.startsWith(plain(text)))
  const weekday = way && !isAName ? splitAtName(weekdays, rest) : undefined
  if (weekday) return nextWeekday(context, weekday.name.text, way === 'last' ? -1 : 1)

  // A weekday before a date adds nothing to it.
  const opening = weekdays.find(({ text }) => typed.startsWith(`${plain(text)} `))
  const dated = names.filter(({ month }) => month)
  const found =
    (opening && splitAtName(dated, typed.slice(plain(opening.text).length + 1))) ??
    splitAtName(/ |^\d/.test(typed) && /\d/.test(typed) ? dated : names, typed)
  return found && dayCalled(context, found.name, found.before, found.after)
}

/** Reads `17 reap 1247`, `reaping 17`, `midfeast`, `1247-9-17`, `+3w`, `full moon` or a weekday. */
export function parseDate(context: DateContext, text: string): CalendarDate {
  const typed = withoutEra(context.calendar, plain(text))
  const day =
    relative(context, typed) ??
    inFigures(context, typed) ??
    byMoon(context, typed) ??
    named(context, typed)
  const bareSpan = day ? undefined : attempt(() => bySpan(context, typed, 1))
  const { date } = day ?? (bareSpan?.ok ? bareSpan.value : refuseAsUnread(context, text))
  if (Math.abs(date.year) > FURTHEST_YEAR) refuse('The calendar does not reach that far.')
  return date
}
