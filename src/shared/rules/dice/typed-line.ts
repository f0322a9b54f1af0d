import { refuse } from '../refusal'
import { DIGITS, exactly, valueOfDigits, parseWholeNumber } from '../wording'
import { diceIn, writeExpression, type Expression } from './expression'
import { parseDice } from './notation'
import { boundsOf } from './odds'
import { rollDice, rollWithFaces, writeArithmetic } from './roll'
import type { DiceSource } from './source'

/** A roll as typed: `2d6+1`, with real faces `2d6+1: 3 5`, or with a real total `2d6+1 = 9`. */
export interface AskedRoll {
  expression: Expression
  real?: { faces: number[] } | { total: number }
  /** The words after the dice, as in `2d6 for reaction` or `2d4 goblins`. */
  purpose?: string
}

export interface AnsweredRoll {
  total: number
  arithmetic: string
}

const DIE = /d\s*[\d%]/i
const ONLY_NOTATION = /^[\d\s,+\-−–x×*/.()%!dkhl]+$/i
const ONLY_NUMBERS = /^[\d\s,+\-−]+$/
const ONE_NUMBER = new RegExp(`^-?(?:${DIGITS})$`)

/** The first word that is not part of the notation begins the purpose. */
const PURPOSE = /^(.*?)(?<!\s)\s+(?!(?:[xdk]|[dk][hl]|xd)(?!\p{L}))(\p{L}.*)$/iu

function splitLine(line: string) {
  const [, roll = line, purpose] = PURPOSE.exec(line) ?? []
  const [, notation = roll, sign, real = ''] = /^([^:=]*)([:=])(.*)$/.exec(roll) ?? []
  return { notation, sign, real: real.trim(), purpose: purpose?.trim() }
}

/** True for faulty dice too, so that `2000d6` is refused and not jotted down. */
export function isRoll(line: string): boolean {
  const { notation, sign, real } = splitLine(line)
  return DIE.test(notation) && ONLY_NOTATION.test(notation) && (!sign || ONLY_NUMBERS.test(real))
}

export function parseRoll(line: string): AskedRoll {
  const { notation, sign, real, purpose } = splitLine(line)
  const expression = parseDice(notation)
  if (!sign) return { expression, purpose }

  const number = real.replace('−', '-')
  if (sign === '=' && ONE_NUMBER.test(number)) {
    return { expression, purpose, real: { total: exactly(valueOfDigits(number)) } }
  }
  if (!/^\d[\d\s,+]*$/.test(real)) {
    refuse('After ":" type the faces of your dice, or after "=" their total.')
  }
  // The two dice of a d66 are naturally typed as one number.
  const onlyD66 = diceIn(expression).every(({ sides }) => sides === 'd66')
  const faces = (real.match(onlyD66 ? /\d/g : /\d+/g) ?? []).map(Number).map(exactly)
  return { expression, purpose, real: { faces } }
}

export function answerRoll({ expression, real }: AskedRoll, source: DiceSource): AnsweredRoll {
  if (real && 'total' in real) {
    checkTotal(expression, real.total)
    return { total: real.total, arithmetic: 'real dice' }
  }
  const roll = real ? rollWithFaces(expression, real.faces) : rollDice(expression, source)
  const arithmetic = writeArithmetic(expression, roll)
  return { total: roll.total, arithmetic: real ? `${arithmetic}, real dice` : arithmetic }
}

export function checkTotal(expression: Expression, total: number): void {
  const { min, max } = boundsOf(expression)
  if (total < min) refuse(`${writeExpression(expression)} gives at least ${min}, not ${total}.`)
  if (total > max) refuse(`${writeExpression(expression)} gives at most ${max}, not ${total}.`)
}

/** What a real die showed, if one was rolled, or else a roll of ours. */
export function faceOf(source: DiceSource, sides: number, real: number | undefined): number {
  if (real === undefined) return source(sides)
  checkTotal(parseDice(`1d${sides}`), real)
  return real
}

/** Real dice of one kind, in the order thrown. On a d100, 00 is 100. */
export function parseFaces(text: string, sides: number): number[] {
  const typed = text.split(/[\s,]+/).filter(Boolean)
  return typed.map((face) => parseWholeNumber(face.replace(/^00$/, '100'), { min: 1, max: sides }))
}
