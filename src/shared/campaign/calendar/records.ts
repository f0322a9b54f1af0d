import { z } from 'zod'
import { calendarSchema, dateSchema } from '../../rules/calendar/definition'
import { REPEAT_RANGE } from '../../rules/calendar/limits'
import { LAST, REPEAT_UNITS } from '../../rules/calendar/repeats'
import { parseLength } from '../../rules/calendar/span'
import { longText, nameSchema, readableBy, wholeNumber } from '../../rules/fields'
import { defineKind, keysOf, recordSchema, renamed } from '../core/kind'

export const calendar = defineKind({
  schema: recordSchema('calendar', { definition: calendarSchema }),
  noun: 'calendar',
  single: true,
  editable: [],
  nameOf: ({ definition }) => definition.name,
})

const every = wholeNumber(REPEAT_RANGE)
const place = z.int().min(0)

const repeatSchema = z.discriminatedUnion('by', [
  z.object({ by: z.enum(REPEAT_UNITS), every }),
  z.object({
    by: z.literal('weekday'),
    every,
    nth: z.union([z.literal(LAST), z.int().min(1)]),
    weekday: place,
  }),
  z.object({ by: z.literal('moon'), every, moon: place, phase: place }),
])

const eventFields = {
  name: nameSchema,
  /** The first time, or the day from which a weekday or a phase is waited for. */
  date: dateSchema,
  /** Null if it has no time of day. It then begins at midnight. */
  second: z.int().min(0).nullable().default(null),
  /** Empty if it is over on the day that it begins. */
  lasts: readableBy((text) => text === '' || parseLength(text)).default(''),
  repeat: repeatSchema.nullable().default(null),
  /** The last day on which a repeat may begin. */
  until: dateSchema.nullable().default(null),
  secret: z.boolean().default(true),
  halts: z.boolean().default(false),
  notes: longText,
}

export const event = defineKind({
  schema: recordSchema('event', eventFields),
  noun: 'event',
  editable: keysOf(eventFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})
