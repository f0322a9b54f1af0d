import { rollDice } from '../dice/roll'
import { rollSave } from './d20'
import { damageDice } from './damage'
import type { FightTable } from './fight-rules'
import {
  isHelpless,
  isHelplessBy,
  isImmuneTo,
  routineOf,
  type Action,
  type Fighter,
} from './fighter'
import { inInitiativeOrder, rollInitiative, type InitiativeRules } from './initiative'
import { afterSave, hasLanded, isSavedAgainst, stakeOf, strike } from './strike'
import { risksCritical, type Wound } from './wounds'

/** Some fighters who are alike. */
export interface Troop {
  fighter: Fighter
  /** Dice, or a number. */
  number: string
  /** Empty unless their hit points are rolled. */
  hitDice: string
}

export interface Forecast {
  fights: number
  /** How many fights ended in each round, from the first. */
  endedIn: number[]
  /** How many were still going on after the last round. */
  stalemates: number
  someoneDrops: number
  partyFalls: number
}

export const MOST_ROUNDS = 30
/** How many a breath or the like is taken to catch. */
const CAUGHT_IN_AN_AREA = 2

interface Plan {
  routine: Action[]
  /** Used instead whenever it is ready. */
  special?: Action
  legendary: Action[]
}

interface Runner extends Fighter {
  plan: Plan
  initiative: number
  isSpent: boolean
}

function planOf(fighter: Fighter): Plan {
  const { actions, legendaryPerRound } = fighter
  const legendary = actions.find(({ cost, damage }) => cost && damage)
  const times = Math.floor(legendaryPerRound / (legendary?.cost ?? 1))
  return {
    routine: routineOf(fighter).flatMap((index) => actions[index] ?? []),
    special: actions.find(
      ({ cost, damage, recharge, uses }) => !cost && damage && (recharge !== null || uses),
    ),
    legendary: legendary ? Array<Action>(times).fill(legendary) : [],
  }
}

/** One fight, played out with no tactics. */
class Skirmish {
  /** Those still standing. */
  private readonly sides: Record<Fighter['side'], Runner[]>
  hasSomeoneDropped = false

  constructor(
    private readonly table: FightTable,
    private order: Runner[],
  ) {
    const standing = order.filter((runner) => this.isStanding(runner))
    this.sides = {
      party: standing.filter(({ side }) => side === 'party'),
      foes: standing.filter(({ side }) => side === 'foes'),
    }
  }

  get isOver(): boolean {
    return this.hasPartyFallen || this.sides.foes.length === 0
  }

  get hasPartyFallen(): boolean {
    return this.sides.party.length === 0
  }

  rollInitiative(bySides: boolean): void {
    const rolls = rollInitiative(this.table, this.order, bySides)
    // Half a point, since the tracker puts the party first in a tie.
    this.order.forEach((runner, index) => {
      runner.initiative = (rolls[index] ?? 0) + (runner.side === 'party' ? 0.5 : 0)
    })
    this.order = inInitiativeOrder(this.order)
  }

  playRound(): void {
    for (const runner of this.order) {
      if (this.isStanding(runner)) this.takeTurn(runner)
    }
  }

  private isStanding(runner: Runner): boolean {
    return !this.table.rules.isDown(runner.health) && !isHelpless(runner)
  }

  private takeTurn(runner: Runner): void {
    const { routine, special, legendary } = runner.plan
    if (runner.isSpent && special?.recharge) runner.isSpent = this.table.dice(6) < special.recharge
    const usesSpecial = special !== undefined && !runner.isSpent
    if (usesSpecial) runner.isSpent = true
    for (const action of usesSpecial ? [special] : routine) this.use(runner, action)
    for (const action of legendary) this.use(runner, action)
  }

  /** The party finishes one foe before the next. Foes strike at random. */
  private use(runner: Runner, action: Action): void {
    const enemies = this.sides[runner.side === 'party' ? 'foes' : 'party']
    if (enemies.length === 0) return
    const first = runner.side === 'party' ? 0 : this.table.dice(enemies.length) - 1
    const target = enemies[first]
    if (!target) return

    if (isSavedAgainst(action)) {
      const others = enemies.filter((other) => other !== target)
      const caught = action.damage ? [target, ...others].slice(0, CAUGHT_IN_AN_AREA) : [target]
      return this.threaten(action, caught)
    }
    const edge = this.table.rules.edgeOf(runner, target)
    const result = strike(this.table, action, target, { edge })
    this.suffer(target, result)
    if (action.save && hasLanded(result)) this.threaten(action, [target])
  }

  private threaten(action: Action, targets: Runner[]): void {
    const { save, origin, ignoresArmour, inflicts, saveEnds } = action
    if (!save) return
    const stake = { harms: stakeOf(this.table, action), origin, ignoresArmour, halves: save.halves }
    for (const target of targets) {
      const { isMade } = rollSave(this.table, target, { ...save, edge: 0 })
      const result = afterSave(this.table, target, stake, isMade)
      // Only what ends its part in the fight counts.
      const isStricken = !isMade && !saveEnds && !isImmuneTo(target, inflicts)
      if (isStricken && inflicts === 'dead') result.health = { ...result.health, isDead: true }
      if (isStricken && isHelplessBy([inflicts])) target.conditions = [inflicts]
      this.suffer(target, result)
    }
  }

  private suffer(target: Runner, { health }: Wound): void {
    const mustSave = risksCritical(target.health, health)
    target.health = health
    if (mustSave && !rollSave(this.table, target, { against: 'STR', dc: null, edge: 0 }).isMade) {
      target.health = { ...health, isCritical: true }
    }
    if (this.isStanding(target)) return
    this.sides[target.side] = this.sides[target.side].filter((other) => other !== target)
    if (target.side === 'party') this.hasSomeoneDropped = true
  }
}

function muster({ dice }: FightTable, { fighter, number, hitDice }: Troop, plan: Plan): Runner[] {
  const roll = (text: string): number => rollDice(damageDice(text).expression, dice).total
  const runners: Runner[] = []
  for (let left = roll(number); left > 0; left--) {
    const health = hitDice ? { ...fighter.health, hp: Math.max(1, roll(hitDice)) } : fighter.health
    runners.push({ ...fighter, health, plan, initiative: 0, isSpent: false })
  }
  return runners
}

const MOST_FIGHTS = 5_000
const FEWEST_FIGHTS = 200
/** Fighters in all the fights together. */
const BUDGET = 100_000

/** Fewer for a battle, so that its forecast is no slower than a skirmish's. */
export function fightsWorthRunning(troops: Troop[]): number {
  const fighters = troops.reduce((sum, { number }) => sum + damageDice(number).average, 0)
  const hundreds = Math.floor(BUDGET / Math.max(1, fighters) / 100)
  return Math.max(FEWEST_FIGHTS, Math.min(MOST_FIGHTS, hundreds * 100))
}

export function forecast(
  table: FightTable,
  troops: Troop[],
  { bySides, eachRound }: InitiativeRules,
  fights: number,
): Forecast {
  const planned = troops.map((troop) => ({ troop, plan: planOf(troop.fighter) }))
  const endedIn = Array<number>(MOST_ROUNDS).fill(0)
  const result = { fights, endedIn, stalemates: 0, someoneDrops: 0, partyFalls: 0 }

  for (let fight = 0; fight < fights; fight++) {
    const runners = planned.flatMap(({ troop, plan }) => muster(table, troop, plan))
    const skirmish = new Skirmish(table, runners)
    let round = 0
    do {
      if (round === 0 || eachRound) skirmish.rollInitiative(bySides)
      skirmish.playRound()
      round++
    } while (!skirmish.isOver && round < MOST_ROUNDS)

    if (skirmish.isOver) endedIn[round - 1] = (endedIn[round - 1] ?? 0) + 1
    else result.stalemates++
    if (skirmish.hasSomeoneDropped) result.someoneDrops++
    if (skirmish.hasPartyFallen) result.partyFalls++
  }
  return result
}

/** The answer in a sentence, for a GM who has no time for the figures. */
export function writeVerdict({ fights, someoneDrops, partyFalls }: Forecast): string {
  if (partyFalls > fights / 2) return 'The whole party will probably fall'
  if (someoneDrops > fights / 2) return 'Someone will probably drop'
  return someoneDrops > fights / 10 ? 'Someone may drop' : 'Probably no one drops'
}
