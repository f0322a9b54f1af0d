import { rollD20, type Called, type D20 } from './d20'
import { checkedPart, fixedAmount, HIT_DAMAGE, rolledPart, timesDice, type Part } from './damage'
import type { Edge, FightTable } from './fight-rules'
import type { Action, Fighter } from './fighter'
import { unhurt, wound, type Wound } from './wounds'

export type Outcome = 'miss' | 'glance' | 'hit' | 'critical'

/** What the GM has said about one attack. Whatever is left out is rolled. */
export interface Call extends Called {
  edge?: Edge
  /** Real totals of damage, with their bonuses, in the order that they are rolled. */
  damage?: number[]
  /** The rolls of the second blow and any after it. */
  further?: Called[]
}

export function callForBlow(call: Call, index: number): Call {
  return index === 0 ? call : { ...call.further?.[index - 1], edge: call.edge }
}

export interface Strike extends Wound {
  outcome: Outcome
  /** None for an attack that needs no roll. */
  roll?: D20
  defence: number
  parts: Part[]
}

const ENHANCED = '1d12'
const IMPAIRED = '1d4'

function outcomeOf(
  { rules, decisive }: FightTable,
  action: Action,
  target: Fighter,
  roll: D20,
  defence: number,
): Outcome {
  const hasCriticals = rules.doublesCriticals || decisive !== 'off'
  if (roll.face === 1) return 'miss'
  if ((roll.face ?? 0) >= action.criticalFrom) return hasCriticals ? 'critical' : 'hit'
  if (roll.total >= defence) return action.isMelee && rules.isAtMercy(target) ? 'critical' : 'hit'
  return decisive === 'off' ? 'miss' : 'glance'
}

function fixedPart({ rules }: FightTable, action: Action, how: 'least' | 'average' | 'most'): Part {
  const amount = fixedAmount(action.damage, how, rules.leastDamage)
  return { amount, type: action.damageType, dice: action.damage, how }
}

/** Its own damage, and then whatever is secondary, which is always rolled. */
function partsOfHit(table: FightTable, action: Action, isCritical: boolean, call: Call): Part[] {
  const { rules, decisive } = table
  const real = call.damage ?? []
  const times = isCritical && rules.doublesCriticals ? 2 : 1
  const parts: Part[] = []
  let rolled = 0

  if (action.damage === '') {
    // A net or a gaze has only its secondary effects.
  } else if (!rules.rollsToHit) {
    const byEdge = call.edge && (call.edge > 0 ? ENHANCED : IMPAIRED)
    const part = checkedPart(table, byEdge || action.damage, real[rolled++])
    parts.push({ ...part, type: action.damageType })
  } else if (decisive === 'off' || action.toHit === null) {
    parts.push(
      rolledPart(table, timesDice(action.damage, times), action.damageType, real[rolled++]),
    )
  } else {
    parts.push(fixedPart(table, action, isCritical ? 'most' : HIT_DAMAGE[decisive]))
  }

  for (const { damage, damageType } of action.extra) {
    const type = damageType || action.damageType
    if (damage) parts.push(rolledPart(table, timesDice(damage, times), type, real[rolled++]))
  }
  return parts
}

function glance(table: FightTable, action: Action, target: Fighter): Wound & { parts: Part[] } {
  if (action.damage === '') return { ...unhurt(target), parts: [] }
  const parts = [fixedPart(table, action, 'least')]
  const blow = { harms: parts, origin: action.origin, isGlance: true }
  return { ...wound(table.rules, target, blow), parts }
}

function hit(table: FightTable, action: Action, target: Fighter, isCritical: boolean, call: Call) {
  const parts = partsOfHit(table, action, isCritical, call)
  const { origin, ignoresArmour } = action
  return {
    ...wound(table.rules, target, { harms: parts, origin, ignoresArmour, isCritical }),
    parts,
  }
}

/** The two are separate blows, so resistance halves each by itself. */
function glanceThenHit(table: FightTable, action: Action, target: Fighter, call: Call) {
  const first = glance(table, action, target)
  const second = hit(table, action, { ...target, health: first.health }, true, call)
  return { ...second, taken: first.taken + second.taken, parts: [...first.parts, ...second.parts] }
}

function effectOf(
  table: FightTable,
  action: Action,
  target: Fighter,
  outcome: Outcome,
  call: Call,
) {
  if (outcome === 'miss') return { ...unhurt(target), parts: [] }
  if (outcome === 'glance') return glance(table, action, target)
  return outcome === 'critical' && table.decisive === 'full'
    ? glanceThenHit(table, action, target, call)
    : hit(table, action, target, outcome === 'critical', call)
}

/** One attack at one target, up to any save that follows a hit. */
export function strike(
  table: FightTable,
  action: Action,
  target: Fighter,
  call: Call = {},
): Strike {
  const { rules, dice } = table
  const { edge = 0 } = call
  const defence = action.ignoresArmour ? target.bareDefence : target.defence
  const roll =
    rules.rollsToHit && action.toHit !== null
      ? rollD20(dice, action.toHit + edge * rules.edgeBonus, rules.hasAdvantage ? edge : 0, call)
      : undefined
  const outcome = roll ? outcomeOf(table, action, target, roll, defence) : 'hit'
  const { health, taken, over, notes, parts } = effectOf(table, action, target, outcome, call)
  return { outcome, roll, defence, health, taken, over, notes, parts }
}

export function hasLanded({ outcome }: Strike): boolean {
  return outcome === 'hit' || outcome === 'critical'
}

/** Such as a breath: it makes no roll of its own, and its targets save. */
export function isSavedAgainst({ toHit, save }: Action): boolean {
  return toHit === null && save !== null
}

/** What a failed save costs. It is rolled once, however many must save. */
export function stakeOf(table: FightTable, action: Action, real: number[] = []): Part[] {
  const sources = isSavedAgainst(action) ? [action, ...action.extra] : [action.save]
  return sources
    .flatMap((source) => (source?.damage ? source : []))
    .map(({ damage, damageType }, index) => rolledPart(table, damage, damageType, real[index]))
}

export interface Stake {
  harms: { amount: number; type: string }[]
  origin: Action['origin']
  halves: boolean
  ignoresArmour: boolean
}

export function afterSave(
  table: FightTable,
  target: Fighter,
  stake: Stake,
  isMade: boolean,
): Wound {
  if (stake.harms.length === 0 || (isMade && !stake.halves)) return unhurt(target)
  const harms = isMade
    ? stake.harms.map(({ amount, type }) => ({ amount: Math.floor(amount / 2), type }))
    : stake.harms
  return wound(table.rules, target, { ...stake, harms })
}
