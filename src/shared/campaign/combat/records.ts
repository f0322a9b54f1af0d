import { z } from 'zod'
import { DECISIVE_LEVELS } from '../../rules/combat/fight-rules'
import { SIDES } from '../../rules/combat/fighter'
import { checkFoeNumber, MOST_COMBATANTS } from '../../rules/combat/foe-line'
import { diceOrNone, monsterSchema, numberOrNone } from '../../rules/combat/monster'
import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { keyOf, longText, nameSchema, readableBy, shortText, wholeNumber } from '../../rules/fields'
import { LATER_SAVES } from '../../rules/magic/effect-terms'
import { healthFields } from '../characters/records'
import {
  belongsTo,
  defineKind,
  idSchema,
  keysOf,
  recordSchema,
  refersTo,
  renamed,
} from '../core/kind'
import { COMBAT_RANGES, STAGES } from './terms'

const count = z.int().min(0)
export const edgeSchema = z.literal([1, 0, -1])
export const dcSchema = numberOrNone(MONSTER_RANGES.dc)
export const targetsSchema = z
  .array(idSchema)
  .min(1, 'Choose a target.')
  .transform((ids) => [...new Set(ids)])
export const calledSchema = z.object({ face: z.int().optional(), total: z.int().optional() })
export const callSchema = calledSchema
  .extend({
    further: z.array(calledSchema).optional(),
    edge: edgeSchema.optional(),
    damage: z.array(count.max(10_000)).optional(),
  })
  .default({})
export const foeNumberSchema = readableBy(checkFoeNumber).default('1')

export const foeListSchema = z
  .array(z.object({ monsterId: refersTo('monster'), number: foeNumberSchema }))
  .max(100)
  .default([])

const ruleFields = {
  decisiveCombat: keyOf(DECISIVE_LEVELS),
  hasDecisiveRests: z.boolean().default(true),
  decisiveMagic: keyOf(DECISIVE_LEVELS),
  bySides: z.boolean(),
  eachRound: z.boolean(),
  rollsHitPoints: z.boolean(),
  /** What a player calls out is the face of the die, and not the total. */
  takesRawDice: z.boolean().default(false),
  /** Otherwise the GM is asked for monsters' saves and recharges, as for a player's. */
  rollsForMonsters: z.boolean().default(true),
  roundSeconds: wholeNumber(COMBAT_RANGES.roundSeconds),
  surpriseChance: wholeNumber(COMBAT_RANGES.chanceInSix).default(2),
  usualMorale: wholeNumber(MONSTER_RANGES.morale).default(7),
}

export const combatRules = defineKind({
  schema: recordSchema('combatRules', ruleFields),
  noun: 'set of combat rules',
  single: true,
  editable: keysOf(ruleFields),
  nameOf: () => 'the combat rules',
})

/** The campaign's own copy, for its encounters and rites. */
export const monster = defineKind({
  schema: recordSchema('monster', monsterSchema.shape),
  noun: 'monster',
  editable: monsterSchema.keyof().options,
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const encounterFields = {
  name: nameSchema,
  foes: foeListSchema,
  /** Null goes by the house rules. */
  rollsHitPoints: z.boolean().nullable().default(null),
  /** As a list of gear is pasted. */
  loot: longText,
  notes: longText,
}

export const encounter = defineKind({
  schema: recordSchema('encounter', encounterFields),
  noun: 'encounter',
  editable: keysOf(encounterFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

/** One monster in a fight, with a stat block of its own. */
export const creature = defineKind({
  schema: recordSchema('creature', {
    fightId: belongsTo('fight'),
    bandId: refersTo('band').nullable().default(null),
    name: nameSchema,
    monster: monsterSchema,
    ...healthFields,
    /** All that recharges does so together, as a dragon's two breaths do. */
    isSpent: z.boolean().default(false),
    /** By the name of each action, spell or level of slot that has a limit. */
    used: z.array(z.object({ name: nameSchema, times: count })).default([]),
    legendaryUsed: count.default(0),
    resistancesUsed: count.default(0),
    /** It has been burnt, or the like, since its last turn began. */
    skipsRegeneration: z.boolean().default(false),
  }),
  noun: 'combatant',
  editable: ['name', 'monster', 'resistancesUsed', ...keysOf(healthFields)],
  nameOf: ({ name }) => name,
})

export const laterSaveSchema = z.object({
  against: nameSchema,
  dc: dcSchema,
  when: keyOf(LATER_SAVES).default('turnEnd'),
  onlyIf: shortText,
  isMagical: z.boolean().default(false),
})

const afflictionFields = {
  name: nameSchema,
  /** The spell or attack behind it. */
  cause: shortText,
  save: laterSaveSchema.nullable().default(null),
  /** Dice of STR that it loses on each turn of whoever drains it. */
  drain: diceOrNone,
}

export const condition = defineKind({
  schema: recordSchema('condition', {
    ...afflictionFields,
    bearerId: belongsTo('character', 'creature'),
    /** On the clock. Null until something ends it. */
    endsAt: count.nullable(),
    /** On whose turn it began. In a fight it ends, or drains, as that one's turn starts. */
    turnOfId: refersTo('character', 'creature').nullable(),
    /** The concentration that keeps it going. */
    heldById: belongsTo('condition').nullable(),
  }),
  noun: 'condition',
  editable: ['name'],
  nameOf: ({ name }) => name,
})

/** A condition that is yet to be given. */
const afflictionSchema = z.object({
  ...afflictionFields,
  seconds: count.nullable().default(null),
  byId: idSchema.nullable().default(null),
  heldById: idSchema.nullable().default(null),
})

/** A roll that someone owes. Its ids are plain, since it is dropped when what it names has gone. */
const promptSchema = z.object({
  type: z.enum(['threat', 'concentration', 'critical', 'later', 'death', 'drain', 'recharge']),
  rollerId: idSchema,
  cause: z.string().max(1_000),
  against: shortText,
  dc: dcSchema,
  edge: edgeSchema.default(0),
  /** No roll is left to make, but Legendary Resistance could still be spent. */
  hasFailed: z.boolean().default(false),
  conditionId: idSchema.nullable().default(null),
  stake: z
    .object({
      harms: z.array(z.object({ amount: count, type: shortText })),
      origin: z.object({
        by: z.enum(['weapon', 'spell', 'other']),
        isMagical: z.boolean(),
        name: shortText,
      }),
      halves: z.boolean(),
      ignoresArmour: z.boolean(),
    })
    .nullable()
    .default(null),
  /** What follows a failure. */
  afflictions: z.array(afflictionSchema).default([]),
})

const placeSchema = z.object({
  id: refersTo('character', 'creature'),
  side: z.enum(SIDES),
  initiative: z.int(),
  stage: z.enum(STAGES),
  /** Of its usual round, on its latest turn. */
  attacksMade: count.default(0),
  /** The name of a character's latest weapon, and whom anyone last went for. */
  weapon: shortText,
  targetId: idSchema.nullable().default(null),
})

export const fight = defineKind({
  schema: recordSchema('fight', {
    name: nameSchema,
    groupId: refersTo('group').nullable(),
    /** The rooms whose monsters are in it. */
    roomIds: z.array(refersTo('room')).default([]),
    round: z.int().min(1),
    order: z.array(placeSchema).max(MOST_COMBATANTS),
    turnId: refersTo('character', 'creature').nullable(),
    /** Nothing has happened yet this round, so new initiative still decides who starts. */
    isFresh: z.boolean(),
    prompts: z.array(promptSchema),
    /** The last number that each kind of monster was given. None is used twice. */
    numbered: z.array(z.object({ name: nameSchema, last: count })),
    /** Those who have joined since anyone last acted, whose numbers can still change. */
    newcomerIds: z.array(idSchema).default([]),
    moraleChecks: count,
    /** The XP of each monster that was beaten and then taken off the list. */
    banked: z.array(count),
    loot: longText,
    /** What the tracker last had to say. */
    news: z.object({ headline: z.string(), detail: z.string() }).nullable(),
  }),
  noun: 'fight',
  editable: ['name', 'loot'],
  nameOf: ({ name }) => name,
})

export type Affliction = z.output<typeof afflictionSchema>
export type Prompt = z.output<typeof promptSchema>
export type PlaceInOrder = z.output<typeof placeSchema>
