import { z } from 'zod'
import { nameSchema } from '../fields'
import { LONGEST_NAME } from '../limits'

const small = z.int().min(0).max(1_000)

const levelSchema = z.object({
  /** Needed to reach this level. */
  xp: z.int().min(0).max(1_000_000_000),
  /** Old-school classes stop gaining hit dice, and gain this many hit points instead. */
  fixedHp: small.nullable().default(null),
  /** The attack bonus; in 5e, the proficiency bonus. */
  bonus: small,
  /** Old-school: death, wands, paralysis, breath and spells. */
  saves: z.array(small).max(5).default([]),
  /** Spells a day, from level 1 up. Pact slots stand at their level, with zeros below. */
  slots: z.array(small).max(9).default([]),
  /** The chance in percent of each of the class's talents. */
  talents: z.array(small).max(20).default([]),
  /** What is gained at this level. */
  features: z.string().max(1_000).default(''),
})

/** A class, in any base game. */
export const classSchema = z.object({
  name: nameSchema,
  hitDie: z.int().min(1).max(100),
  /** Old-school prime requisites, or 5e saving throw proficiencies: "STR", "DEX" and so on. */
  keyAbilities: z.array(z.string().max(10)).max(6).default([]),
  /** How two prime requisites adjust XP. One alone follows the usual table. */
  xpBonuses: z
    .array(z.object({ percent: small, needs: z.record(z.string().max(10), small) }))
    .max(10)
    .default([]),
  /** How much its levels count when several classes' slots are combined. Pact slots stay apart. */
  casting: z.enum(['none', 'full', 'half', 'third', 'pact']).default('none'),
  castingAbility: z.string().max(10).default(''),
  /** The ids of its class skills. */
  skillIds: z.array(z.string()).max(100).default([]),
  /** Old-school abilities with a percent chance, such as a thief's. */
  talentNames: z.array(z.string().max(LONGEST_NAME)).max(20).default([]),
  languages: z.string().max(1_000).default(''),
  proficiencies: z.string().max(1_000).default(''),
  levels: z.array(levelSchema).min(1).max(100),
})

export type ClassRules = z.output<typeof classSchema>
export type ClassDraft = z.input<typeof classSchema>
export type ClassLevel = z.output<typeof levelSchema>
