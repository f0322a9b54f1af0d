import { z } from 'zod'
import { gearSchema } from '../../rules/inventory/gear'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { COIN_COUNT } from '../../rules/inventory/money'
import { longText, nameSchema, shortText, wholeNumber } from '../../rules/fields'
import { setLevelSchema } from '../../rules/magic/spell'
import { belongsTo, defineKind, keysOf, recordSchema, refersTo, renamed } from '../core/kind'

export const purseSchema = z
  .record(
    z.string().max(4),
    z.int().min(0).max(COIN_COUNT.max, 'A purse holds at most 1,000,000,000 of a coin.'),
  )
  .default({})

/** For the lot. Given only when the GM names another than the rules'. */
export const agreedPriceSchema = z.int().min(0).max(1e12).optional()

const ownFields = {
  quantity: wholeNumber(GEAR_RANGES.quantity).default(1),
  /** Worn or wielded, rather than only carried. */
  worn: z.boolean().default(false),
  chargesUsed: wholeNumber(GEAR_RANGES.charges).default(0),
  /** These two are the GM's secret until it is identified. */
  trueName: shortText,
  trueNature: longText,
  /** What armour seems to give until then. Null if it gives what it seems to. */
  seemingBonus: gearSchema.shape.bonus.unwrap().nullable().default(null),
  /** For one, in the smallest coin. Null for loot. */
  paid: z.int().min(0).nullable().default(null),
}

export const item = defineKind({
  schema: recordSchema('item', {
    ...gearSchema.shape,
    ...ownFields,
    /** Set even inside a container, so that one look-up gives a whole inventory. */
    holderId: belongsTo('character', 'stash'),
    containerId: belongsTo('item').nullable().default(null),
    /** Set for ritual materials. */
    set: z
      .object({ schoolId: refersTo('school'), level: setLevelSchema })
      .nullable()
      .default(null),
  }),
  noun: 'item',
  editable: [...gearSchema.keyof().options, ...keysOf(ownFields)],
  nameOf: ({ name }) => name,
  copyChanges: () => ({}),
})

/** A cart goes with its group. Without one, it is things left at a place. */
export const stash = defineKind({
  schema: recordSchema('stash', {
    name: nameSchema,
    groupId: refersTo('group').nullable().default(null),
    placeId: refersTo('place').nullable().default(null),
    /** 0 is no limit. */
    capacity: wholeNumber(GEAR_RANGES.weight).default(0),
    coins: purseSchema,
  }),
  noun: 'cart or stash',
  editable: ['name', 'groupId', 'placeId', 'capacity'],
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})
