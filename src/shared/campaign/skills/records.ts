import { z } from 'zod'
import { nameSchema, shortText, wholeNumber } from '../../rules/fields'
import { defineKind, keysOf, recordSchema, renamed } from '../core/kind'
import { SKILL_NUMBER, TIMES_20_STANDS } from './terms'

const number = wholeNumber(SKILL_NUMBER)

export const skill = defineKind({
  schema: recordSchema('skill', { name: nameSchema, covers: shortText }),
  noun: 'skill',
  editable: ['name', 'covers'],
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: renamed,
})

const fields = {
  regular: number.default(10),
  challenging: number.default(15),
  hard: number.default(20),
  impossible: number.default(25),
  secondaryStart: number.default(3),
  pointsPerLevel: number.default(1),
  repeating20: z.boolean().default(false),
  times20Stands: wholeNumber(TIMES_20_STANDS).default(6),
}

export const skillRules = defineKind({
  schema: recordSchema('skillRules', {
    ...fields,
    /** The table of secondary skills. */
    pasts: z
      .array(z.object({ past: nameSchema, skillId: z.string(), trade: shortText }))
      .max(1_000)
      .default([]),
  }),
  noun: 'set of skill rules',
  single: true,
  editable: [...keysOf(fields), 'pasts'],
  nameOf: () => 'the skill rules',
})
