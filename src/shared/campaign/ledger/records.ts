import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { setLevelSchema } from '../../rules/magic/spell'
import { shorten } from '../../rules/wording'
import { defineKind, idSchema, recordSchema } from '../core/kind'
import { item } from '../inventory/records'

/** Ids here are not references, and names are copies: the ledger remembers things that are gone. */
const party = { id: idSchema, name: z.string() }

const stockChangeSchema = z.object({
  marketId: idSchema,
  /** The period. */
  from: dateSchema,
  schoolId: idSchema,
  level: setLevelSchema,
  secondHand: z.boolean(),
  change: z.int(),
})
export type StockChange = z.output<typeof stockChangeSchema>

const wareSchema = z.object({
  shelfId: idSchema,
  period: z.int().nullable(),
  text: z.string(),
  change: z.int(),
})
export type WareChange = z.output<typeof wareSchema>

/** The item as it was, but with plain ids. */
const goodsSchema = z.object({
  ...item.schema.shape,
  holderId: idSchema,
  containerId: z.null(),
  set: z.object({ schoolId: idSchema, level: setLevelSchema }).nullable(),
})

export const entry = defineKind({
  schema: recordSchema('entry', {
    id: z.string().regex(/^entry-\d{10}$/),
    text: z.string().min(1),
    date: dateSchema,
    coins: z.array(z.object({ ...party, change: z.record(z.string(), z.int()) })),
    xp: z.array(z.object({ ...party, change: z.int() })),
    goods: z.array(z.object({ item: goodsSchema, change: z.int() })),
    stock: z.array(stockChangeSchema),
    wares: z.array(wareSchema),
    isReversed: z.boolean().default(false),
  }),
  noun: 'ledger entry',
  editable: ['text'],
  nameOf: ({ text }) => `“${shorten(text)}”`,
})
