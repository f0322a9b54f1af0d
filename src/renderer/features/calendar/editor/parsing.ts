import { LONGEST_CALENDAR_NAME, MOST } from '@shared/rules/calendar/limits'
import { refuse } from '@shared/rules/refusal'
import { writeNumber, type Range } from '@shared/rules/wording'
import { someName } from '@renderer/ui/parsing'

export function calendarName(text: string): string {
  const name = someName(text)
  return name.length <= LONGEST_CALENDAR_NAME
    ? name
    : refuse(`A name is limited to ${LONGEST_CALENDAR_NAME} characters.`)
}

export function weekdayNames(text: string): string[] {
  const names = text.split(',').filter((name) => name.trim())
  if (names.length > MOST.weekdays) refuse(`A week is limited to ${MOST.weekdays} days.`)
  return names.map(calendarName)
}

export function decimalIn({ min, max }: Range): (text: string) => number {
  return (text) => {
    const value = /^\s*-?\d*\.?\d+\s*$/.test(text) ? Number(text) : NaN
    if (value >= min && value <= max) return value
    refuse(`Type a number from ${writeNumber(min)} to ${writeNumber(max)}.`)
  }
}

/** Shares are typed and shown as percentages. */
export function shareUpTo(percent: number): (text: string) => number {
  return (text) => decimalIn({ min: 0, max: percent })(text.replace('%', '')) / 100
}

export function writeShare(share: number): string {
  return `${Number((share * 100).toFixed(3))}%`
}
