import { z } from 'zod'
import {
  CONCEPT_TYPES,
  DUNGEON_RANGES as RANGES,
  ROOM_ROLES,
  WAY_TYPES,
} from '../../rules/dungeons/terms'
import { keyOf, longText, nameSchema, shortText, wholeNumber } from '../../rules/fields'
import { foeListSchema, foeNumberSchema } from '../combat/records'
import { belongsTo, defineKind, keysOf, recordSchema, refersTo, renamed } from '../core/kind'

const no = z.boolean().default(false)
const moment = z.int().min(0)
export const positionSchema = z.object({
  x: wholeNumber(RANGES.position),
  y: wholeNumber(RANGES.position),
})

const ruleFields = {
  turnMinutes: wholeNumber(RANGES.period).default(10),
  torchTurns: wholeNumber(RANGES.period).default(6),
  lanternTurns: wholeNumber(RANGES.period),
  wanderingChance: wholeNumber(RANGES.chanceInSix).default(1),
  checksEvery: wholeNumber(RANGES.period).default(2),
  /** 0 for never. */
  restsEvery: wholeNumber(RANGES.turns),
  lostChance: wholeNumber(RANGES.chanceInSix).default(2),
}

export const dungeonRules = defineKind({
  schema: recordSchema('dungeonRules', ruleFields),
  noun: 'set of dungeon rules',
  single: true,
  editable: keysOf(ruleFields),
  nameOf: () => 'the dungeon rules',
})

const sketchFields = { name: shortText, text: longText, readAloud: longText }

const conceptFields = {
  name: nameSchema,
  type: keyOf(CONCEPT_TYPES).default('oddity'),
  /** Simple, harmless or peaceable, so that it needs no introduction. */
  isBasic: no,
  lesson: longText,
  introductions: z
    .array(z.object({ ...sketchFields, detail: longText, showsMonster: no }))
    .max(10)
    .default([]),
  arena: z.object(sketchFields).prefault({}),
  bite: longText,
  stronger: longText,
  opposite: longText,
  /** By name: the campaign's own monster, or else the Library's. */
  monster: shortText,
  number: foeNumberSchema,
}

/** The GM's own, or the campaign's copy of a built-in one. */
export const concept = defineKind({
  schema: recordSchema('concept', conceptFields),
  noun: 'concept',
  editable: keysOf(conceptFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const dungeonFields = {
  name: nameSchema,
  placeId: refersTo('place').nullable().default(null),
  /** What the generator stocks it for. */
  partyLevel: wholeNumber(RANGES.partyLevel).default(1),
  notes: longText,
  /** A random table. */
  wandering: longText,
  /** The keys of findings that the GM has seen and accepts. */
  dismissed: z.array(z.string().max(300)).default([]),
}

export const dungeon = defineKind({
  schema: recordSchema('dungeon', { ...dungeonFields, seed: shortText }),
  noun: 'dungeon',
  editable: keysOf(dungeonFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: ({ name, dismissed }, copyName, newIds) => ({
    name: copyName ?? name,
    dismissed: dismissed.map((key) => key.replace(/\S+/g, (word) => newIds.get(word) ?? word)),
  }),
})

export const section = defineKind({
  schema: recordSchema('section', {
    dungeonId: belongsTo('dungeon'),
    name: nameSchema,
    /** Where it has fewer than two, its rooms' introductions make up the rest. */
    conceptIds: z.array(refersTo('concept')).max(2).default([]),
    /** In place of the dungeon's, unless it is empty. */
    wandering: longText,
  }),
  noun: 'section',
  editable: ['name', 'conceptIds', 'wandering'],
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const roomFields = {
  number: z.string().trim().min(1, 'Type a number.').max(6, 'A number is limited to 6 characters.'),
  ...sketchFields,
  sectionId: belongsTo('section').nullable().default(null),
  level: wholeNumber(RANGES.level).default(1),
  /** By hand, so that tidying leaves it alone. */
  isPlaced: no,
  isEntrance: no,
  isLit: no,
  role: keyOf(ROOM_ROLES).default('plain'),
  introducesId: refersTo('concept').nullable().default(null),
  usesIds: z.array(refersTo('concept')).max(20).default([]),
  detail: longText,
  twist: longText,
  foes: foeListSchema,
  /** As a list of gear is pasted. */
  treasure: longText,
  isSeen: no,
  isCleared: no,
  isLooted: no,
}

export const room = defineKind({
  schema: recordSchema('room', {
    dungeonId: belongsTo('dungeon'),
    ...roomFields,
    ...positionSchema.shape,
    /** By field, a mark of what the generator put there. A field that differs is the GM's. */
    rolled: z.record(z.string().max(20), z.int()).default({}),
  }),
  noun: 'room',
  editable: keysOf(roomFields),
  nameOf: ({ number, name }) => `${number} ${name}`.trim(),
  copyChanges: () => ({ isSeen: false, isCleared: false, isLooted: false }),
})

export const way = defineKind({
  schema: recordSchema('way', {
    dungeonId: belongsTo('dungeon'),
    fromId: belongsTo('room'),
    toId: belongsTo('room'),
    type: keyOf(WAY_TYPES).default('open'),
    /** Such as "up the ladder". */
    note: shortText,
    /** A secret way has been found, or a locked one opened. */
    isOpened: no,
  }),
  noun: 'way',
  editable: ['fromId', 'toId', 'type', 'note', 'isOpened'],
  nameOf: (_, dungeonName) => `in ${dungeonName}`,
  copyChanges: () => ({ isOpened: false }),
})

/** One group's dealings with one dungeon: where it is, and what it has learned. */
export const delve = defineKind({
  schema: recordSchema('delve', {
    dungeonId: belongsTo('dungeon'),
    groupId: belongsTo('group'),
    /** Where it really is. Null while it is outside. */
    roomId: refersTo('room').nullable(),
    cameFromId: refersTo('room').nullable(),
    mapperId: refersTo('character').nullable(),
    isFleeing: no,
    /** Set from a wrong turn until it knows its place again: where it meant to go. */
    lost: z.object({ meantId: refersTo('room').nullable() }).nullable(),
    /** The players' map, in the order that it was drawn. */
    mappedIds: z.array(refersTo('room')),
    markerId: refersTo('room').nullable(),
    metIds: z.array(refersTo('concept')),
    enteredAt: moment,
    checkedAt: moment,
    restedAt: moment,
    /** When the last turn that it spent was over. */
    actedUntil: moment,
    isTired: no,
    /** What has come, and has yet to be dealt with. No more is checked for meanwhile. */
    wanderer: z.object({ text: z.string(), at: moment }).nullable(),
  }),
  noun: 'exploration',
  editable: ['mapperId', 'isFleeing'],
  nameOf: (_, dungeonName) => `of ${dungeonName}`,
})

export const light = defineKind({
  schema: recordSchema('light', {
    holderId: belongsTo('character'),
    name: nameSchema,
    /** On the clock. Null while it is put out. */
    endsAt: moment.nullable(),
    /** What was left when it was last lit or put out, and what it had when new. */
    secondsLeft: moment,
    seconds: moment,
  }),
  noun: 'light',
  editable: ['holderId'],
  nameOf: ({ name }) => name,
})
