import { writeExpression, type Expression } from '../dice/expression'
import { parseDice } from '../dice/notation'
import { oddsOf } from '../dice/odds'
import { rollDice, type Roll } from '../dice/roll'
import { checkTotal } from '../dice/typed-line'
import { refuse } from '../refusal'
import type { Harm } from './defences'
import type { Decisive, FightTable } from './fight-rules'

interface DamageDice {
  expression: Expression
  min: number
  max: number
  /** Rounded down, as stat blocks print it. */
  average: number
}

/** One amount of damage, and how it came about. */
export interface Part extends Harm {
  dice: string
  how: 'least' | 'average' | 'most' | 'real dice' | Roll
}

// A forecast asks for the same few dice a million times.
const known = new Map<string, DamageDice>()

/** Exploding dice have no maximum, so their figures are those of plain ones. */
export function damageDice(text: string): DamageDice {
  let dice = known.get(text)
  if (!dice) {
    const { min, max, mean } = oddsOf(parseDice(text.replaceAll('!', '')))
    dice = { expression: parseDice(text), min, max, average: Math.floor(mean) }
    known.set(text, dice)
  }
  return dice
}

/** Multiplies the dice and not what is added to them: twice `1d8+3` is `2d8 + 3`. */
export function timesDice(text: string, times: number): string {
  if (times === 1 || text === '') return text
  return writeExpression(damageDice(text).expression, (dice) =>
    writeExpression({
      ...dice,
      count: dice.count * times,
      keep: { ...dice.keep, count: dice.keep.count * times },
    }),
  )
}

/** `real` is what the dice on the table came to. */
export function rolledPart(table: FightTable, dice: string, type: string, real?: number): Part {
  const { expression, min } = damageDice(dice)
  const least = table.rules.leastDamage
  if (real !== undefined) {
    // More than its most is allowed, since a player may have a bonus that the sheet does not.
    if (real < min) refuse(`${dice} gives at least ${min}. Type the damage with its bonus.`)
    return { amount: Math.max(least, real), type, dice, how: 'real dice' }
  }
  const roll = rollDice(expression, table.dice)
  return { amount: Math.max(least, roll.total), type, dice, how: roll }
}

/** For dice that no bonus at the table can add to. */
export function checkedPart(table: FightTable, dice: string, real?: number): Part {
  if (real !== undefined) checkTotal(damageDice(dice).expression, real)
  return rolledPart(table, dice, '', real)
}

const FIGURES = { least: 'min', average: 'average', most: 'max' } as const

export function fixedAmount(dice: string, how: keyof typeof FIGURES, leastDamage: number): number {
  return Math.max(leastDamage, damageDice(dice)[FIGURES[how]])
}

export const HIT_DAMAGE = { mild: 'average', full: 'most' } as const

/** 1d12+3 is 4/15, or 4/9 under the mild rules. */
export function writeGlanceHit(
  dice: string,
  decisive: Exclude<Decisive, 'off'>,
  leastDamage: number,
): string {
  const amounts = (['least', HIT_DAMAGE[decisive]] as const).map((how) =>
    fixedAmount(dice, how, leastDamage),
  )
  return amounts.join('/')
}
