import { afterDefences, type Harm } from './defences'
import type { FightRules } from './fight-rules'
import { DEATH_SAVES, strengthOf, type Fighter, type Health, type Origin } from './fighter'
import { STOPS_REGENERATION } from './regeneration'

export function isBloodied({ hp, maxHp }: { hp: number; maxHp: number }): boolean {
  return hp * 2 <= maxHp
}

/** What some damage did. */
export interface Wound {
  health: Health
  /** After defences, and with what temporary hit points took. */
  taken: number
  /** What was left when hit points ran out. */
  over: number
  notes: string[]
}

export interface Blow {
  harms: Harm[]
  /** With none, it is the GM's word, and no defence counts. */
  origin?: Origin
  ignoresArmour?: boolean
  isGlance?: boolean
  isCritical?: boolean
}

export const NO_DEATH_SAVES = { successes: 0, failures: 0 }

export function unhurt({ health }: Fighter): Wound {
  return { health, taken: 0, over: 0, notes: [] }
}

/** Armour and reduction come off the first kind of damage, before any halving. */
function damageTo(rules: FightRules, target: Fighter, blow: Blow, notes: string[]): number {
  const { harms, origin, ignoresArmour } = blow
  if (!origin) return harms.reduce((sum, { amount }) => sum + amount, 0)

  const armour = rules.rollsToHit || ignoresArmour ? 0 : target.defence
  const reduction = origin.by === 'weapon' ? target.defences.reduction : 0
  if (armour > 0) notes.push(`Armour ${armour}`)
  if (reduction > 0) notes.push(`reduced by ${reduction}`)
  return harms.reduce((sum, { amount, type }, index) => {
    const through = index === 0 ? Math.max(0, amount - armour - reduction) : amount
    return sum + afterDefences({ amount: through, type }, origin, target.defences, notes)
  }, 0)
}

export function wound(rules: FightRules, target: Fighter, blow: Blow): Wound {
  const { hp, tempHp, isDead } = target.health
  if (isDead || (blow.isGlance && hp <= 0)) return unhurt(target)

  const notes: string[] = []
  const damage = damageTo(rules, target, blow, notes)
  if (damage > 0 && blow.harms.some(({ type }) => target.regeneration?.stoppedBy.includes(type)))
    notes.push(STOPS_REGENERATION)
  const taken = blow.isGlance ? Math.min(damage, tempHp + hp - 1) : damage
  const toBody = Math.max(0, taken - tempHp)
  const over = Math.max(0, toBody - Math.max(0, hp))
  const health = { ...target.health, tempHp: tempHp - (taken - toBody), hp: hp - (toBody - over) }
  if (toBody === 0 || health.hp > 0) return { health, taken, over, notes }
  return {
    health: rules.atZero(target, health, over, blow.isCritical ?? false),
    taken,
    over,
    notes,
  }
}

export function loseStrength(fighter: Fighter, points: number): Health {
  const { health } = fighter
  const left = strengthOf(fighter)
  if (points === 0) return health
  return {
    ...health,
    strengthLost: health.strengthLost + Math.min(left, points),
    isDead: health.isDead || points >= left,
  }
}

/** Whether a wound reached STR and left it alive, which calls for a save against Critical Damage. */
export function risksCritical(before: Health, after: Health): boolean {
  return after.strengthLost > before.strengthLost && !after.isDead && !after.isCritical
}

/** It stops at the maximum, and brings round the dying. The GM has been warned about the dead. */
export function heal({ health, maxHp }: Fighter, points: number): Health {
  if (points <= 0) return health
  const hp = Math.max(health.hp, Math.min(maxHp, Math.max(0, health.hp) + points))
  return { ...health, hp, isDead: false, deathSaves: NO_DEATH_SAVES }
}

/** Temporary hit points do not add up: the larger amount stands. */
export function shield({ health }: Fighter, points: number): Health {
  return { ...health, tempHp: Math.max(health.tempHp, points) }
}

export function isStable({ hp, isDead, deathSaves }: Health): boolean {
  return hp <= 0 && !isDead && deathSaves.successes >= DEATH_SAVES
}

export function isDying(rules: FightRules, health: Health): boolean {
  return rules.hasDeathSaves && health.hp <= 0 && !health.isDead && !isStable(health)
}

export const DEATH_SAVE_NEEDS = 10

export function afterDeathSave(health: Health, face: number): Health {
  if (face === 20) return { ...health, hp: 1, deathSaves: NO_DEATH_SAVES }
  const { successes, failures } = health.deathSaves
  if (face >= DEATH_SAVE_NEEDS) {
    const isLast = successes + 1 >= DEATH_SAVES
    return { ...health, deathSaves: { successes: successes + 1, failures: isLast ? 0 : failures } }
  }
  const failed = Math.min(DEATH_SAVES, failures + (face === 1 ? 2 : 1))
  return { ...health, deathSaves: { successes, failures: failed }, isDead: failed === DEATH_SAVES }
}
