import { happeningsBetween, happeningsByDay } from '../../campaign/calendar/agenda'
import { withMarketsFolded } from '../../campaign/calendar/coming'
import { calendarOf } from '../../campaign/calendar/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { weatherOn } from '../../campaign/weather/queries'
import { cadencesOf } from '../../rules/calendar/cadence'
import type { Day } from '../../rules/calendar/calendar'
import { columnOf, daysOfMonth, weekdaysOver } from '../../rules/calendar/month-grid'
import { phaseOf } from '../../rules/calendar/moons'
import { seasonOf, writeDayAndMonth, writeYear } from '../../rules/calendar/writing'
import { SKIES } from '../../rules/weather/weather'
import { flow, headed, table, type Block, type MonthDay } from './blocks'

const MOST_IN_A_DAY = 3

function gridOf(days: Day[], fill: (day: Day) => Pick<MonthDay, 'moons' | 'notes'>) {
  const weekdays = weekdaysOver(days)
  return {
    weekdays,
    days: days.map((day) => {
      const column = columnOf(day, weekdays)
      const isPlain = day.page === days[0]?.page && day.number !== undefined
      return { label: isPlain ? String(day.number) : writeDayAndMonth(day), column, ...fill(day) }
    }),
  }
}

export function monthSheetOf(campaign: CampaignView, serial: number): Block[] {
  const calendar = calendarOf(campaign)
  const days = daysOfMonth(calendar, cadencesOf(calendar).months.periodAt(serial))
  const [first = calendar.day(serial), last = first] = [days[0], days.at(-1)]
  const byDay = happeningsByDay(happeningsBetween(campaign, first.serial, last.serial), last.serial)
  const newsOf = (day: Day) =>
    withMarketsFolded(byDay.get(day.serial) ?? []).map(({ text }) => text)

  const grid = gridOf(days, (day) => {
    const { sky, celsius } = weatherOn(campaign, day.serial)
    const news = newsOf(day)
    const shown = news.length > MOST_IN_A_DAY ? [`${news.length} things, below`] : news
    const moons = calendar.definition.moons.map((moon) => phaseOf(moon, day).shape)
    return { moons, notes: [`${SKIES[sky]}, ${celsius}°`, ...shown] }
  })
  const busy = days.filter((day) => newsOf(day).length > MOST_IN_A_DAY)
  const name = `${first.page.month.name} ${writeYear(calendar, first)}`
  return [
    { type: 'title', over: '', text: name, facts: [seasonOf(calendar, first) ?? ''] },
    { type: 'month', name: '', ...grid },
    ...table(
      [{ heading: '', width: 26 }, ''],
      busy.map((day) => [writeDayAndMonth(day), newsOf(day).join('; ')]),
    ),
  ]
}

export function yearSheetOf(campaign: CampaignView, serial: number): Block[] {
  const calendar = calendarOf(campaign)
  const { year } = calendar.day(serial).date
  const { periodAt, startOf } = cadencesOf(calendar).months
  let month = periodAt(serial)
  while (calendar.day(startOf(month - 1)).date.year === year) month--
  const months: Day[][] = []
  for (; calendar.day(startOf(month)).date.year === year; month++)
    months.push(daysOfMonth(calendar, month))

  const all = months.flat()
  const events = happeningsBetween(
    campaign,
    all[0]?.serial ?? serial,
    all.at(-1)?.serial ?? serial,
  ).filter(({ type }) => type === 'event')
  const busy = new Set(events.map((event) => event.serial))
  const grids = months.map((days): Block => ({
    type: 'month',
    name: days[0]?.page.month.name ?? '',
    isSmall: true,
    ...gridOf(days, (day) => ({ moons: [], notes: busy.has(day.serial) ? [''] : [] })),
  }))
  const inARow = calendar.definition.weekdays.length > 8 ? 2 : 3
  const rows = Array.from({ length: Math.ceil(grids.length / inARow) }, (_, row): Block => ({
    type: 'across',
    stacks: Array.from({ length: inARow }, (_, place) =>
      grids.slice(row * inARow + place, row * inARow + place + 1),
    ),
  }))
  const list = [...Map.groupBy(events, ({ text }) => text)].map(([text, times]): Block => ({
    type: 'entry',
    title: '',
    lines: [[text, times.map((time) => writeDayAndMonth(calendar.day(time.serial))).join(', ')]],
  }))
  return [
    { type: 'title', over: '', text: writeYear(calendar, calendar.day(serial)), facts: [] },
    ...rows,
    ...headed('Events', flow(list), 'their days are ringed'),
  ]
}
