// Numbers as spreadsheets in any country write them.
import { parsePrice, parseWeight } from '../../rules/games/amounts'
import { GOLD } from '../../rules/games/coins'
import { GAMES } from '../../rules/games/games'
import { POUND } from '../../rules/inventory/gear-types'
import { attempt, refuse } from '../../rules/refusal'
import { shorten, writeNumber, type Range } from '../../rules/wording'
import type { Column } from './field'

const LONGEST_AMOUNT = 100
const NUMBER = /\d(?:[\d.,]|[ '’](?=\d{3}(?!\d)))*(?<=\d)|[.,]\d+/g
const GROUPED = /^[1-9]\d{0,2}([.,])\d{3}$/
const FRACTION = /(?:(\d+) )?(\d+)[/⁄](\d+)/g
const IN_POUNDS: Record<string, number> = { kg: 2.20462, g: 0.00220462, oz: 1 / 16, cn: 0.1 }

/** What people type where there is nothing to say. */
export function isBlank(cell: string): boolean {
  return /^(?:[-‐–—−]{0,3}|n\/a|null|none)$/i.test(cell)
}

export function withPlainSigns(cell: string): string {
  return cell
    .replace(/^['’](?=[\d.])/, '')
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))
    .replace(/^\d(?:[.,]\d+)?E[+-]\d\d?$/i, (number) => String(Number(number.replace(',', '.'))))
}

/** The mark that a sheet's amounts show to be decimal. Empty if they show neither, or both. */
export function decimalMarkIn(cells: string[]): string {
  const marks = new Set<string>()
  for (const cell of cells) {
    for (const [number] of cell.slice(0, LONGEST_AMOUNT).matchAll(NUMBER)) {
      const [mark, ...before] = (number.match(/[.,]/g) ?? []).reverse()
      if (mark && !GROUPED.test(number) && !before.includes(mark)) marks.add(mark)
    }
  }
  return marks.size === 1 ? [...marks].join() : ''
}

/** Whether "1,500" or "1.500" is a thousand and a half. If the sheet does not show, the GM is told. */
function isThousands(number: string, mark: string, column: Column): boolean {
  if (column.decimalMark) return mark !== column.decimalMark
  const isEnglish = column.separator !== ';'
  if (isEnglish && (mark === ',' || !number.endsWith('0'))) return mark === ','
  const [thousands, decimal] = [number.replace(mark, ''), Number(number.replace(mark, '.'))]
  column.doubt(
    `${number} may mean ${thousands} or ${decimal}, and is read as ${thousands}. Type ${decimal} for the other.`,
  )
  return true
}

function plainNumber(typed: string, isGroup: (number: string, mark: string) => boolean): string {
  const number = typed.replace(/[ '’]/g, '')
  const [, lone] = GROUPED.exec(number) ?? []
  if (lone) return number.replace(lone, isGroup(number, lone) ? '' : '.')
  if (/^\d{1,3}([.,])\d{3}(?:\1\d{3})+$/.test(number)) return number.replace(/[.,]/g, '')
  const [, whole, fraction] = /^(\d*|\d{1,3}(?:[.,]\d{3})+)[.,](\d+)$/.exec(number) ?? []
  return fraction ? `${whole?.replace(/[.,]/g, '') || 0}.${fraction}` : number
}

/** With a decimal point and no other marks: "1.234,5 gp" is "1234.5 gp", and "1½ lb" "1.5 lb". */
function plainAmount(cell: string, column: Column): string {
  if (cell.length > LONGEST_AMOUNT) refuse('It is too long for an amount.')
  return withPlainSigns(cell)
    .replace(NUMBER, (number) =>
      plainNumber(number, (text, mark) => isThousands(text, mark, column)),
    )
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/g, ' ')
    .normalize('NFKC')
    .replace(FRACTION, (_, whole = '0', over: string, under: string) =>
      String(Number(whole) + Number(over) / Number(under)),
    )
    .toLowerCase()
}

export function wholeNumberIn(cell: string, { min, max }: Range): number {
  const typed = withPlainSigns(shorten(cell, LONGEST_AMOUNT))
  const plain = typed.replace(NUMBER, (number) => plainNumber(number, () => true))
  const value = /^[+-]?\d+(?:\.0+)?$/.test(plain) ? Number(plain) : NaN
  if (value >= min && value <= max) return value
  refuse(`It is not a whole number from ${writeNumber(min)} to ${writeNumber(max)}.`)
}

/** A bare number is in the unit that its heading names, as in "Cost (sp)". */
function withUnit(amount: string, { heading }: Column, units: string[]): string {
  const words = heading
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/)
  const unit = words.find((word) => units.includes(word))
  return unit && /^[\d.]+$/.test(amount) ? `${amount} ${unit}` : amount
}

/** In the game's smallest coin. */
export function priceIn(cell: string, column: Column): number {
  const { game } = column
  const coins = [...game.coins, ...GAMES['5e'].coins].flatMap(({ symbol, name }) => [symbol, name])
  // A cell formatted as currency is in the standard coin.
  const bare = cell.replace(/^\p{Sc} ?| ?\p{Sc}$/u, '')
  const amount = withUnit(plainAmount(bare, column), column, coins)
  const mayBeForeign = !game.coins.includes(GOLD) && /\d ?[a-z]/i.test(amount)
  const inGold = mayBeForeign ? attempt(() => parsePrice(GAMES['5e'], amount)) : undefined
  if (!inGold?.ok) return parsePrice(game, amount)
  column.remark(`This game has no gold pieces, so each is read as one ${game.standardCoin.name}.`)
  return Math.round((inGold.value * game.standardCoin.worth) / GAMES['5e'].standardCoin.worth)
}

/** In thousandths of a pound. */
export function weightIn(cell: string, column: Column): number {
  const { game } = column
  const units = [...Object.keys(IN_POUNDS), 'lb', 'lbs', 'pounds', 'coins']
  const amount = withUnit(plainAmount(cell, column), column, units).replace(/coins?$/, 'cn')
  const [, number, unit = ''] =
    /^(\d+(?:\.\d+)?) ?(?:(lb|pound|kg|g|oz|cn)s?\.?)?$/.exec(amount) ?? []
  if (!number) return parseWeight(game, amount)
  if (unit) return Math.round(Number(number) * (IN_POUNDS[unit] ?? 1) * POUND)
  if (game.weightUnit.size !== POUND) {
    column.remark(
      `A weight with no unit is read in ${game.weightUnit.symbol}. For pounds, add (lb) to the heading.`,
    )
  }
  return Math.round(Number(number) * game.weightUnit.size)
}
