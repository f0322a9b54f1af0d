import { computed, nextTick } from 'vue'
import { cadencesOf } from '@shared/rules/calendar/cadence'
import type { Calendar, Day } from '@shared/rules/calendar/calendar'
import { columnOf, daysOfMonth } from '@shared/rules/calendar/month-grid'
import { addWeeks } from '@shared/rules/calendar/span'
import { takeArrow } from '@renderer/ui/grid-keys'

/** The month that a day belongs to, with the festival days that follow it. */
export function useMonth(calendar: () => Calendar, serial: () => number) {
  const month = computed(() => cadencesOf(calendar()).months.periodAt(serial()))
  const from = computed(() => cadencesOf(calendar()).months.startOf(month.value))
  const to = computed(() => cadencesOf(calendar()).months.startOf(month.value + 1) - 1)
  const days = computed(() => daysOfMonth(calendar(), month.value))
  return { from, to, days }
}

/** A day outside the week gets a row to itself, so that no weekday is shifted. */
export function gridColumnOf(day: Day, weekdays: string[]): string | undefined {
  if (weekdays.length === 0) return undefined
  return String(columnOf(day, weekdays) ?? '1 / -1')
}

/** For a grid of days. The focus follows the selection, into another month too. */
export async function moveByArrow(
  event: KeyboardEvent,
  calendar: Calendar,
  selected: number,
  select: (serial: number) => void,
): Promise<void> {
  const grid = event.currentTarget as HTMLElement
  const arrow = takeArrow(event)
  if (!arrow) return
  select(addWeeks(calendar, selected, arrow.rows) + arrow.columns)
  await nextTick()
  grid.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus()
}
