import { z } from 'zod'
import { rolledPart } from '../../../rules/combat/damage'
import { diceOrNone } from '../../../rules/combat/monster'
import { DAMAGE_TYPES } from '../../../rules/combat/monster-terms'
import { wound } from '../../../rules/combat/wounds'
import { writePart, writeWound } from '../../../rules/combat/writing'
import { hasDice, parseDice } from '../../../rules/dice/notation'
import { nameSchema, readableBy, shortText } from '../../../rules/fields'
import { refuse } from '../../../rules/refusal'
import { joinDetails } from '../../../rules/wording'
import { CHARACTER_RANGES } from '../../characters/terms'
import type { Bout } from '../bout'
import { defineFightCommand } from '../fight-command'
import { healUp, suffer } from '../harming'
import { dcSchema, targetsSchema } from '../records'

const amountSchema = z.object({ ids: targetsSchema, amount: readableBy(parseDice) })

/** Dice are rolled once for all. What the GM types is not held to the game's least damage. */
function amountOf({ table }: Bout, amount: string, type = '') {
  const part = rolledPart({ ...table, rules: { ...table.rules, leastDamage: 0 } }, amount, type)
  if (part.amount > CHARACTER_RANGES.hp.max) refuse('An amount is limited to 10,000.')
  return { part, dice: hasDice(amount) && writePart(part) }
}

/** With no type it is the GM's word, and no defence counts. */
export const harm = defineFightCommand(
  amountSchema.extend({ damageType: shortText }),
  (bout, { ids, amount, damageType }) => {
    const { rules } = bout.table
    const { part, dice } = amountOf(bout, amount, damageType)
    const origin = damageType ? ({ by: 'other', isMagical: false, name: '' } as const) : undefined
    if (damageType && !DAMAGE_TYPES.some((known) => known === damageType))
      bout.scene.warn(`“${damageType}” is not one of the usual types of damage.`, 'Deal it')
    bout.change({ isFresh: false })
    for (const id of ids) {
      const target = bout.fighter(id)
      const result = wound(rules, target, { harms: [part], origin, ignoresArmour: true })
      const text = `${target.name} takes ${result.taken} ${damageType}`.trim()
      bout.tell(text, joinDetails(dice, writeWound(rules, target, result)))
      suffer(bout, target, result)
    }
    return `${part.amount} damage to ${bout.namesOf(ids)}`
  },
)

export const mend = defineFightCommand(
  amountSchema.extend({ isTemporary: z.boolean().default(false) }),
  (bout, { ids, amount, isTemporary }) => {
    const { part, dice } = amountOf(bout, amount)
    for (const id of ids) healUp(bout, id, part.amount, isTemporary, dice || '')
    return `${isTemporary ? 'Shield' : 'Heal'} ${bout.namesOf(ids)}`
  },
)

/** A trap, a blast, or anything else that calls for saves and is on no stat block. */
export const threaten = defineFightCommand(
  z.object({
    ids: targetsSchema,
    amount: diceOrNone,
    damageType: shortText,
    against: nameSchema,
    dc: dcSchema,
    halves: z.boolean(),
  }),
  (bout, { ids, amount, damageType, against, dc, halves }) => {
    const parts = amount ? [amountOf(bout, amount, damageType).part] : []
    const harms = parts.map(({ amount, type }) => ({ amount, type }))
    const origin = { by: 'other', isMagical: false, name: '' } as const
    const cause = `against ${parts.map(({ amount, type }) => `${amount} ${type || 'damage'}`).join() || 'a danger'}`
    bout.change({ isFresh: false })
    bout.tell(`${against} saves ${cause}`, parts.map(writePart).join())
    for (const id of ids) {
      const stake = { harms, origin, halves, ignoresArmour: false }
      bout.ask({ type: 'threat', rollerId: bout.place(id).id, cause, against, dc, stake })
    }
    return `Call for ${against} saves`
  },
)
