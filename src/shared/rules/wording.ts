import { attempt, refuse } from './refusal'

/** Written out here because Intl's first use costs more than a whole command. */
export function writeNumber(value: number): string {
  const [whole = '', fraction] = String(value).split('.')
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',')
  return fraction ? `${grouped}.${fraction}` : grouped
}

export function writeSigned(value: number): string {
  return value < 0 ? String(value) : `+${value}`
}

export function writeCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${writeNumber(count)} ${count === 1 ? singular : plural}`
}

export function writeOrdinal(value: number): string {
  const isTeen = Math.floor(value / 10) % 10 === 1
  return `${value}${(!isTeen && ['th', 'st', 'nd', 'rd'][value % 10]) || 'th'}`
}

export function writeList(items: readonly string[]): string {
  if (items.length < 2) return items.join('')
  return `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`
}

/** Small print, without the parts that have nothing to say. */
export function joinDetails(...details: (string | false | null | undefined)[]): string {
  return details.filter(Boolean).join(' · ')
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** For Tallow's own nouns, none of which begins like “unit” or “hour”. */
export function withArticle(noun: string): string {
  return `${/^(?:[aeiou]|NPC)/i.test(noun) ? 'an' : 'a'} ${noun}`
}

export function shorten(text: string, length = 40): string {
  return text.length > length ? `${text.slice(0, length - 1).toWellFormed()}…` : text
}

/** The order of every list of names: "Room 2" comes before "Room 10". */
export function compareNames(first: string, second: string): number {
  collator ??= new Intl.Collator('en', { numeric: true })
  return collator.compare(first, second)
}
let collator: Intl.Collator | undefined

export function inNameOrder<Named extends { name: string }>(things: readonly Named[]): Named[] {
  return things.toSorted((a, b) => compareNames(a.name, b.name))
}

/** Digits as people type them, with or without thousands commas. For use inside a RegExp. */
export const DIGITS = String.raw`\d{1,3}(?:,\d{3})+(?!\d)|\d+`

export function valueOfDigits(digits: string): number {
  return Number(digits.replaceAll(',', ''))
}

/** Enough digits are rounded, and more still become Infinity. */
export function exactly(whole: number): number {
  return Number.isSafeInteger(whole) ? whole : refuse('That number is too large.')
}

export interface Range {
  min: number
  max: number
}

export function parseWholeNumber(text: string, { min, max }: Range): number {
  const typed = text.trim().replace('−', '-')
  const value = valueOfDigits(typed)
  if (!new RegExp(`^[+-]?(?:${DIGITS})$`).test(typed) || value < min || value > max) {
    refuse(`Type a whole number from ${writeNumber(min)} to ${writeNumber(max)}.`)
  }
  return value
}

export function writeDaysAway(days: number): string {
  if (Math.abs(days) <= 1) return ['yesterday', 'today', 'tomorrow'][days + 1] ?? ''
  return days > 0 ? `in ${writeCount(days, 'day')}` : `${writeCount(-days, 'day')} ago`
}

/** For a running total: `+3` and `-3` add and subtract, and a plain number replaces it. */
export function parseAdjusted(text: string, present: number, range: Range): number {
  const isChange = /^\s*[+\-−]/.test(text)
  const typed = attempt(() =>
    parseWholeNumber(text.replace(/(?<=[+\-−])\s+/, ''), { min: -range.max, max: range.max }),
  )
  const value = typed.ok ? typed.value + (isChange ? present : 0) : NaN
  if (value >= range.min && value <= range.max) return value
  refuse(
    `Type a whole number from ${writeNumber(range.min)} to ${writeNumber(range.max)}, or a change such as +3.`,
  )
}
