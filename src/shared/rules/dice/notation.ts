import { refuse } from '../refusal'
import { DIGITS, exactly, shorten, valueOfDigits, writeCount, writeNumber } from '../wording'
import { diceIn, type Dice, type Expression } from './expression'
import { largestSizeOf } from './odds'

const MOST_DICE = 1_000
const MOST_SIDES = 10_000
const LONGEST_NOTATION = 500

const TOKEN = new RegExp(String.raw`${DIGITS}|[a-z]+|\S`, 'gu')
const SPELLINGS = new Map([
  ['x', '×'],
  ['*', '×'],
  ['−', '-'],
  ['–', '-'],
  ['k', 'kh'],
])

class Tokens {
  private readonly left: string[]

  constructor(private readonly text: string) {
    // The x of "2xd6" would otherwise run into the d.
    const spaced = text.toLowerCase().replaceAll('x', ' x ')
    this.left = (spaced.match(TOKEN) ?? []).map((token) => SPELLINGS.get(token) ?? token)
  }

  take<Token extends string>(...wanted: Token[]): Token | undefined {
    const token = wanted.find((candidate) => candidate === this.left[0])
    if (token) this.left.shift()
    return token
  }

  takeNumber(): number | undefined {
    const [token] = this.left
    if (token === undefined || !/^\d/.test(token)) return undefined
    this.left.shift()
    return valueOfDigits(token)
  }

  get finished(): boolean {
    return this.left.length === 0
  }

  expected(what: string): never {
    const where = this.finished ? 'at the end' : `in place of "${this.left[0]}"`
    refuse(`Cannot read "${shorten(this.text.trim())}" as dice: expected ${what} ${where}.`)
  }
}

function readSum(tokens: Tokens): Expression {
  let sum = readProduct(tokens)
  for (let operator; (operator = tokens.take('+', '-'));) {
    sum = { type: 'operation', operator, left: sum, right: readProduct(tokens) }
  }
  return sum
}

function readProduct(tokens: Tokens): Expression {
  let product = readFactor(tokens)
  while (tokens.take('×')) {
    product = { type: 'operation', operator: '×', left: product, right: readFactor(tokens) }
  }
  return product
}

function readFactor(tokens: Tokens): Expression {
  if (tokens.take('+', '-') === '-') return { type: 'negative', inner: readFactor(tokens) }
  if (tokens.take('(')) {
    const inner = readSum(tokens)
    return tokens.take(')') ? { type: 'brackets', inner } : tokens.expected('")"')
  }
  const value = tokens.takeNumber()
  if (tokens.take('d')) return readDice(tokens, value ?? 1)
  return value === undefined ? tokens.expected('a number or a die') : { type: 'number', value }
}

function readDice(tokens: Tokens, count: number): Dice {
  const sides = tokens.take('%')
    ? 100
    : (tokens.takeNumber() ?? tokens.expected('a number of sides'))
  if (count < 1) refuse('Roll at least one die.')
  if (sides < 1 || sides > MOST_SIDES) refuse(`A die has 1 to ${writeNumber(MOST_SIDES)} sides.`)

  const explodesFirst = tokens.take('!')
  const keep = readKeep(tokens, count)
  const explodes = Boolean(explodesFirst ?? tokens.take('!'))
  if (explodes && sides === 1) refuse('A one-sided die would explode for ever.')
  if (explodes && sides === 66) refuse('A d66 is read as two digits, so it cannot explode.')
  return { type: 'dice', count, sides: sides === 66 ? 'd66' : sides, explodes, keep }
}

function readKeep(tokens: Tokens, count: number): Dice['keep'] {
  const word = tokens.take('kh', 'kl', 'dh', 'dl', 'd')
  if (!word) return { count, end: 'highest' }

  const keeps = word.startsWith('k')
  const amount = tokens.takeNumber() ?? (word === 'd' ? tokens.expected('a number to drop') : 1)
  const kept = exactly(keeps ? amount : count - amount)
  if (kept < 1 || kept > count) {
    refuse(
      `Cannot ${keeps ? 'keep' : 'drop'} ${amount} of ${writeCount(exactly(count), 'die', 'dice')}.`,
    )
  }
  return { count: kept, end: word === 'kl' || word === 'dh' ? 'lowest' : 'highest' }
}

export function parseDice(text: string): Expression {
  if (text.trim() === '') refuse('Type some dice, such as 2d6+1.')
  if (text.length > LONGEST_NOTATION) {
    refuse(`A roll is limited to ${LONGEST_NOTATION} characters.`)
  }
  const tokens = new Tokens(text)
  const expression = readSum(tokens)
  if (!tokens.finished) tokens.expected('+, - or x')

  const count = diceIn(expression).reduce((sum, dice) => sum + dice.count, 0)
  if (count > MOST_DICE) refuse(`A roll is limited to ${writeNumber(MOST_DICE)} dice.`)
  if (!Number.isSafeInteger(largestSizeOf(expression))) {
    refuse('The numbers in this roll are too large to add up exactly.')
  }
  return expression
}

/** As against a plain number. */
export function hasDice(notation: string): boolean {
  return /d/i.test(notation)
}
