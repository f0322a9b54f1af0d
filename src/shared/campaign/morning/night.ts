import { z } from 'zod'
import { parseSpan } from '../../rules/calendar/span'
import { nameSchema, readableBy, wholeNumber } from '../../rules/fields'
import { gearSchema } from '../../rules/inventory/gear'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { setLevelSchema } from '../../rules/magic/spell'
import { CHARACTER_RANGES } from '../characters/terms'
import { idSchema } from '../core/kind'
import { lootSchema } from '../inventory/loot'
import { agreedPriceSchema } from '../inventory/records'
import { lineSchema } from '../log/records'
import { MOST_LINES, REPEATS } from './terms'

const listOf = <Line extends z.ZodType>(line: Line) =>
  z.array(line).max(MOST_LINES, `A box holds at most ${MOST_LINES} lines.`).default([])

const quantity = wholeNumber(GEAR_RANGES.quantity)

/** Things go by name, since they may be found or bought in the same night. */
const usedSchema = z.object({
  name: nameSchema,
  quantity: wholeNumber({ ...GEAR_RANGES.quantity, min: 0 }),
  holderId: idSchema.optional(),
})

const dealSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('set'),
    holderId: idSchema,
    schoolId: idSchema,
    level: setLevelSchema,
    quantity: wholeNumber(REPEATS),
    price: agreedPriceSchema,
  }),
  z.object({
    type: z.literal('goods'),
    holderId: idSchema,
    name: nameSchema,
    /** The Library's entry, if it has one. */
    gear: gearSchema.optional(),
    quantity,
    price: agreedPriceSchema,
  }),
  usedSchema.extend({ type: z.literal('sale'), quantity, price: agreedPriceSchema }),
])

const visitSchema = z.object({
  /** 0 is the day on which the night began. */
  day: z.int().min(0),
  marketId: idSchema.optional(),
  deals: listOf(dealSchema),
})

/** What happened in a night that was played on paper. */
export const nightSchema = z.object({
  /** Without one, it is a new session. */
  sessionId: idSchema.optional(),
  today: z.iso.date(),
  groupId: idSchema,
  span: readableBy(parseSpan).default('0d'),
  /** It slept out, even if it began in a town. */
  isCamping: z.boolean().default(false),
  roomIds: z.array(idSchema).default([]),
  /** These have been seen too. */
  clearedIds: z.array(idSchema).default([]),
  lootedIds: z.array(idSchema).default([]),
  health: listOf(
    z.object({
      characterId: idSchema,
      hp: wholeNumber(CHARACTER_RANGES.hp).optional(),
      strengthLost: wholeNumber(CHARACTER_RANGES.score).optional(),
      isDead: z.boolean().default(false),
    }),
  ),
  used: listOf(usedSchema),
  /** Its rations are among the things used, so none are eaten besides. */
  areMealsCounted: z.boolean().default(false),
  visits: listOf(visitSchema),
  castings: listOf(
    z.object({
      characterId: idSchema,
      spellId: idSchema,
      as: z.enum(['spell', 'ritual', 'tag']),
      times: wholeNumber(REPEATS).default(1),
    }),
  ),
  rites: listOf(
    z.object({
      characterId: idSchema,
      riteId: idSchema,
      /** Without one, it is where the party was. */
      placeId: idSchema.optional(),
      /** How many creatures each stretch of it brought. */
      rolls: z.array(wholeNumber(GEAR_RANGES.quantity)).max(REPEATS.max).default([]),
    }),
  ),
  loot: lootSchema.optional(),
  endsAt: z.union([z.object({ placeId: idSchema }), z.object({ roomId: idSchema })]).optional(),
  jots: listOf(lineSchema),
})

export type Night = z.output<typeof nightSchema>
export type NightDraft = z.input<typeof nightSchema>
export type Used = z.output<typeof usedSchema>
export type Deal = z.output<typeof dealSchema>
export type DealDraft = z.input<typeof dealSchema>
export type Visit = z.output<typeof visitSchema>
