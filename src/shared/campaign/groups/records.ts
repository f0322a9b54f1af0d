import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { keyOf, nameSchema, wholeNumber } from '../../rules/fields'
import { HIGHEST_LEVEL } from '../../rules/magic/schools'
import { TERRAINS } from '../../rules/world/terrain'
import { defineKind, idSchema, keysOf, recordSchema, refersTo, renamed } from '../core/kind'
import { purseSchema } from '../inventory/records'
import { PARTY_RANGES } from './terms'

export const group = defineKind({
  schema: recordSchema('group', {
    name: nameSchema,
    /** While it travels, where it set out from. */
    placeId: refersTo('place').nullable().default(null),
    coins: purseSchema,
    away: z
      .object({
        /** On the clock. */
        until: z.int().min(0),
        /** Set for a journey. */
        toPlaceId: refersTo('place').nullable(),
        road: z
          .object({
            startedAt: z.int().min(0),
            legs: z.array(z.object({ terrain: keyOf(TERRAINS), seconds: z.int().min(0) })),
            daysChecked: z.int().min(0),
            /** Real d6s, two to a day: for getting lost, and then for an encounter. */
            faces: z.array(z.int().min(1).max(6)).default([]),
            /** What the latest day brought, until it is dealt with. */
            encounter: z.object({ text: z.string(), at: z.int().min(0) }).nullable(),
          })
          .nullable()
          .default(null),
      })
      .nullable()
      .default(null),
    /** The groups that have joined it, whose deals it answers for. */
    mergedIds: z.array(idSchema).default([]),
    /** How deep it has looked in each market, and in which period. */
    known: z
      .array(
        z.object({
          marketId: refersTo('market'),
          from: dateSchema,
          level: z.int().min(0).max(HIGHEST_LEVEL),
        }),
      )
      .default([]),
  }),
  noun: 'group',
  editable: ['name', 'placeId'],
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: (original, copyName) => ({
    ...renamed(original, copyName),
    coins: {},
    mergedIds: [],
  }),
})

const switchedOn = z.boolean().default(true)
const fields = {
  loadScheme: z.enum(['usual', 'variant', 'slots']).default('usual'),
  loadLimits: z.array(wholeNumber(PARTY_RANGES.loadLimit)).max(10),
  /** Descending AC and THAC0 are this minus the ascending number. */
  descendsFrom: z.literal([19, 20]).default(19),
  sellPercent: wholeNumber(PARTY_RANGES.percent).default(50),
  retainerSharePercent: wholeNumber(PARTY_RANGES.percent).default(50),
  /** For a player character's day in a settlement, in the smallest coin. */
  livingCost: wholeNumber(GEAR_RANGES.cost),
  eatsRations: switchedOn,
  paysWages: switchedOn,
  paysLiving: switchedOn,
  heals: switchedOn,
}

export const partyRules = defineKind({
  schema: recordSchema('partyRules', fields),
  noun: 'set of party rules',
  single: true,
  editable: keysOf(fields),
  nameOf: () => 'the party rules',
})
