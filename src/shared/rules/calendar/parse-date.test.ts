import fc from 'fast-check'
import { expect, test } from 'vitest'
import { calendarFrom } from './calendar'
import { anyCalendar, SEED, testCalendar } from './calendar.fixture'
import { parseDate } from './parse-date'
import { CALENDAR_PRESETS } from './presets'
import { writeDate, writeDay, writeDayInFull } from './writing'

function read(text, definition = testCalendar(), looksAhead = false) {
  const calendar = calendarFrom(definition)
  const today = calendar.dayOf({ year: 1, month: SEED, day: 20 }).serial
  return writeDate(calendar, parseDate({ calendar, today, looksAhead }, text))
}

// Today is 20 Seed 1, a W1.
test.each([
  ['17 reap 1247', '17 Reap 1247'],
  ['REAP 17', '17 Reap 1'],
  ['the 17th of re, -40', '17 Reap -40'],
  ['reap 17, 1247', '17 Reap 1247'],
  ['reap 1247', '1 Reap 1247'],
  ['W3, 2 Sun 5', '2 Sun 5'],
  ['midfeast', 'Midfeast 1'],
  ['mid 9', 'Midfeast 9'],
  ['3', '3 Seed 1'],
  ['1247-3-17', '17 Sun 1247'],
  ['17/3/1247', '17 Sun 1247'],
  ['the 17th of the third month, 1247', '17 Sun 1247'],
  ['2nd of the 4th month', '2 Reap 1'],
  ['5 month 1, 9', '5 Frost 9'],
  ['tomorrow', '21 Seed 1'],
  ['+3w', '11 Sun 1'],
  ['3w', '11 Sun 1'],
  ['in 2 days', '22 Seed 1'],
  ['-1mo', '20 Frost 1'],
  ['a year ago', '20 Seed 0'],
  ['w3', '22 Seed 1'],
  ['next w1', '27 Seed 1'],
  ['last w7', '19 Seed 1'],
])('%s is %s', (text, date) => {
  expect(read(text)).toBe(date)
})

test.each([
  ['4 s', '"s" could be Seed or Sun.'],
  ['2/3', 'could be 2 Sun 1 or 3 Seed 1'],
  ['31 frost 5', 'There is no 31 Frost in 5: it has 30 days.'],
  ['reap 45', 'There is no 45 Reap'],
  ['1 reap 2 3', 'Cannot read'],
  ['1 reap 99999999999999999999', 'Type a whole number'],
  ['+99999999999999999999y', 'at most 100,000'],
  ['soon', 'Cannot read "soon" as a date. Type a date such as 20 Seed 1,'],
  ['', 'Type a date'],
])('"%s" is refused', (text, message) => {
  expect(() => read(text)).toThrow(message)
})

test('leap days, eras, and looking ahead', () => {
  const marches = CALENDAR_PRESETS.marches.definition
  expect(read('long noon 1248', marches)).toBe('32 Shearing 1248')
  expect(() => read('long noon 1247', marches)).toThrow('There is no Long Noon in 1247.')
  const eras = [{ name: 'New Age', from: { year: 100, month: 1, day: 1 }, restartsYears: true }]
  expect(read('2 sun 3 new age', testCalendar({ eras }))).toBe(
    read('2 sun 102', testCalendar({ eras })),
  )
  expect(read('3 frost', testCalendar(), true)).toBe('3 Frost 2')
})

test('whatever is written can be read back', () => {
  const presets = fc.constantFrom(...Object.values(CALENDAR_PRESETS).map((p) => p.definition))
  const serials = fc.integer({ min: -9_000, max: 900_000 })
  fc.assert(
    fc.property(fc.oneof(presets, anyCalendar), serials, (definition, serial) => {
      const calendar = calendarFrom(definition)
      const day = calendar.day(serial)
      // Two leap days of one month that have no names are written alike.
      fc.pre(day.page.days.filter(({ number }) => number === undefined).length < 2)
      fc.pre(day.page.month.leapDays.filter(({ numbered }) => !numbered).length < 2)
      for (const write of [writeDay, writeDayInFull]) {
        expect(parseDate({ calendar, today: 0 }, write(calendar, day))).toEqual(day.date)
      }
    }),
    { numRuns: 400 },
  )
})
