import { checkedPart } from '../../rules/combat/damage'
import { loseStrength } from '../../rules/combat/wounds'
import { writeChange, writePart } from '../../rules/combat/writing'
import { asName } from '../../rules/limits'
import { joinDetails } from '../../rules/wording'
import type { Bout } from './bout'
import { endCondition } from './conditions'
import { withHealth, type Condition } from './fighters'
import { fall } from './harming'
import { bringIn } from './joining'

export function askDrain(bout: Bout, { id, bearerId, turnOfId }: Condition): void {
  const isAsked = bout.fight.prompts.some(({ conditionId }) => conditionId === id)
  if (isAsked || !turnOfId || !bout.findPlace(bearerId)) return
  const cause = `to drain ${bout.combatant(bearerId).name}`
  bout.ask({ type: 'drain', rollerId: turnOfId, cause, conditionId: id })
}

/** A victim with no STR left rises as one of its drainer's kind. */
export function drain(bout: Bout, drainerId: string, condition: Condition, real?: number): void {
  const { campaign, table } = bout
  const drainer = bout.combatant(drainerId)
  const victim = bout.fighter(condition.bearerId)
  const part = checkedPart(table, condition.drain, real)
  const health = loseStrength(victim, part.amount)
  campaign.put(withHealth(bout.combatant(victim.id), health))
  const detail = joinDetails(writePart(part), writeChange(table.rules, victim, health))
  bout.tell(`${drainer.name} drains ${victim.name}`, detail)
  if (!health.isDead) return

  endCondition(campaign, condition)
  fall(bout, victim.id)
  if (drainer.kind !== 'creature') return
  const { monster } = drainer
  const arrival = { monster, count: 1, side: bout.place(drainerId).side, rollsHitPoints: false }
  for (const risen of bringIn(bout, arrival)) {
    campaign.put({ ...risen, name: asName(`${monster.name} (${victim.name})`) })
  }
  bout.tell(`${victim.name} rises as one of its kind`)
}
