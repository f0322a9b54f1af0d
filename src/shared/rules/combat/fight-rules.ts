import type { DiceSource } from '../dice/source'
import type { Fighter, Health } from './fighter'
import type { Monster } from './monster'

export const DECISIVE_LEVELS = { off: 'Off', mild: 'Mild', full: 'Full' }
export type Decisive = keyof typeof DECISIVE_LEVELS
/** What the rules of combat are called at each level. */
export const RULES_NAMES = { off: 'Standard', mild: 'Mild Decisive', full: 'Decisive' }

/** Better, usual or worse: advantage in 5e, and enhanced or impaired in Into the Odd. */
export type Edge = 1 | 0 | -1

export interface SaveTarget {
  bonus: number
  needs: number
  isUnder: boolean
  /** A condition makes it fail whatever the die shows. */
  isHopeless?: boolean
}

/** How a base game fights. */
export interface FightRules {
  /** Otherwise every attack lands, and defence is taken off its damage. */
  rollsToHit: boolean
  /** Damage past 0 hit points comes off STR. */
  woundsStrength: boolean
  leastDamage: number
  /** The damage of a bare fist. */
  unarmed: string
  doublesCriticals: boolean
  edgeNames: { better: string; worse: string }
  /** Whether an edge is a second d20, on a save too. */
  hasAdvantage: boolean
  /** What an edge adds to a roll to hit. */
  edgeBonus: number
  /** What conditions do to an attack. */
  edgeOf(attacker: Fighter, target: Fighter): Edge
  /** Whether every hit on it from close by is a critical. */
  isAtMercy(target: Fighter): boolean
  /** With no die, the party goes first. */
  initiative: { die: number | null; bySides: boolean; eachRound: boolean }
  rollsHitPoints: boolean
  /** The save that a wounded caster makes to keep a spell going. With none, any wound ends it. */
  concentrationSave: string | null
  /** The save that stands in for morale on 2d6. */
  moraleSave: { against: string; dc: number | null } | null
  /** The usual save against a blast. */
  areaSave: string
  hasDeathSaves: boolean

  figuresOf(monster: Monster): Pick<Fighter, 'saves' | 'initiativeBonus'>
  saveTarget(fighter: Fighter, against: string, dc: number | null): SaveTarget
  isDown(health: Health): boolean
  /** Damage has left it at 0 hp, with so much over. `fighter` is as it was before. */
  atZero(fighter: Fighter, health: Health, over: number, isCritical: boolean): Health
}

/** All that settling a blow needs, at the table and in a forecast alike. */
export interface FightTable {
  rules: FightRules
  decisive: Decisive
  dice: DiceSource
}
