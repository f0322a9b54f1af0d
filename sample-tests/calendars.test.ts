import { describe, expect, test } from 'vitest'
import { nextTimesOf } from '@shared/campaign/calendar/events'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { todayOf, writeMoment } from '@shared/campaign/clock/queries'
import { phaseOf } from '@shared/rules/calendar/moons'
import { writeDay, writeDayInFull } from '@shared/rules/calendar/writing'
import { expectedRows } from './expected.fixture'
import { importSample } from './samples.fixture'

function open(file) {
  const gm = importSample(`calendars/${file}`)
  const calendar = calendarOf(gm.campaign)
  const { months, moons } = calendar.definition
  const today = todayOf(gm.campaign)
  const day = (year, month, day) => calendar.dayOf({ year, month: months[month].id, day })
  const event = (name) => gm.campaign.ofKind('event').find((each) => each.name === name)
  return {
    ...gm,
    ...calendar.definition,
    calendar,
    today,
    later: calendar.day(today.serial + 1000),
    events: gm.campaign.ofKind('event'),
    day,
    event,
    moonOn: (day) => (moons[0] ? phaseOf(moons[0], day) : undefined),
    lengthOf: (year) => day(year + 1, 0, 1).serial - day(year, 0, 1).serial,
    timesOf: (name) =>
      nextTimesOf(calendar, event(name), -1e9, 2).map((n) => writeDay(calendar, calendar.day(n))),
  }
}

const write = ({ date, page, weekday }) =>
  `${date.day} ${page.month.name} ${date.year}, ${weekday?.name ?? 'no weekday'}`
const writePhase = (phase) => (phase ? `${Math.round(phase.shape * 24)}/24 (${phase.name})` : '-')

function expectNoDuplicates({ send, drafts, campaign, events }) {
  send('importDrafts', { drafts })
  expect(campaign.ofKind('event')).toEqual(events)
}

describe('Fantasy Calendar', () => {
  test.each(expectedRows('Fantasy Calendar'))('%s', (file, name, counts, year, ...facts) => {
    const [today, epoch, moon, later, laterMoon] = facts
    const it = open(file)
    expect([it.format, it.name]).toEqual(['fantasy-calendar', name])
    const found = [it.months, it.weekdays, it.moons, it.eras, [...it.events, ...it.skipped]]
    expect(found.map(({ length }) => length).join(' / ')).toBe(counts)
    expect([...new Set([2019, 2020].map(it.lengthOf))].join(' or ')).toBe(year)
    expect([write(it.today), write(it.later)]).toEqual([today, later])
    expect(it.today.serial - it.day(it.hasYearZero ? 0 : 1, 0, 1).serial).toBe(parseInt(epoch))
    expect([it.today, it.later].map(it.moonOn).map(writePhase)).toEqual([moon, laterMoon])
    expectNoDuplicates(it)
  })

  test('Gregorian', () => {
    const it = open('fantasy-calendar/gregorian-export.json')
    expect([2000, 2024, 1900, 2100].map(it.lengthOf)).toEqual([366, 366, 365, 365])
    expect(write(it.day(2000, 1, 29))).toBe('29 February 2000, Tuesday')
    expect(writePhase(it.moonOn(it.day(2022, 1, 16)))).toBe('12/24 (Full moon)')
    expect(writeMoment(it.campaign)).toMatch(/08:48$/)
  })

  test('Harptos', () => {
    const it = open('fantasy-calendar/harptos-custom-export.json')
    expect(it.months.filter(({ days, inWeek }) => days === 1 && !inWeek)).toHaveLength(5)
    expect([1496, 1498, 1500].map((year) => it.day(year, 9, 1).page.days.length)).toEqual([2, 1, 2])
    expect(it.day(1498, 2, 1).weekday.name).toBe('I')
    expect(it.events.filter(({ repeat }) => !repeat)).toHaveLength(60)
    expect(it.timesOf('Mending fences')).toEqual(['14 Eleint (The Fading) 1498'])
    expect(it.timesOf('Spring Equinox').join()).toMatch(/^19 Ches.* 1498,19 Ches.* 1499$/)
    expect(it.timesOf('Shieldmeet')).toEqual(['2 Midsummer 1500', '2 Midsummer 1504'])
  })

  test('Imperial', () => {
    const it = open('fantasy-calendar/imperial-export.json')
    expect([1, 2].map((day) => it.day(1135, 0, day).weekday?.name)).toEqual([undefined, 'Wonday'])
    const epochOf = ({ from }) => it.calendar.dayOf(from).serial - it.day(0, 0, 1).serial
    expect(it.eras.map(epochOf)).toEqual([365000, 407705, 412815])
  })
})

describe('Simple Calendar', () => {
  test.each(expectedRows('Simple Calendar'))('%s', (file, counts, year, ...facts) => {
    const [today, moon, later, laterMoon] = facts
    const it = open(`simple-calendar${file.includes('export') ? '-export' : ''}/${file}`)
    const festivals = it.months.filter(({ festival }) => festival)
    const others = [it.weekdays, it.moons, it.events].map(({ length }) => length).join(' / ')
    expect(`${it.months.length} (${festivals.length}) / ${others}`).toBe(counts)
    const [usual, leap, leapYear] = year.match(/\d+/g).map(Number)
    expect(it.lengthOf(it.today.date.year)).toBe(usual)
    if (leap) expect(it.lengthOf(leapYear)).toBe(leap)
    expect([write(it.today), write(it.later)]).toEqual([today, later])

    const told = it.skipped.map(({ reason }) => reason).join()
    const phases = [it.today, it.later].map((day) => it.moonOn(day)?.name ?? '-')
    expect(told.includes('reset')).toBe(moon.includes('†'))
    if (moon === 'no phases listed') expect(told).toContain('no phases')
    // Its cycle is 25 days, so 1,000 days later is the same phase, but for the tool's rounding.
    else if (file === 'warhammer.json') {
      expect([...phases, told]).toEqual([moon, moon, expect.stringContaining('rounding')])
    } else expect(phases).toEqual([moon, laterMoon].map((name) => name.replace(' †', '')))
    expectNoDuplicates(it)
  })

  test('day numbers, leap months and the letters after a year', () => {
    expect(open('simple-calendar/traveller-ic.json').day(1000, 1, 1).number).toBe(2)
    const harptos = open('simple-calendar/harptos.json')
    const { id } = harptos.months.find(({ name }) => name === 'Shieldmeet')
    const lengths = [1495, 1496].map((year) => harptos.calendar.page(year, id)?.days.length)
    expect(lengths).toEqual([undefined, 1])
    expect(harptos.timesOf('Midwinter')).toEqual(['Midwinter 1495 DR', 'Midwinter 1496 DR'])
    const it = open('simple-calendar-export/simple-calendar-export.json')
    expect(it.name).toBe('Throalic Calendar')
    expect(writeDayInFull(it.calendar, it.today)).toBe('Monday, 1 Borrum 1517 TH')
  })
})

test('Calendarium', () => {
  const it = open('calendarium/data.json')
  const found = [it.months, it.weekdays, it.moons, it.eras, it.events, it.skipped]
  expect(it.name).toBe('Calendar of Golarion')
  expect(found.map(({ length }) => length)).toEqual([12, 7, 1, 6, 58, 25])
  expect(it.events.filter(({ repeat }) => repeat)).toHaveLength(55)
  expect(it.timesOf('Twilight Hour')).toEqual(['1 Abadius 4695'])
  expect(it.event('Twilight Hour').notes).toMatch(/\[\[[^/]+\]\]$/)
  expect([4720, 4724, 4728].map(it.lengthOf)).toEqual([366, 365, 366])
  expect(write(it.today)).toBe('15 Abadius 4720, Wealday')
  expect(write(it.later)).toBe('11 Lamashan 4722, Toilday')
  expect(writePhase(it.moonOn(it.today))).toBe('18/24 (Last quarter)')
  expect(writePhase(it.moonOn(it.later))).toBe('15/24 (Waning gibbous)')
  expectNoDuplicates(it)
})
