import { z } from 'zod'
import { parseSpan } from '../../rules/calendar/span'
import { monsterSchema } from '../../rules/combat/monster'
import { parseAmount } from '../../rules/markets/availability'
import { longText, nameSchema, readableBy, shortText } from '../../rules/fields'
import { belongsTo, defineKind, keysOf, recordSchema, refersTo, renamed } from '../core/kind'
import { NEED_CHECKS } from './terms'

const orNothing = (parse: (text: string) => unknown) =>
  readableBy((text) => text && parse(text)).default('')

/** Creatures of one kind that are somewhere in the world, with numbers of their own. */
export const band = defineKind({
  schema: recordSchema('band', {
    ...monsterSchema.shape,
    count: z.int().min(1),
    placeId: refersTo('place').nullable(),
    /** Whom they serve, or hunt if hostile. */
    characterId: refersTo('character').nullable(),
    hostile: z.boolean().default(false),
  }),
  noun: 'band of creatures',
  editable: [...monsterSchema.keyof().options, 'count', 'placeId', 'hostile'],
  nameOf: ({ name }) => name,
  copyChanges: () => ({}),
})

const riteFields = {
  name: nameSchema,
  /** The spell that it recasts. */
  spell: shortText,
  needs: z
    .array(
      z.object({
        text: nameSchema,
        check: z.enum(NEED_CHECKS).default('tick'),
        /** Words, between commas, of which one must be in the name of the item, site or phase. */
        words: shortText,
        usedUp: z.boolean().default(false),
      }),
    )
    .max(100)
    .default([]),
  /** One to a line, in order. */
  steps: longText,
  effect: longText,
  ending: longText,
  mishap: longText,
  takes: readableBy(parseSpan).default('10 minutes'),
  /** Empty if no timer ends it. */
  lasts: orNothing(parseSpan),
  /** Dice for how many creatures come. Empty if it summons none. */
  summons: orNothing(parseAmount),
  /** Null if the GM chooses each time. */
  monsterId: refersTo('monster').nullable().default(null),
  /** The most that the GM should name in place of those dice. */
  mostAtOnce: z.int().min(1).nullable().default(null),
  /** Multiplies their hit points and damage. */
  might: z.int().min(1).max(100).default(1),
  /** If set, it goes on, and each further stretch brings so many more, until a roll of 1 dries the site. */
  thenSummons: orNothing(parseAmount),
  mishapTurnsThem: z.boolean().default(false),
  /** Whether its creatures go when it ends. */
  endsThem: z.boolean().default(true),
}

export const rite = defineKind({
  schema: recordSchema('rite', riteFields),
  noun: 'rite',
  editable: keysOf(riteFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

/** One performance of a rite, for as long as it goes on or has effect. */
export const working = defineKind({
  schema: recordSchema('working', {
    riteId: belongsTo('rite'),
    characterId: belongsTo('character'),
    placeId: refersTo('place').nullable(),
    monsterId: refersTo('monster').nullable(),
    stage: z.enum(['performing', 'inEffect']),
    /** When the present stretch began and ends, on the clock. An effect may have no end. */
    since: z.int().min(0),
    dueAt: z.int().min(0).nullable(),
    /** A span that the GM gave in place of the rite's own. */
    lasts: orNothing(parseSpan),
    rolls: z.array(z.int()),
    /** What the GM's own dice showed, for the next roll. */
    realRoll: z.int().min(1).nullable(),
  }),
  noun: 'performance',
  editable: [],
  nameOf: (_, riteName) => `of ${riteName}`,
})

export type RiteDraft = Omit<z.input<typeof rite.schema>, 'id' | 'kind'>
