import { expect, test } from 'vitest'
import { nextTimesOf } from '../../campaign/calendar/events'
import { calendarOf } from '../../campaign/calendar/queries'
import { todayOf, writeMoment } from '../../campaign/clock/queries'
import { phaseOf } from '../../rules/calendar/moons'
import { writeDay } from '../../rules/calendar/writing'
import { expectToSurviveMangling, importJson } from '../mangled-json.fixture'

// Each has Frost (10 days), Feast (1, outside the week) and Thaw (12), and a week of three days.
const WEEK = ['Ash', 'Elm', 'Oak']
const MONTHS = [
  { name: 'Frost', type: 'month', length: 10 },
  { name: 'Feast', type: 'intercalary', length: '1' },
  { name: 'Thaw', type: 'month', length: 12, interval: 1, offset: 5 },
]
const is = (kind, ...values) => [kind, '0', values.map(String)]
const AND = ['&&']

const fantasy = (data = {}, yearData = {}) => ({
  name: 'Reckoning',
  dynamic_data: { year: 2, timespan: 0, day: 3, hour: '6', minute: null },
  static_data: {
    year_data: { first_day: 1, overflow: true, global_week: WEEK, timespans: MONTHS, ...yearData },
    moons: [{ name: 'Pale', cycle: 8, shift: 0, granularity: 4, cycle_rounding: 'floor' }],
    eras: [
      { name: 'Crown', date: { year: 900, timespan: 0, day: 1 }, settings: { restart: true } },
    ],
    seasons: {
      data: [
        { name: 'Cold', transition_length: 11 },
        { name: 'Warm', transition_length: 12 },
      ],
      global_settings: { season_offset: 2 },
    },
  },
  events: [{ name: 'Fair', description: '<p>On the <i>green</i></p>', data }],
})

const note = (name, repeats, startDate, more = {}) => ({
  name,
  pages: [{ text: { content: '<p>Bring salt</p>' } }],
  flags: { 'foundryvtt-simple-calendar': { noteData: { startDate, repeats, ...more } } },
})
const simple = (notes = []) => ({
  exportVersion: 2,
  notes: { a: notes },
  calendars: [
    {
      id: 'a',
      currentDate: { year: 2, month: 0, day: 2, seconds: 150 },
      leapYear: { rule: 'custom', customMod: 3, startingYear: 1 },
      time: { hoursInDay: 10, minutesInHour: 10, secondsInMinute: 10 },
      year: { yearZero: 2, firstWeekday: 1 },
      weekdays: WEEK.map((name) => ({ name })),
      months: [
        { name: 'Frost', numberOfDays: 10, numberOfLeapYearDays: 8 },
        { name: 'Feast', numberOfDays: 0, numberOfLeapYearDays: 1, intercalary: true },
        { name: 'Thaw', numberOfDays: 12, numberOfLeapYearDays: 13 },
      ],
      moons: [{ name: 'Pale', cycleLength: 8, firstNewMoon: { yearReset: 'leap-year', day: 1 } }],
      seasons: [
        { name: 'Warm', startingMonth: 2, startingDay: 0, sunriseTime: 0, sunsetTime: 700 },
      ],
    },
    { name: 'Elvish', months: [{ numberOfDays: 1 }] },
  ],
})

const calendarium = (event = {}) => ({
  name: 'Reckoning',
  current: { year: 2, month: 0, day: 3 },
  static: {
    months: MONTHS,
    weekdays: WEEK.map((name) => ({ name })),
    overflow: true,
    firstWeekDay: 1,
    leapDays: [{ timespan: 2, intercalary: true, after: 1, interval: [{ interval: 5 }] }],
    moons: [{ name: 'Pale', cycle: 8, offset: 1 }],
  },
  seasonal: { type: 'Dated', seasons: [{ name: 'Warm', month: 2, day: 1 }] },
  events: [{ name: 'Fair', ...event }],
})

function timesIn({ campaign }, most = 3) {
  const calendar = calendarOf(campaign)
  const days = campaign.ofKind('event').flatMap((each) => nextTimesOf(calendar, each, 0, most))
  const soonest = days.sort((a, b) => a - b).slice(0, most)
  return soonest.map((serial) => writeDay(calendar, calendar.day(serial))).join(', ')
}

function lengthsOf({ campaign }, month, years) {
  const calendar = calendarOf(campaign)
  const { id } = calendar.definition.months[month]
  return years.map((year) => calendar.page(year, id)?.days.length ?? 0)
}

// Year 1 has 23 days, of which 22 have a weekday, so year 2 begins on Elm, at epoch 23.
test.each([
  [[is('Date', 4, 2, 5)], '5 Thaw 4'],
  [[is('Month', 2), AND, is('Day', 5)], '5 Thaw 2, 5 Thaw 3, 5 Thaw 4'],
  [[is('Day', 4)], '4 Frost 2, 4 Thaw 2, 4 Frost 3'],
  [[is('Day', 12)], '12 Thaw 2, 12 Thaw 3, 12 Thaw 4'],
  [[is('Month', 1), AND, ['Year', '6', ['5', '1']]], 'Feast 1, Feast 6, Feast 11'],
  [[is('Month', 1), AND, ['Year', '4', ['6']], AND, ['Year', '3', ['8']]], 'Feast 7, Feast 8'],
  [[is('Weekday', 'Ash')], '3 Frost 2, 6 Frost 2, 9 Frost 2'],
  [
    [is('Weekday', 'Oak'), AND, ['Weekday', '8', ['2']], AND, is('Month', 2)],
    '4 Thaw 2, 6 Thaw 3, 5 Thaw 4',
  ],
  [[is('Moons', 0, 2)], '6 Frost 2, 3 Thaw 2, 11 Thaw 2'],
  [[['Epoch', '6', ['10', '4']]], '2 Frost 2, 1 Thaw 2, 11 Thaw 2'],
  [
    [is('Month', 0), AND, ['', [is('Day', 1), ['||'], is('Day', 7)]]],
    '1 Frost 2, 7 Frost 2, 1 Frost 3',
  ],
])('the conditions %j fall on %s', (conditions, times) => {
  expect(timesIn(importJson(fantasy({ conditions })))).toBe(times)
})

test.each([
  [{ conditions: [['Random', '0', ['50', '1']]] }, 'depends on chance'],
  [{ conditions: [is('Weekday', 'Ash'), AND, is('Day', 3)] }, 'the weekday and the day'],
  [{ conditions: [['!', [is('Day', 3)]]] }, 'combined'],
  [{ conditions: [is('Day', 40)] }, 'never happens'],
  [{ date: [2, 0, 11] }, 'has only 10 days'],
])('%j is skipped, with the reason', (data, reason) => {
  const { skipped, campaign } = importJson(fantasy(data))
  expect(skipped).toEqual([{ where: 'Event "Fair"', reason: expect.stringContaining(reason) }])
  expect(writeMoment(campaign)).toBe('Ash, 3 Frost 2, 06:00')
})

test.each([
  [{ interval: '!4,+6,2', offset: 1 }, [10, 10, 11, 10, 10, 11]],
  [{ interval: '2,3', offset: 4, cyclic_interval: true }, [10, 11, 11, 10, 10, 11]],
])('the leap day %j', (leapDay, lengths) => {
  const gm = importJson(fantasy({}, { leap_days: [{ timespan: 0, ...leapDay }] }))
  expect(lengthsOf(gm, 0, [1, 2, 3, 4, 5, 6])).toEqual(lengths)
})

test('a leap month, a moon with a phase for each day, and seasons by their lengths', () => {
  const file = fantasy({}, { timespans: [...MONTHS, { length: 1, interval: 50, offset: 3 }] })
  file.static_data.moons = [{ custom_phase: true, custom_cycle: '0,0,1,2,3' }]
  const gm = importJson(file)
  expect(lengthsOf(gm, 3, [3, 50, 53])).toEqual([1, 0, 1])
  const calendar = calendarOf(gm.campaign)
  const { moons, seasons } = calendar.definition
  const shapes = [25, 26, 27, 28, 29].map((epoch) => phaseOf(moons[0], calendar.day(epoch)).shape)
  expect(shapes).toEqual([0, 0, 0.25, 0.5, 0.75])
  const starts = seasons.map(({ from }) => writeDay(calendar, calendar.dayOf({ ...from, year: 2 })))
  expect(starts).toEqual(['3 Frost 2', '3 Thaw 2'])
})

test('importing again moves an event, and keeps what play has added', () => {
  const gm = importJson(fantasy({ date: [2, 2, 1], has_duration: true, duration: 3 }))
  const [event] = gm.campaign.ofKind('event')
  expect(event).toMatchObject({ lasts: '3 days', notes: 'On the *green*', secret: true })
  gm.campaign.put({ ...event, secret: false })
  gm.advance('2d')
  importJson(fantasy({ date: [2, 2, 6] }), gm)
  expect(gm.campaign.ofKind('event')).toMatchObject([{ id: event.id, secret: false }])
  expect([timesIn(gm), todayOf(gm.campaign).number]).toEqual(['6 Thaw 2', 5])
})

test('Simple Calendar’s months grow, shrink and appear in leap years', () => {
  const gm = importJson(simple())
  expect([0, 1, 2].flatMap((month) => lengthsOf(gm, month, [3, 4]))).toEqual([10, 8, 0, 1, 12, 13])
  expect(writeMoment(gm.campaign)).toBe('Ash, 3 Frost 2, 01:05')
  expect(calendarOf(gm.campaign).definition.seasons).toMatchObject([{ daylight: 0.7 }])
  expect(gm.skipped[0].where).toBe('Calendar "Elvish"')
})

test.each([
  [0, { year: 3, month: 2, day: 0 }, '1 Thaw 3'],
  [1, { year: 2, month: 0, day: 0 }, '1 Frost 2, 4 Frost 2, 7 Frost 2'],
  [2, { year: 2, month: 0, day: 4 }, '5 Frost 2, 5 Thaw 2, 5 Frost 3'],
  [3, { year: 4, month: 1, day: 0 }, 'Feast 4, Feast 7, Feast 10'],
])('a note that repeats by code %d from %j', (repeats, start, times) => {
  expect(timesIn(importJson(simple([note('Fair', repeats, start)])))).toBe(times)
})

test('a note keeps its hours and its pages', () => {
  const day = { year: 2, month: 0, day: 5 }
  const more = { allDay: false, endDate: { ...day, hour: 5 } }
  const { campaign } = importJson(simple([note('Watch', 0, { ...day, hour: 2 }, more)]))
  expect(campaign.ofKind('event')[0]).toMatchObject({
    second: 200,
    lasts: '3 hours',
    notes: 'Bring salt',
  })
})

test.each([
  [{ type: 'Date', date: { year: 5, month: 2, day: 2 } }, '2 Thaw 5', ''],
  [
    { type: 'Range', date: { year: 2, month: 0, day: 9 }, end: { year: 2, month: 2, day: 1 } },
    '9 Frost 2',
    '4 days',
  ],
  [
    { type: 'Recurring', date: { year: [3, 4], month: 2, day: [2, 4] } },
    '2 Thaw 3, 2 Thaw 4',
    '3 days',
  ],
  [{ type: 'Recurring', date: { year: [5, 6], month: 2, day: 3 } }, '3 Thaw 5, 3 Thaw 6', ''],
  [{ date: { year: null, month: null, day: 2 } }, '2 Frost 2, 2 Thaw 2, 2 Frost 3', ''],
])('Calendarium’s %j', (event, times, lasts) => {
  const gm = importJson(calendarium(event))
  expect([timesIn(gm), gm.campaign.ofKind('event')[0].lasts]).toEqual([times, lasts])
  expect(todayOf(gm.campaign).weekday.name).toBe('Elm')
})

const YEARLY = [is('Month', 0), AND, is('Day', 2), AND, ['Year', '6', ['2', '1']]]
const LEAP = { leap_days: [{ timespan: 0, interval: '4', offset: 1, intercalary: true, day: 2 }] }
test.each([
  ['Fantasy Calendar', fantasy({ conditions: YEARLY, has_duration: true, duration: 2 }, LEAP)],
  [
    'Simple Calendar',
    simple([note('Fair', 3, { year: 2, month: 0, day: 1, hour: 1 }, { allDay: false })]),
  ],
  [
    'Calendarium',
    calendarium({ type: 'Recurring', date: { year: [1, 9], month: 0, day: [1, 2] } }),
  ],
])('a mangled %s file imports or is refused', (_, file) => {
  expectToSurviveMangling(file)
})
