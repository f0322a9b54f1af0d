import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { longText, shortText } from '../../rules/fields'
import { defineKind, keysOf, recordSchema, refersTo } from '../core/kind'
import { NEEDED_KINDS, SESSION_NUMBER, writeSession } from './terms'

const sessionFields = {
  number: z.int().min(SESSION_NUMBER.min).max(SESSION_NUMBER.max),
  title: shortText,
  /** The real date. */
  playedOn: z.iso.date().nullable().default(null),
  /** The game dates, which are null until it begins and ends. */
  from: dateSchema.nullable().default(null),
  to: dateSchema.nullable().default(null),
  /** What it may need, and so what its packet holds. */
  neededIds: z
    .array(refersTo(...NEEDED_KINDS, 'section'))
    .max(500)
    .default([]),
  prep: longText,
  recap: longText,
  /** The only part of it that is not the GM's secret. */
  playersRecap: longText,
}

export const session = defineKind({
  schema: recordSchema('session', {
    ...sessionFields,
    attendeeIds: z.array(refersTo('character')).default([]),
  }),
  noun: 'session',
  editable: keysOf(sessionFields),
  nameOf: writeSession,
})
