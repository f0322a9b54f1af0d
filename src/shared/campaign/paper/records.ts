import { z } from 'zod'
import { keyOf } from '../../rules/fields'
import { defineKind, recordSchema } from '../core/kind'
import { HANDOUT_PARTS, PACKET_PARTS, PAPER_SIZES } from './terms'

function arrangementOf<Part extends string>(parts: Record<Part, string>, leftOut: NoInfer<Part>[]) {
  const some = z.array(keyOf(parts)).max(100)
  return z.object({ order: some, leftOut: some }).default({ order: [], leftOut })
}

/** It is the campaign's, so that the command line prints what the window does. */
export const printing = defineKind({
  schema: recordSchema('printing', {
    /** Null goes by the computer's locale. */
    size: z.enum(PAPER_SIZES).nullable().default(null),
    packet: arrangementOf(PACKET_PARTS, ['log']),
    handout: arrangementOf(HANDOUT_PARTS, []),
  }),
  noun: 'set of choices for printing',
  single: true,
  editable: ['size', 'packet', 'handout'],
  nameOf: () => 'the choices for printing',
})
