import type { FightTable } from './fight-rules'
import type { Fighter, Side } from './fighter'

export interface InitiativeRules {
  bySides: boolean
  eachRound: boolean
}

/** In a game without a die, the party goes first. */
export function rollForSide({ rules, dice }: FightTable, side: Side): number {
  const { die } = rules.initiative
  if (die === null) return side === 'party' ? 2 : 1
  return dice(die)
}

export function rollForOne(table: FightTable, { side, initiativeBonus }: Fighter): number {
  return rollForSide(table, side) + initiativeBonus
}

/** One number for each of them. */
export function rollInitiative(table: FightTable, fighters: Fighter[], bySides: boolean): number[] {
  if (!bySides) return fighters.map((fighter) => rollForOne(table, fighter))
  const rolls = { party: rollForSide(table, 'party'), foes: rollForSide(table, 'foes') }
  return fighters.map(({ side }) => rolls[side])
}

/** Highest first. Ties keep the order that they have, which the GM can set. */
export function inInitiativeOrder<Place extends { initiative: number }>(places: Place[]): Place[] {
  return places.toSorted((a, b) => b.initiative - a.initiative)
}
