import { z } from 'zod'
import { nameSchema } from '../fields'
import { LONGEST_LINE } from '../limits'
import { effectSchema } from './effect'
import { HIGHEST_LEVEL } from './schools'

const words = z.string().trim().max(LONGEST_LINE)

/** Of a set of materials, which no cantrip has. */
export const setLevelSchema = z.int().min(1).max(HIGHEST_LEVEL)

/** What a spell is, whether it stands in the Library or in a campaign. */
export const spellSchema = z.object({
  name: nameSchema,
  /** 0 is a cantrip. */
  level: z.int().min(0).max(HIGHEST_LEVEL),
  /** By name, as its source has them. Any one will do for a ritual. */
  schools: z.array(words).max(20).default([]),
  /** The classes whose list it is on, such as "Cleric". */
  lists: z.array(words).max(50).default([]),
  /** As written: "1 round", "1 action", "1 turn", "10 minutes", "8 hours". */
  castingTime: words.default('1 round'),
  range: words.default(''),
  duration: words.default(''),
  /** 5e's own ritual tag. */
  ritualTag: z.boolean().default(false),
  text: z.string().max(20_000).default(''),
  /** Null until someone has classified it. A guess from its text then stands in. */
  effect: effectSchema.nullable().default(null),
})

export type SpellFacts = z.output<typeof spellSchema>
export type SpellDraft = z.input<typeof spellSchema>

type Known = Pick<SpellFacts, 'level' | 'lists'>

/** Of two namesakes. A cleric's Light is not a magic-user's. */
export function isSameSpell({ level, lists }: Known, other: Known): boolean {
  const others = other.lists.map((list) => list.toLowerCase())
  if (level !== other.level) return false
  if (lists.length === 0 || others.length === 0) return true
  return lists.some((list) => others.includes(list.toLowerCase()))
}
