// Reads AC, which in old-school games may run either way.
import type { Game } from '../../rules/games/game'
import { DESCENDS_FROM } from '../../rules/games/old-school-monsters'
import { refuse } from '../../rules/refusal'
import type { Skipped } from '../reader'
import type { Column, Field } from './field'
import type { Row } from './grid'
import { wholeNumberIn, withPlainSigns } from './numbers'

/** No armour, whichever way AC runs, so it tells nothing. */
const EITHER_WAY = 10
const ARMOUR_CLASS = { min: -100, max: 10_000 }
const AC = /^([+-]?\d+(?:[.,]0+)?)(?: ?[[(](-?\d+)[\])])?(?![\d.,/-]\d?\d)(.*)$/s
const HEADINGS =
  'ac, aac, dac, armour class, armor class, ascending ac, descending ac, armour, armor, defence, defense'
const SAYS_DESCENDING = /desc|\bdac\b/i
const SAYS_ASCENDING = /asc|\baac\b/i

/** Ascending, from `15`, `15 (hide)`, `4 [15]`, or a column that descends. */
export function defenceIn(cell: string, column: Column, descends: boolean): number {
  const [, first = '', second, rest] =
    AC.exec(withPlainSigns(cell)) ?? refuse('It does not begin with a number.')
  const value = wholeNumberIn(first, ARMOUR_CLASS)
  if (rest) column.keep()
  if (second) return Math.max(value, wholeNumberIn(second, ARMOUR_CLASS))
  if (!descends) return value
  if (value > EITHER_WAY)
    column.doubt(`${value} is read as descending, which is ${DESCENDS_FROM - value} ascending.`)
  return DESCENDS_FROM - value
}

/** One field, or in a game where AC may descend, one for each way. */
export function defenceFields<Facts, Found>(
  game: Game,
  { label, also = '', write }: Omit<Field<Facts, Found>, 'read'>,
  readerOf: (descends: boolean) => Field<Facts, Found>['read'],
): Record<string, Field<Facts, Found>> {
  const field = { also: `${HEADINGS}, ${label}, ${also}`, write }
  if (game.has.descendingAc) {
    return {
      defence: { ...field, label: 'Ascending AC', read: readerOf(false) },
      descendingDefence: { label: 'Descending AC', also: 'dac', read: readerOf(true) },
    }
  }
  const read: Field<Facts, Found>['read'] = (cell, column, soFar) =>
    readerOf(SAYS_DESCENDING.test(column.heading))(cell, column, soFar)
  return { defence: { ...field, label, read } }
}

/** By most of its cells. It is in doubt unless one is over 10 and none under, or all give both. */
function wayOf(cells: string[]): { descends: boolean; isInDoubt: boolean } {
  const read = cells.flatMap((cell) => {
    const [, first, second] = AC.exec(withPlainSigns(cell)) ?? []
    return first && !first.startsWith('+') ? { value: parseInt(first), isBare: !second } : []
  })
  const under = read.filter(({ value }) => value < EITHER_WAY).length
  const over = read.filter(({ value }) => value > EITHER_WAY).length
  const isInDoubt = read.some(({ isBare }) => isBare) && (under > 0 || over === 0)
  return { descends: under > over, isInDoubt }
}

/** Settles which way the column of AC runs, where the GM has not chosen its field. */
export function withAcSettled(
  { fields, headings, body }: { fields: (string | null)[]; headings: string[]; body: Row[] },
  chosen: Record<number, unknown>,
  skipped: Skipped[],
): (string | null)[] {
  return fields.map((id, at) => {
    const heading = headings[at] ?? ''
    if (id !== 'defence' || chosen[at] === id || SAYS_ASCENDING.test(heading)) return id
    if (SAYS_DESCENDING.test(heading)) return 'descendingDefence'
    const { descends, isInDoubt } = wayOf(body.map(({ cells }) => cells[at] ?? ''))
    const reason = descends
      ? 'It is read as descending, so 5 is 14 ascending. If that is wrong, choose Ascending AC, or head it AAC.'
      : 'It is read as ascending. If lower is better, choose Descending AC, or head it DAC.'
    if (isInDoubt) skipped.push({ where: `column ${heading}`, reason })
    return descends ? 'descendingDefence' : id
  })
}
