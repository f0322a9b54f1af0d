import { hasDice } from '../dice/notation'
import { writeArithmetic } from '../dice/roll'
import { capitalise, joinDetails } from '../wording'
import type { D20, Save } from './d20'
import { damageDice, type Part } from './damage'
import type { FightRules } from './fight-rules'
import { strengthOf, type Fighter, type Health } from './fighter'
import type { Strike } from './strike'
import { isDying, isStable, type Wound } from './wounds'

export function writeD20({ face, dropped, bonus, total }: D20): string {
  if (face === undefined) return String(total)
  const die = dropped === undefined ? String(face) : `${face} (${dropped})`
  return bonus === 0
    ? `d20 ${die}`
    : `${die} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${total}`
}

export function writeSave({ roll, target }: Save): string {
  if (target.isHopeless) return 'it cannot move to save itself'
  return `${writeD20(roll)}, needs ${target.needs} or ${target.isUnder ? 'less' : 'more'}`
}

const HOW = { least: 'least of', average: 'average of', most: 'most of', 'real dice': 'real' }

export function writePart({ amount, type, dice, how }: Part): string {
  const harm = `${amount} ${type}`.trim()
  if (!hasDice(dice)) return harm
  return typeof how === 'string'
    ? `${harm} (${HOW[how]} ${dice})`
    : `${harm} (${dice}: ${writeArithmetic(damageDice(dice).expression, how)})`
}

/** Empty for someone on their feet. */
export function writeState(rules: FightRules, health: Health): string {
  if (health.isDead) return 'dead'
  if (health.isCritical) return 'Critical Damage'
  if (isDying(rules, health)) return 'dying'
  if (!rules.isDown(health)) return ''
  return isStable(health) ? 'stable' : 'down'
}

/** "16 → 12 hp, 3 → 0 temporary" */
export function writeChange(rules: FightRules, fighter: Fighter, after: Health): string {
  const before = fighter.health
  const change = (from: number, to: number, unit: string) =>
    from !== to && `${from} → ${to} ${unit}`
  const state = writeState(rules, after)
  const { failures } = after.deathSaves
  const changes = [
    change(before.tempHp, after.tempHp, 'temporary'),
    change(before.hp, after.hp, 'hp'),
    change(strengthOf(fighter), strengthOf({ ...fighter, health: after }), 'STR'),
    failures > before.deathSaves.failures && `${failures} of 3 death saves failed`,
    state !== writeState(rules, before) && state,
  ]
  return changes.filter(Boolean).join(', ')
}

export function writeWound(rules: FightRules, target: Fighter, { notes, health }: Wound): string {
  return joinDetails([...new Set(notes)].join(', '), writeChange(rules, target, health))
}

/** "Hit, 15" */
export function writeOutcome({ outcome, taken, parts }: Strike): string {
  return parts.length === 0 ? capitalise(outcome) : `${capitalise(outcome)}, ${taken}`
}

export function writeRoll({ roll, defence }: Strike): string {
  if (!roll) return ''
  const isNatural = roll.face === 1 || roll.face === 20
  return isNatural ? `natural ${roll.face}` : `${writeD20(roll)} against AC ${defence}`
}

export function writeStrike(rules: FightRules, target: Fighter, strike: Strike): string {
  const damage = strike.parts.map(writePart).join(' + ')
  return joinDetails(writeRoll(strike), damage, writeWound(rules, target, strike))
}
