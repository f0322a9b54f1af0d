import { POUND } from '../inventory/gear-types'
import { refuse } from '../refusal'
import { DIGITS, exactly, shorten, writeList, writeNumber } from '../wording'
import { GOLD } from './coins'
import type { Coin, Game } from './game'

/** A number and its unit, such as "1,200.5 gp". The number stays text so that it stays exact. */
interface Term {
  number: string
  unit: string
}

const NUMBER = String.raw`(?:${DIGITS})(?:\.\d+)?|\.\d+`
const UNIT = String.raw`[a-z]+(?:\s+pieces?)?`
const SEPARATOR = String.raw`\s*(?:,|and\b)?\s*`
const TERM = new RegExp(String.raw`\+?\s*(${NUMBER})\s*(?:(${UNIT})\.?)?${SEPARATOR}`, 'gy')

const LONGEST_AMOUNT = 200
const POUND_WORDS = ['lb', 'lbs', 'pound', 'pounds']

function termsOf(text: string, noun: string, example: string): Term[] {
  if (text.trim().length > LONGEST_AMOUNT) refuse(`The ${noun} is too long to read.`)
  const typed = text.trim().toLowerCase()
  if (/(^|\s)[-−]\s*[\d.]/.test(typed)) refuse(`The ${noun} cannot be negative.`)

  const matches = [...typed.matchAll(TERM)]
  const wasAllRead = matches.map(([whole]) => whole).join('') === typed
  if (typed === '' || !wasAllRead) refuse(`Type the ${noun} as a number, such as ${example}.`)

  const terms = matches.map(([, number = '', unit = '']) => ({ number, unit }))
  if (terms.length > 1 && terms.some(({ unit }) => unit === '')) {
    refuse(`Give each number its unit, such as ${example}.`)
  }
  return terms
}

/** Undefined if the product is not whole. In floating point, 0.07 × 100 would not be. */
function wholeProduct(number: string, factor: number): number | undefined {
  const [whole = '', fraction = ''] = number.replaceAll(',', '').split('.')
  const scaled = BigInt(whole + fraction) * BigInt(factor)
  const scale = 10n ** BigInt(fraction.length)
  return scaled % scale === 0n ? Number(scaled / scale) : undefined
}

function sumOf(amounts: number[]): number {
  return exactly(amounts.reduce((total, amount) => total + amount, 0))
}

function isCalled({ symbol, name }: Coin, unit: string): boolean {
  const stemOf = (words: string) => words.replace(/\s+pieces?$/, '').replace(/(ies|y|s)$/, '')
  return unit === symbol || stemOf(unit) === stemOf(name.toLowerCase())
}

function coinOf(game: Game, unit: string): Coin {
  // In a game that has no gold piece, the house rules take it as the standard coin.
  if (unit === '' || isCalled(GOLD, unit)) return game.standardCoin
  const symbols = writeList(game.coins.map(({ symbol }) => symbol))
  return (
    game.coins.find((coin) => isCalled(coin, unit)) ??
    refuse(`There is no coin called "${shorten(unit)}". The coins are ${symbols}.`)
  )
}

function moneyTermsOf(game: Game, text: string) {
  const example = `12 ${game.standardCoin.symbol} 5 ${game.coins.at(-1)?.symbol}`
  const terms = termsOf(text, 'amount', example)
  return terms.map(({ number, unit }) => ({ number, coin: coinOf(game, unit) }))
}

/** In the game's smallest coin. It reads whatever `writePrice` writes. */
export function parsePrice(game: Game, text: string): number {
  if (/^free$/i.test(text.trim())) return 0
  const smallest = game.coins.at(-1)?.symbol
  const amounts = moneyTermsOf(game, text).map(
    ({ number, coin }) =>
      wholeProduct(number, coin.worth) ??
      refuse(`${shorten(number)} ${coin.symbol} is not a whole number of ${smallest}.`),
  )
  return sumOf(amounts)
}

/** The very coins named, by symbol, with no change made. Those not named are left out. */
export function parseCoins(game: Game, text: string): Record<string, number> {
  const counts: Record<string, number> = {}
  for (const { number, coin } of moneyTermsOf(game, text)) {
    const count =
      wholeProduct(number, 1) ??
      refuse(`${shorten(number)} ${coin.symbol} is not a whole number of coins.`)
    counts[coin.symbol] = sumOf([counts[coin.symbol] ?? 0, count])
  }
  return counts
}

/** `weight` is in thousandths of a pound. */
export function writeWeight({ weightUnit }: Game, weight: number): string {
  return `${writeNumber(weight / weightUnit.size)} ${weightUnit.symbol}`
}

function sizeOf({ weightUnit }: Game, unit: string): number {
  if (unit === '' || unit === weightUnit.symbol) return weightUnit.size
  if (POUND_WORDS.includes(unit)) return POUND
  const symbols = [...new Set([weightUnit.symbol, 'lb'])].join(' or ')
  refuse(`Weight is counted in ${symbols}, not "${shorten(unit)}".`)
}

/** In thousandths of a pound. A bare number is in the game's own unit. */
export function parseWeight(game: Game, text: string): number {
  const weights = termsOf(text, 'weight', `10 ${game.weightUnit.symbol}`).map(
    ({ number, unit }) =>
      wholeProduct(number, sizeOf(game, unit)) ??
      refuse(`Weight is counted in steps of ${writeWeight(game, 1)}.`),
  )
  return sumOf(weights)
}
