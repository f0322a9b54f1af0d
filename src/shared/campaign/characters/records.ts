import { z } from 'zod'
import { classSchema } from '../../rules/characters/class-rules'
import { DEATH_SAVES } from '../../rules/combat/fighter'
import { damageFields, defenceFields, listOf } from '../../rules/combat/monster'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { nameSchema, shortText, longText, wholeNumber } from '../../rules/fields'
import { LONGEST_NAME } from '../../rules/limits'
import { belongsTo, defineKind, keysOf, recordSchema, refersTo, renamed } from '../core/kind'
import { purseSchema } from '../inventory/records'
import { CHARACTER_RANGES as RANGES, REFILLS, ROLES, STANDINGS, STATUSES } from './terms'

const count = wholeNumber(RANGES.count)
const deathSaves = wholeNumber({ min: 0, max: DEATH_SAVES })

export const characterClass = defineKind({
  schema: recordSchema('class', {
    ...classSchema.shape,
    skillIds: z.array(refersTo('skill')).default([]),
  }),
  noun: 'class',
  editable: classSchema.keyof().options,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

/** What a fight changes, in a character and a monster alike. */
export const healthFields = {
  status: z.enum(STATUSES).default('alive'),
  hp: wholeNumber(RANGES.hp).default(1),
  maxHp: wholeNumber(RANGES.maxHp).default(1),
  tempHp: count.default(0),
  /** Points that have been lost until rest restores them. */
  abilitiesLost: z.record(z.string().max(10), wholeNumber(RANGES.score)).default({}),
  /** Into the Odd's Critical Damage. */
  isCritical: z.boolean().default(false),
  deathSaves: z
    .object({ successes: deathSaves, failures: deathSaves })
    .default({ successes: 0, failures: 0 }),
}

const characterFields = {
  name: nameSchema,
  role: z.enum(ROLES).default('player'),
  ...healthFields,
  ...defenceFields,
  player: shortText,
  /** Its player is not at the table, so it is left out of checks, fights and shares. */
  absent: z.boolean().default(false),
  groupId: refersTo('group').nullable().default(null),
  /** For an NPC: who they are in a line, where they are found, and whom they belong to. */
  about: shortText,
  placeId: refersTo('place').nullable().default(null),
  factionId: refersTo('faction').nullable().default(null),
  ancestry: shortText,
  abilities: z.record(z.string().max(10), wholeNumber(RANGES.score)).default({}),
  classes: z
    .array(
      z.object({
        classId: refersTo('class'),
        level: wholeNumber(RANGES.level),
        subclass: shortText,
        hitDiceSpent: count.default(0),
      }),
    )
    .max(20)
    .default([]),
  xp: wholeNumber(RANGES.xp).default(0),
  /** Null for the base game's usual. */
  speed: count.nullable().default(null),
  /** What an animal can carry. Null goes by the load rules. */
  capacity: wholeNumber(GEAR_RANGES.weight).nullable().default(null),
  /** For a day, in the smallest coin. */
  wage: wholeNumber(GEAR_RANGES.cost).default(0),
  languages: longText,
  proficiencies: longText,
  feats: longText,
  /** By a damage-roll feat's name: what it does instead under Decisive Combat. */
  featRulings: listOf(z.object({ name: nameSchema, ruling: shortText })),
  secondaries: listOf(
    z.object({ name: nameSchema, ...damageFields, isAlways: z.boolean().default(false) }),
  ),
  notes: longText,
  /** By a figure's key. Null has been taken back. */
  overrides: z.record(z.string().max(300), wholeNumber(RANGES.override).nullable()).default({}),
  /** The base game's own skills, by name: 1 is proficient, and 2 expert. */
  training: z.record(z.string().max(LONGEST_NAME), z.int().min(0).max(2)).default({}),
  spells: z
    .array(z.object({ spellId: refersTo('spell'), prepared: count, spent: count }))
    .default([]),
  /** By the key of a row of slots. */
  slotsSpent: z.record(z.string().max(20), count).default({}),
  counters: z
    .array(z.object({ name: nameSchema, max: count, used: count, refill: z.enum(REFILLS) }))
    .default([]),
  memberships: z
    .array(z.object({ marketId: refersTo('market'), standing: z.enum(STANDINGS) }))
    .default([]),
  riteIds: z.array(refersTo('rite')).default([]),
}

export const character = defineKind({
  schema: recordSchema('character', {
    ...characterFields,
    coins: purseSchema,
    /** On the clock: days of recovery count from the last wound, spell or long rest. */
    restingSince: z.int().min(0).default(0),
    lastLongRest: z.int().min(0).nullable().default(null),
    skills: z
      .array(
        z.object({
          skillId: refersTo('skill'),
          trade: shortText,
          points: count,
          secondary: z.boolean(),
        }),
      )
      .default([]),
  }),
  noun: 'character',
  editable: keysOf(characterFields),
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

/** Small, and apart from its character so that an edit to a sheet never copies it. */
export const portrait = defineKind({
  schema: recordSchema('portrait', {
    characterId: belongsTo('character'),
    /** A WebP thumbnail, in base 64. */
    image: z.base64().max(500_000),
  }),
  noun: 'portrait',
  editable: ['characterId', 'image'],
  creatable: true,
  nameOf: (_, characterName) => `of ${characterName}`,
  copyChanges: () => ({}),
})
