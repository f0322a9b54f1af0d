// Which dice a table is rolled on, and what they can show.

export interface Numbers {
  from: number
  to: number
}

export interface TableDice {
  notation: string
  faces: number[]
}

const MOST_FACES = 10_000
const DIE = String.raw`\d{0,2}d(?:\d{1,5}|%)`
export const DICE_HEADING = String.raw`${DIE}(?:\s*\+\s*(?:${DIE}|\d{1,2}))*`

/** Percentile dice show a hundred as 00. */
export function numberOf(digits: string): number {
  return /^00+$/.test(digits) ? 10 ** digits.length : Number(digits)
}

const isD66Face = (value: number): boolean => /^[1-6][1-6]$/.test(String(value))

function counting(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index)
}

const D66: TableDice = { notation: '1d66', faces: counting(11, 66).filter(isD66Face) }

/** The first dice that a heading names, such as `d8`, `2D6`, `d%` or `d8 + d12`. */
export function diceNamedIn(heading: string): TableDice | undefined {
  const named = new RegExp(String.raw`(?<!\w)${DICE_HEADING}(?!\w)`, 'i').exec(heading)?.[0]
  if (!named) return undefined
  const terms = named
    .toLowerCase()
    .replace(/d(?:%|00)/g, 'd100')
    .split('+')
    .map((term) => term.trim().replace(/^d/, '1d'))
  if (terms.join() === D66.notation) return D66

  let [least, most] = [0, 0]
  for (const term of terms) {
    const [count = 0, sides = 1] = term.split('d').map(Number)
    least += count
    most += count * sides
  }
  const isUsable = least >= 1 && most > least && most <= MOST_FACES
  return isUsable ? { notation: terms.join('+'), faces: counting(least, most) } : undefined
}

/** Rows from 2 to 12 are rolled on 2d6, and rows from 11 to 66 on a d66. */
export function diceFitting(rows: Numbers[]): TableDice {
  const least = Math.min(...rows.map(({ from }) => from))
  const most = Math.max(1, ...rows.map(({ to }) => to))
  const isD66 = rows.every(({ from, to }) => isD66Face(from) && isD66Face(to))
  if (least === 11 && most > 60 && isD66) return D66
  if (least > 1 && least < most && most % least === 0)
    return { notation: `${least}d${most / least}`, faces: counting(least, most) }
  return { notation: `1d${most}`, faces: counting(1, most) }
}

const MOST_LISTED = 5

function listed(faces: number[]): string {
  return faces.slice(0, MOST_LISTED).join(', ') + (faces.length > MOST_LISTED ? '…' : '')
}

/** Gaps, overlaps, and rows that can never come up. */
export function problemsOf({ notation, faces }: TableDice, rows: Numbers[]): string[] {
  const [least = 1, most = 1] = [faces[0], faces.at(-1)]
  const counts = new Uint16Array(most + 1)
  for (const { from, to } of rows) {
    for (let face = from; face <= Math.min(to, most); face++) counts[face] = (counts[face] ?? 0) + 1
  }
  const gaps = faces.filter((face) => counts[face] === 0)
  const overlaps = faces.filter((face) => (counts[face] ?? 0) > 1)
  const beyond = rows.flatMap(({ from, to }) => (to > most ? to : from < least ? from : []))
  const backwards = rows.find(({ from, to }) => to < from)
  return [
    backwards && `The range ${backwards.from}–${backwards.to} runs backwards.`,
    gaps.length > 0 && `No row has ${listed(gaps)}.`,
    overlaps.length > 0 && `More than one row has ${listed(overlaps)}.`,
    beyond.length > 0 && `${notation} cannot show ${listed(beyond)}.`,
  ].filter((problem) => typeof problem === 'string')
}

/** For rows that are all as likely. Nobody owns a d36, so that many are rolled on a d66. */
export function diceForRows(count: number): TableDice {
  return count === D66.faces.length ? D66 : { notation: `1d${count}`, faces: counting(1, count) }
}
