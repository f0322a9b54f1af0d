import { z } from 'zod'
import { routineOf, type Action, type Fighter } from '../../../rules/combat/fighter'
import { callForBlow, isSavedAgainst } from '../../../rules/combat/strike'
import { writePart } from '../../../rules/combat/writing'
import { nameSchema } from '../../../rules/fields'
import { refuse } from '../../../rules/refusal'
import { shorten } from '../../../rules/wording'
import { idSchema } from '../../core/kind'
import { afflictionsOf, swing, threatOf } from '../attacking'
import type { Bout } from '../bout'
import { defineFightCommand } from '../fight-command'
import { withSecondaries } from '../fighters'
import { warnIfHelpless, whyNotReady } from '../queries'
import { callSchema, targetsSchema } from '../records'
import { takeAction } from '../rounds'
import { withUse } from '../uses'

function spendUse(bout: Bout, id: string, action: Action): void {
  const creature = bout.combatant(id)
  if (creature.kind !== 'creature') return
  const why = whyNotReady(creature, action)
  if (why) bout.scene.warn(`${action.name}: ${why}.`)

  const { name, cost = 0, recharge, uses } = action
  if (cost === 0 && recharge === null && !uses) return
  bout.campaign.put({
    ...(uses ? withUse(creature, name) : creature),
    legendaryUsed: creature.legendaryUsed + cost,
    isSpent: creature.isSpent || recharge !== null,
  })
}

/** What is not a weapon takes the place of a whole round of attacks. */
function countAgainstTurn(bout: Bout, attacker: Fighter, action: Action): void {
  if (action.cost !== undefined) return
  const isWholeRound = action.count === 0 && action.origin.by !== 'weapon'
  takeAction(bout, attacker.id, isWholeRound ? Math.max(1, routineOf(attacker).length) : 1)
}

export const attack = defineFightCommand(
  z.object({
    attackerId: idSchema,
    /** Its place among the attacker's actions. */
    action: z.int().min(0),
    targetIds: targetsSchema,
    call: callSchema,
    secondaries: z.array(nameSchema).default([]),
  }),
  (bout, { attackerId, targetIds, call, ...args }) => {
    const attacker = bout.fighter(attackerId)
    const chosen = attacker.actions[args.action] ?? refuse(`${attacker.name} has no such attack.`)
    warnIfHelpless(bout.scene, bout.combatant(attackerId), attacker)
    countAgainstTurn(bout, attacker, chosen)
    spendUse(bout, attackerId, chosen)
    bout.changePlace(attackerId, { weapon: chosen.name, targetId: targetIds[0] })

    const action = withSecondaries(
      bout.campaign,
      bout.combatant(attackerId),
      chosen,
      args.secondaries,
    )
    const afflictions = afflictionsOf(bout, attackerId, action)
    if (isSavedAgainst(action)) {
      const { threat, parts } = threatOf(bout, action, afflictions, call.damage)
      bout.tell(`${attacker.name} uses ${action.name}`, parts.map(writePart).join(' + '))
      for (const id of targetIds) bout.ask({ ...threat, rollerId: bout.place(id).id })
    } else if (action.toHit === null && !action.damage && afflictions.length === 0) {
      bout.tell(`${attacker.name} uses ${action.name}`, shorten(action.text, 300))
    } else {
      targetIds.forEach((targetId, index) => {
        swing(bout, { attacker, action, targetId, call: callForBlow(call, index), afflictions })
      })
    }
    return `${attacker.name}’s ${chosen.name}`
  },
)
