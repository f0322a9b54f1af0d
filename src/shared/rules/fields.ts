// The limits and messages that records and Library entries share.
import { z } from 'zod'
import { LONGEST_LINE, LONGEST_NAME, LONGEST_TEXT } from './limits'
import { attempt } from './refusal'
import type { Range } from './wording'

export const nameSchema = z
  .string()
  .trim()
  .min(1, 'Type a name.')
  .max(LONGEST_NAME, 'A name is limited to 200 characters.')

export const shortText = z
  .string()
  .trim()
  .max(LONGEST_LINE, 'This is limited to 200 characters.')
  .default('')
export const longText = z
  .string()
  .max(LONGEST_TEXT, 'This is limited to 100,000 characters.')
  .default('')

export function wholeNumber({ min, max }: Range) {
  return z.int().min(min).max(max)
}

/** Text that one of the rules' parsers must accept, with that parser's message if it does not. */
export function readableBy(parse: (text: string) => unknown) {
  return z
    .string()
    .trim()
    .superRefine((text, context) => {
      const reading = attempt(() => parse(text))
      if (!reading.ok) context.addIssue(reading.problem)
    })
}

/** One of the keys of a table of labels. */
export function keyOf<Key extends string>(labels: Record<Key, string>) {
  return z.enum(Object.keys(labels) as Key[])
}
