import { expect, test } from 'vitest'
import { calendarFrom } from './calendar'
import { FROST, testCalendar } from './calendar.fixture'
import { writeTime } from './moment'
import { evenPhases } from './moons'
import { parseWait } from './parse-moment'
import { addSpan } from './span'
import { writeDay } from './writing'

const moon = (name, cycleDays) => ({
  name,
  cycleDays,
  newOnDay: 0,
  countsDaysOutsideWeek: true,
  phases: evenPhases(),
})
const SUMMER = { name: 'Summer', from: { month: FROST, day: 1 }, daylight: 0.75 }

/** From 09:00 on 1 Frost 1, when a 16-day moon is new. */
function arrival(text, changes = {}) {
  const calendar = calendarFrom(
    testCalendar({ moons: [moon('Pale', 16)], seasons: [], ...changes }),
  )
  const now = { day: 0, second: 9 * 3_600 }
  const { day, second } = addSpan(calendar, now, parseWait(calendar, now, text))
  return `${writeDay(calendar, calendar.day(day))} ${writeTime(calendar, second)}`
}

// A phase lasts two days, so the full moon of age 8 begins at age 7.
test.each([
  ['3h', '1 Frost 1 12:00'],
  ['dusk', '1 Frost 1 18:00'],
  ['Until dawn', '2 Frost 1 06:00'],
  ['till 9:00', '2 Frost 1 09:00'],
  ['midnight', '2 Frost 1 00:00'],
  ['2 pm', '1 Frost 1 14:00'],
  ['tomorrow at noon', '2 Frost 1 12:00'],
  ['dawn on 4 seed', '4 Seed 1 06:00'],
  ['midfeast', 'Midfeast 1 09:00'],
  ['next full moon', '8 Frost 1 09:00'],
  ['until the new moon, at dusk', '16 Frost 1 18:00'],
  ['last quarter moon', '12 Frost 1 09:00'],
])('%s is %s', (text, moment) => {
  expect(arrival(text)).toBe(moment)
})

test('dusk follows the season, and one of two moons is named', () => {
  expect(arrival('dusk', { seasons: [SUMMER] })).toBe('1 Frost 1 21:00')
  const moons = [moon('Pale', 16), moon('The Red Eye', 32)]
  expect(arrival('full red eye', { moons })).toBe('15 Frost 1 09:00')
  expect(() => arrival('full moon', { moons })).toThrow('Name the moon, as in "full Pale".')
})

test.each([
  ['9', 'Type a number and a unit'],
  ['3m', 'minutes or months'],
  ['-2d', 'only moves forward'],
  ['until soon', 'Cannot read "soon" as a date'],
  ['25:00', 'Type a time from'],
  ['last full moon', 'That time has passed'],
])('%s is refused', (text, message) => {
  expect(() => arrival(text)).toThrow(message)
})
