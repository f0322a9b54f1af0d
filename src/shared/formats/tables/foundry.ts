import { z } from 'zod'
import { asName } from '../../rules/limits'
import { diceNamedIn } from '../../rules/tables/faces'
import type { NamedTable } from '../../rules/tables/table'
import { shorten } from '../../rules/wording'
import { markdownOf } from '../html'
import type { Reader, Skipped } from '../reader'
import { sourceOf } from '../source'
import { oneLine, readingOfTables, writeRow } from './keeping'

const HIGHEST_FACE = 9_999
const words = z.union([z.string(), z.number().transform(String)]).catch('')
const face = z.coerce.number().pipe(z.int().min(1).max(HIGHEST_FACE))

const resultSchema = z.object({
  text: words,
  name: words,
  description: words,
  collection: words,
  documentCollection: words,
  documentUuid: words,
  type: words,
  weight: face.catch(1),
  range: z.array(z.unknown()).catch([]),
})
type Result = z.output<typeof resultSchema>

const tableSchema = z.object({
  name: words,
  formula: words,
  description: words,
  replacement: z.unknown().optional(),
  results: z.array(z.unknown()),
})
type RollTable = z.output<typeof tableSchema>

const INLINE_ROLL =
  /\[\[(?:\/\w{1,12} )?([^[\]#]{1,200})(?:#[^[\]]{0,200})?\]\](?:\{[^{}]{0,200}\})?/g
const LINK = /@(\w{1,20})\[([^[\]]{1,300})\](?:\{([^{}]{0,200})\})?/g

/** Foundry's inline rolls become dice, and its links their labels. */
function plainOf(html: string): string {
  return oneLine(markdownOf(html))
    .replace(INLINE_ROLL, (_, dice: string) => dice.trim().replace(/ ?([+*-]) ?/g, '$1'))
    .replace(LINK, (_, kind: string, target: string, label = target) =>
      /\bRollTable\b/.test(`${kind}.${target}`) ? `[[${label}]]` : label,
    )
}

function textOf(result: Result): string {
  const title = plainOf(result.text || result.name)
  const points = !['0', 'text'].includes(result.type)
  const target = `${result.collection} ${result.documentCollection} ${result.documentUuid}`
  if (title && points && /\bRollTable\b/.test(target)) return `[[${title}]]`
  return [...new Set([title, plainOf(result.description)])].filter(Boolean).join(': ')
}

/** By range. Foundry draws all the results that share one, so those are a single row. */
function rowsOf(results: unknown[], tell: (reason: string, place?: number) => void) {
  const read = results.map((each) => resultSchema.safeParse(each).data)
  const goesByWeight = read.every((result) => !result?.range.length)
  const rows = new Map<string, { from: number; to: number; texts: string[] }>()
  let reached = 0
  read.forEach((result, index) => {
    if (!result) return tell('It is left out, as it is not a result.', index + 1)
    const given = goesByWeight ? [reached + 1, (reached += result.weight)] : result.range
    const [from, to] = [given[0], given[1] ?? given[0]].map((end) => face.safeParse(end).data)
    const text = textOf(result)
    if (!from || !to || to < from)
      return tell(`“${shorten(text)}” is left out: it needs a range within 1–9,999.`, index + 1)
    const numbers = from === to ? `${from}` : `${from}–${to}`
    const row = rows.get(numbers) ?? { from, to, texts: [] }
    if (row.texts.push(text) === 2) tell(`The results for ${numbers} come up together, as one row.`)
    rows.set(numbers, row)
  })
  return [...rows].sort(([, first], [, second]) => first.from - second.from)
}

function tableOf(table: RollTable, fileName: string, skipped: Skipped[]): NamedTable {
  const name = oneLine(table.name) || fileName
  const tell = (reason: string, place?: number): void => {
    skipped.push({ where: asName(name) + (place ? `, result ${place}` : ''), reason })
  }
  const rows = rowsOf(table.results, tell)
  if (rows.length === 0) return { name, text: '' }

  const highest = rows.reduce((most, [, { to }]) => Math.max(most, to), 1)
  const formula = table.formula.toLowerCase().replace(/\s/g, '').replace(/^d/, '1d')
  const dice = diceNamedIn(formula)?.notation ?? `1d${highest}`
  if (formula && formula !== dice)
    tell(`A table cannot roll “${shorten(table.formula)}”, so this one rolls ${dice}.`)
  if (String(table.replacement) === 'false')
    tell('Foundry draws each of its results only once. Here they can come up again.')

  const about = plainOf(table.description)
  const lines = [
    ...(about ? [`# ${writeRow([about])}`] : []),
    dice,
    ...rows.map(([numbers, { texts }]) => writeRow([numbers, texts.filter(Boolean).join('; ')])),
  ]
  return { name, text: lines.join('\n') }
}

/** Open5e's pages have `results` too, and its spells a `range` in words. */
function isRollTable(value: unknown): boolean {
  const table = tableSchema.safeParse(value).data
  const hasRange = (each: unknown) => (resultSchema.safeParse(each).data?.range.length ?? 0) > 0
  return table !== undefined && (table.formula !== '' || table.results.some(hasRange))
}

/** A compendium's file has a table to a line. */
function linesAsJson(text: string): unknown[] {
  if (!text.startsWith('{"')) return []
  return text.split('\n').flatMap((line) => (line.trim() ? [sourceOf('', line).json] : []))
}

export const foundryTables: Reader = {
  format: 'foundry-table',
  label: 'Foundry roll tables',
  read({ name, text, json }) {
    const values = json === undefined ? linesAsJson(text) : [json].flat()
    if (!values.some(isRollTable)) return undefined
    const skipped: Skipped[] = []
    const found = values.flatMap((value, index) => {
      const table = tableSchema.safeParse(value).data
      if (!table) skipped.push({ where: `entry ${index + 1}`, reason: 'It is not a roll table.' })
      return table ? tableOf(table, name, skipped) : []
    })
    return readingOfTables(found, skipped)
  },
}
