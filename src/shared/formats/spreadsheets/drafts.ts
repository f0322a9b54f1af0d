import { asName } from '../../rules/limits'
import { attempt } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import { namesApart } from '../namesakes'
import type { Context, Skipped } from '../reader'
import type { Row } from './grid'
import { layoutOf, type Sheet } from './layout'
import { readRow } from './row'

type Draft = Record<string, unknown>

function problemWith({ cells, isBroken }: Row, name: string, width: number): string | undefined {
  if (isBroken) return 'It opens a quotation mark and does not close it.'
  if (cells.length > width)
    return `It has ${cells.length} cells under ${width} headings. A cell with a separator in it needs quotes.`
  if (name === '') return 'It has no name.'
  if (/^(?:grand |sub-?)?(?:totals?|sum):?$/i.test(name)) return 'It is a total.'
  if (cells.length === 1 && /^(?:#|\/\/)/.test(name)) return 'It is a comment.'
  return undefined
}

/** Gives a way to tell namesakes apart. Stacks with a holder keep their names, and spells of two levels. */
function namerFor(
  { type, fields }: Sheet,
  sourceName: string,
): (draft: Draft, holder: string) => Draft {
  const apart = namesApart()
  const counts = new Map<string, number>()
  return (draft, given) => {
    const name = String(draft.name)
    if (type !== 'items')
      return { ...draft, name: apart(name, type === 'spells' ? `${draft.level}` : '') }
    const holder = asName(given || sourceName.trim()) || draft.holder
    if (!fields.includes('holder')) return { ...draft, holder, name: apart(name) }
    const key = `${holder}\n${name}`.toLowerCase()
    counts.set(key, (counts.get(key) ?? 0) + 1)
    return { ...draft, holder, nth: counts.get(key) }
  }
}

export function draftsOf(sheet: Sheet, sourceName: string, context: Context, skipped: Skipped[]) {
  const { headings, fields, body } = sheet
  const layout = layoutOf(sheet, context, skipped)
  const named = namerFor(sheet, sourceName)
  return body.flatMap((row) => {
    const { cells } = row
    // A printed list repeats its header on each page.
    if (cells.length > 1 && cells.every((cell, at) => cell === headings[at])) return []
    const name = cells[fields.indexOf('name')] ?? ''
    const where = name ? `${row.where}, ${shorten(name)}` : row.where
    const tell = (reason: string): void => void skipped.push({ where, reason })

    const problem = problemWith(row, name, headings.length)
    const draft = problem
      ? { ok: false as const, problem }
      : attempt(() => readRow(cells, layout, tell))
    if (!draft.ok) {
      tell(`The row is left out. ${draft.problem}`)
      return []
    }
    const told = named(draft.value, cells[fields.indexOf('holder')] ?? '')
    if (told.name !== draft.value.name)
      tell(`An earlier row has that name, so this is ${told.name}.`)
    return told
  })
}
