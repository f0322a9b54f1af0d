import type { DiceSource } from '../dice/source'
import { refuse } from '../refusal'
import type { Edge, SaveTarget, FightTable } from './fight-rules'
import type { Fighter } from './fighter'

/** What real dice showed: the face of the d20, or the total that a player called out. */
export interface Called {
  face?: number
  total?: number
}

export interface D20 {
  /** Unknown when only the total was called. */
  face?: number
  /** The other die, when two were thrown. */
  dropped?: number
  bonus: number
  total: number
}

export function rollD20(dice: DiceSource, bonus: number, edge: Edge, called?: Called): D20 {
  if (called?.face !== undefined) {
    if (called.face < 1 || called.face > 20) refuse(`A d20 cannot show ${called.face}.`)
    return { face: called.face, bonus, total: called.face + bonus }
  }
  if (called?.total !== undefined) return { bonus, total: called.total }

  const first = dice(20)
  if (edge === 0) return { face: first, bonus, total: first + bonus }
  const second = dice(20)
  const face = edge > 0 ? Math.max(first, second) : Math.min(first, second)
  return { face, dropped: first + second - face, bonus, total: face + bonus }
}

export interface Save {
  roll: D20
  target: SaveTarget
  isMade: boolean
}

export interface SaveAsked {
  against: string
  dc: number | null
  edge: Edge
}

export function rollSave(
  table: FightTable,
  fighter: Fighter,
  asked: SaveAsked,
  called?: Called,
): Save {
  const { rules, dice } = table
  const target = rules.saveTarget(fighter, asked.against, asked.dc)
  const roll = rollD20(dice, target.bonus, rules.hasAdvantage ? asked.edge : 0, called)
  const isMade = target.isUnder
    ? roll.total === 1 || (roll.total !== 20 && roll.total <= target.needs)
    : roll.total >= target.needs && !target.isHopeless
  return { roll, target, isMade }
}
