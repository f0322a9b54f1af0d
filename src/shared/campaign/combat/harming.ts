import type { Fighter } from '../../rules/combat/fighter'
import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { STOPS_REGENERATION } from '../../rules/combat/regeneration'
import { heal, risksCritical, shield, type Wound } from '../../rules/combat/wounds'
import { writeChange } from '../../rules/combat/writing'
import { joinDetails } from '../../rules/wording'
import type { Bout } from './bout'
import { breakConcentration, concentrationOf, endCondition } from './conditions'
import { conditionsOf, healthOf, withHealth, type Condition } from './fighters'
import type { Affliction } from './records'

const LEAST_CONCENTRATION_DC = 10

export function askLaterSave(bout: Bout, { id, bearerId, name, cause, save }: Condition): void {
  const isAsked = bout.fight.prompts.some(({ conditionId }) => conditionId === id)
  if (!save || isAsked) return
  const { against, dc, onlyIf } = save
  const edge = save.isMagical && bout.fighter(bearerId).resistsMagic ? 1 : 0
  const what = `to shake off ${cause || `being ${name}`}${onlyIf && `, only if ${onlyIf}`}`
  bout.ask({ type: 'later', rollerId: bearerId, cause: what, against, dc, edge, conditionId: id })
}

function testConcentration(bout: Bout, id: string, taken: number): void {
  const concentration = concentrationOf(bout.campaign, id)
  if (!concentration) return
  const against = bout.table.rules.concentrationSave
  if (!against) return breakConcentration(bout, id, 'hurt')
  const dc = Math.min(
    MONSTER_RANGES.dc.max,
    Math.max(LEAST_CONCENTRATION_DC, Math.floor(taken / 2)),
  )
  const cause = `to keep ${concentration.cause || 'concentrating'}`
  bout.ask({
    type: 'concentration',
    rollerId: id,
    cause,
    against,
    dc,
    conditionId: concentration.id,
  })
}

/** Whoever was draining others lets go when it falls or leaves. */
export function releaseVictimsOf({ campaign }: Bout, id: string): void {
  for (const condition of campaign.ofKind('condition')) {
    if (condition.drain && condition.turnOfId === id) endCondition(campaign, condition)
  }
}

export function fall(bout: Bout, id: string): void {
  breakConcentration(bout, id, 'down')
  releaseVictimsOf(bout, id)
}

/** Writes a wound down, with all that follows. `onCritical` comes with any Critical Damage. */
export function suffer(
  bout: Bout,
  before: Fighter,
  wound: Wound,
  onCritical: Affliction[] = [],
): void {
  const { id } = before
  const { health, taken } = wound
  if (taken === 0) return
  const hurt = withHealth(bout.combatant(id), health)
  const isStopped = hurt.kind === 'creature' && wound.notes.includes(STOPS_REGENERATION)
  bout.campaign.put(isStopped ? { ...hurt, skipsRegeneration: true } : hurt)
  if (bout.table.rules.isDown(health)) return fall(bout, id)
  if (risksCritical(before.health, health)) {
    const cause = 'against Critical Damage'
    bout.ask({ type: 'critical', rollerId: id, cause, against: 'STR', afflictions: onCritical })
  }
  testConcentration(bout, id, taken)
  for (const condition of conditionsOf(bout.campaign, id)) {
    const when = condition.save?.when
    if (when === 'hurt' || when === 'turnEndOrHurt') askLaterSave(bout, condition)
    if (condition.name === 'asleep') {
      endCondition(bout.campaign, condition)
      bout.tell(`${before.name} wakes`)
    }
  }
}

/** `how` is the dice, if there were any. */
export function healUp(
  bout: Bout,
  id: string,
  points: number,
  isTemporary: boolean,
  how: string,
): void {
  // By its true hit points, and not the none that a load may leave it in a fight.
  const before = { ...bout.fighter(id), health: healthOf(bout.combatant(id)) }
  if (before.health.isDead && !isTemporary) bout.scene.warn(`${before.name} is dead.`, 'Revive')
  const health = isTemporary ? shield(before, points) : heal(before, points)
  bout.campaign.put(withHealth(bout.combatant(id), health))
  const text = isTemporary
    ? `${before.name} has ${health.tempHp} temporary hp`
    : `${before.name} regains ${health.hp - before.health.hp} hp`
  bout.tell(text, joinDetails(how, writeChange(bout.table.rules, before, health)))
}
