import { cadencesOf } from './cadence'
import type { Calendar, Day } from './calendar'

/** With the festival days that follow it. */
export function daysOfMonth(calendar: Calendar, month: number): Day[] {
  const { startOf } = cadencesOf(calendar).months
  const first = startOf(month)
  return Array.from({ length: startOf(month + 1) - first }, (_, index) =>
    calendar.day(first + index),
  )
}

export function weekdaysOver(days: Day[]): string[] {
  return days.some((day) => day.weekday) ? (days[0]?.page.weekdays ?? []) : []
}

/** From 1. Undefined for a day outside the week. */
export function columnOf(day: Day, weekdays: string[]): number | undefined {
  return day.weekday && weekdays.length > 0 ? (day.weekday.index % weekdays.length) + 1 : undefined
}
