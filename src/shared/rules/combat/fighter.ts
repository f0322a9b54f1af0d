import { USUAL_SCORE } from '../characters/figures'
import type { Attack, Monster } from './monster'
import type { Regeneration } from './regeneration'

export const SIDES = ['party', 'foes'] as const
export type Side = (typeof SIDES)[number]

/** Three of either kind settle it. */
export const DEATH_SAVES = 3

export interface Health {
  hp: number
  tempHp: number
  strengthLost: number
  isDead: boolean
  /** Into the Odd's Critical Damage. */
  isCritical: boolean
  deathSaves: { successes: number; failures: number }
}

export type Defences = Pick<
  Monster,
  'resistances' | 'vulnerabilities' | 'immunities' | 'conditionImmunities' | 'reduction'
>

/** What damage comes from, which decides whether "nonmagical weapons" covers it. */
export interface Origin {
  by: 'weapon' | 'spell' | 'other'
  isMagical: boolean
  /** Searched for words such as "silver". */
  name: string
}

export interface Action extends Attack {
  origin: Origin
  isMelee: boolean
  /** Set for a legendary action. */
  cost?: number
}

/** A character or a monster, as the rules of a fight see it. */
export interface Fighter {
  id: string
  name: string
  side: Side
  isCharacter: boolean
  maxHp: number
  health: Health
  defence: number
  /** Against what ignores armour. */
  bareDefence: number
  abilities: Record<string, number>
  /** By the game's names: what it adds, or what it must roll. */
  saves: Record<string, number>
  initiativeBonus: number
  morale: number | null
  actions: Action[]
  legendaryPerRound: number
  defences: Defences
  resistsMagic: boolean
  regeneration?: Regeneration
  /** True unless its stat block names some other type. */
  mayBeHumanoid: boolean
  conditions: string[]
}

const HELPLESS = ['asleep', 'incapacitated', 'paralysed', 'petrified', 'stunned', 'unconscious']

export function hasAny({ conditions }: Fighter, names: readonly string[]): boolean {
  return conditions.some((name) => names.includes(name))
}

export function isHelplessBy(conditions: readonly string[]): boolean {
  return conditions.some((name) => HELPLESS.includes(name))
}

export function isHelpless({ conditions }: Fighter): boolean {
  return isHelplessBy(conditions)
}

export function strengthOf({ abilities, health }: Fighter): number {
  return Math.max(0, (abilities.STR ?? USUAL_SCORE) - health.strengthLost)
}

export function isImmuneTo({ defences }: Fighter, condition: string): boolean {
  return defences.conditionImmunities.some((name) => name.toLowerCase() === condition)
}

/** Its attacks in a usual round, by their places among its actions: claw, claw, bite. */
export function routineOf({ actions }: Fighter): number[] {
  return actions.flatMap(({ count, cost }, index) =>
    cost === undefined ? Array<number>(count).fill(index) : [],
  )
}
