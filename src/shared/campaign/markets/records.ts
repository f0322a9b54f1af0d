import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { parseSpan } from '../../rules/calendar/span'
import { LONGEST_NAME } from '../../rules/limits'
import { parseAmount } from '../../rules/markets/availability'
import { MARKET_KINDS, MARKET_RANGES, PERIODS_KEPT } from '../../rules/markets/terms'
import { readableBy, wholeNumber } from '../../rules/fields'
import { belongsTo, defineKind, idSchema, recordSchema } from '../core/kind'
import { marketName } from './naming'

const oddsSchema = z.object({
  baseChance: wholeNumber(MARKET_RANGES.baseChance),
  chancePerLevel: wholeNumber(MARKET_RANGES.chancePerLevel),
  amount: z.string(),
})

export const marketRules = defineKind({
  schema: recordSchema('marketRules', {
    setCost: wholeNumber(MARKET_RANGES.setCost),
    terms: z.record(
      z.enum(MARKET_KINDS),
      oddsSchema.extend({
        amount: readableBy(parseAmount),
        pricePercent: wholeNumber(MARKET_RANGES.pricePercent),
        tested: z.enum(['weekly', 'monthly']),
        lookTime: readableBy(parseSpan),
        lookPerLevel: z.boolean(),
      }),
    ),
  }),
  noun: 'table of markets',
  single: true,
  editable: ['setCost', 'terms'],
  nameOf: () => 'the table of markets',
})

/** One school in one period: what was rolled, and what is there now. */
const testSchema = z.object({
  school: idSchema,
  roll: wholeNumber(MARKET_RANGES.roll),
  amount: z.int().min(0),
  maxLevel: wholeNumber(MARKET_RANGES.level),
  sets: z.int().min(0),
  sold: z.int().optional(),
  /** Set if the GM made the test again, with the table as it stood then. */
  redone: z.object({ by: z.enum(['reroll', 'real dice']), odds: oddsSchema }).optional(),
})

const periodSchema = z.object({
  from: dateSchema,
  /** Kept so that editing the table leaves the arithmetic of past tests true. */
  odds: oddsSchema,
  tests: z.array(testSchema),
  /** Sets that the party sold here. */
  secondHand: z
    .array(z.object({ school: idSchema, level: z.int(), sets: z.int().min(0) }))
    .optional(),
})

export const marketNameSchema = z
  .string()
  .trim()
  .max(LONGEST_NAME, 'A name is limited to 200 characters.')

export const market = defineKind({
  schema: recordSchema('market', {
    placeId: belongsTo('place'),
    marketKind: z.enum(MARKET_KINDS),
    /** Empty when it goes by the name of its place. */
    name: marketNameSchema,
    /** Null when it is tested as its kind is. */
    intervalDays: wholeNumber(MARKET_RANGES.intervalDays).nullable(),
    /** The party has not heard of it. */
    secret: z.boolean().default(false),
    /** Oldest first. The last is the present stock. */
    periods: z.array(periodSchema).max(PERIODS_KEPT),
    /** The clock's reading when it went into the Trash, or markets were switched off. */
    idleSince: z.int().min(0).optional(),
  }),
  noun: 'market',
  editable: ['placeId', 'marketKind', 'name', 'intervalDays', 'secret'],
  nameOf: marketName,
  copyChanges: ({ name }, copyName) => ({ name: copyName ?? name, periods: [] }),
})

export type StockTest = z.output<typeof testSchema>
export type Period = z.output<typeof periodSchema>

export const search = defineKind({
  schema: recordSchema('search', {
    characterId: belongsTo('character'),
    marketId: belongsTo('market'),
    /** The period in which it began, whose rolls it gets. */
    from: dateSchema,
    startedAt: z.int().min(0),
    /** On the clock. Null once it is over, and its finds are waiting. */
    endsAt: z.int().min(0).nullable(),
    /** Real d100s, in the order of the schools. */
    rolls: z.array(wholeNumber(MARKET_RANGES.roll)).default([]),
  }),
  noun: 'search',
  editable: [],
  nameOf: (_, searcherName) => `by ${searcherName}`,
})
