import { z } from 'zod'
import { parseSpan } from '../../rules/calendar/span'
import { keyOf, longText, nameSchema, readableBy, shortText, wholeNumber } from '../../rules/fields'
import { STANDARD_PERILS, TERRAINS } from '../../rules/world/terrain'
import { belongsTo, defineKind, keysOf, recordSchema, refersTo, renamed } from '../core/kind'
import { QUEST_STATES, STANDINGS, TRUTHS, WORLD_RANGES } from './terms'

export const place = defineKind({
  schema: recordSchema('place', {
    name: nameSchema,
    /** The place that it lies in. */
    parentId: belongsTo('place').nullable().default(null),
    notes: longText,
    /** There is no lodging, so whoever stays eats rations. */
    wild: z.boolean().default(false),
    /** What a rite might need of it, such as "graveyard". */
    sites: shortText,
    /** The rites that have used it up. */
    dryFor: z.array(refersTo('rite')).default([]),
  }),
  noun: 'place',
  editable: ['name', 'parentId', 'notes', 'wild', 'sites', 'dryFor'],
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

/** It runs both ways. */
export const route = defineKind({
  schema: recordSchema('route', {
    fromId: belongsTo('place'),
    toId: belongsTo('place'),
    time: readableBy(parseSpan),
    terrain: keyOf(TERRAINS).default('road'),
  }).refine(({ fromId, toId }) => fromId !== toId, 'A route joins two different places.'),
  noun: 'route',
  editable: ['fromId', 'toId', 'time', 'terrain'],
  creatable: true,
  nameOf: (_, placeName) => `from ${placeName}`,
  copyChanges: () => ({}),
})

const perilsSchema = z.object({
  encounter: wholeNumber(WORLD_RANGES.encounter),
  lost: wholeNumber(WORLD_RANGES.lost),
})

export const travelRules = defineKind({
  schema: recordSchema('travelRules', {
    perils: z.record(keyOf(TERRAINS), perilsSchema).default(STANDARD_PERILS),
  }),
  noun: 'set of travel rules',
  single: true,
  editable: ['perils'],
  nameOf: () => 'the travel rules',
})

const somewhere = refersTo('place').nullable().default(null)
const moment = z.int().min(0)

const factionFields = {
  name: nameSchema,
  aim: shortText,
  standing: keyOf(STANDINGS).default('unaware'),
  placeId: somewhere,
  notes: longText,
}

export const faction = defineKind({
  schema: recordSchema('faction', factionFields),
  noun: 'faction',
  editable: keysOf(factionFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const schemeFields = {
  factionId: belongsTo('faction'),
  name: nameSchema,
  segments: wholeNumber(WORLD_RANGES.segments).default(6),
  filled: wholeNumber({ min: 0, max: WORLD_RANGES.segments.max }).default(0),
  /** Empty for one that only the GM ticks. */
  every: readableBy((text) => text && parseSpan(text)).default('1 week'),
  /** In 6, each time. */
  chance: wholeNumber(WORLD_RANGES.tickChance).default(6),
  outcome: shortText,
  /** Whether the campaign's clock stops when it is full. */
  halts: z.boolean().default(true),
}

/** A faction's clock, which goes by another name here so as not to be taken for the campaign's. */
export const scheme = defineKind({
  schema: recordSchema('scheme', { ...schemeFields, nextAt: moment.nullable().default(null) }),
  noun: 'faction clock',
  editable: keysOf(schemeFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const rumourFields = {
  /** As it is told. */
  name: nameSchema,
  truth: keyOf(TRUTHS).default('true'),
  isHeard: z.boolean().default(false),
  placeId: somewhere,
  notes: longText,
}

export const rumour = defineKind({
  schema: recordSchema('rumour', rumourFields),
  noun: 'rumour',
  editable: keysOf(rumourFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const questFields = {
  name: nameSchema,
  state: keyOf(QUEST_STATES).default('offered'),
  giverId: refersTo('character', 'faction').nullable().default(null),
  placeId: somewhere,
  reward: shortText,
  notes: longText,
}

export const quest = defineKind({
  schema: recordSchema('quest', {
    ...questFields,
    /** On the clock, so that it keeps its remaining time when the calendar changes. */
    dueAt: moment.nullable().default(null),
    isOverdue: z.boolean().default(false),
  }),
  noun: 'quest',
  editable: keysOf(questFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const projectFields = {
  name: nameSchema,
  characterId: refersTo('character').nullable().default(null),
  placeId: somewhere,
  outcome: shortText,
  notes: longText,
}

/** Work in downtime, which goes on whatever its maker is doing. */
export const project = defineKind({
  schema: recordSchema('project', {
    ...projectFields,
    startedAt: moment.default(0),
    /** Null until it is begun, and while it is paused. */
    dueAt: moment.nullable().default(null),
    /** What is left to do while it is paused. */
    secondsLeft: moment.default(0),
    isDone: z.boolean().default(false),
  }),
  noun: 'project',
  editable: keysOf(projectFields),
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: (original, copyName) => ({
    ...renamed(original, copyName),
    dueAt: null,
    secondsLeft: 0,
    isDone: false,
  }),
})
