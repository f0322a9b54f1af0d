import { shorten } from './wording'

export const LONGEST_NAME = 200
/** Any other text of one line. */
export const LONGEST_LINE = 200
export const LONGEST_TEXT = 100_000
/** Leaves room for a number or a word after it. */
export const LONGEST_STEM = LONGEST_NAME - 10

export function asName(text: string): string {
  return shorten(text, LONGEST_NAME)
}

export function asLine(text: string): string {
  return shorten(text, LONGEST_LINE)
}

export function copyNameOf(name: string): string {
  return `${shorten(name, LONGEST_STEM)} (copy)`
}
