import type { GameId } from '../rules/games/games'
import { compareNames } from '../rules/wording'
import type { EntryType } from './entry'
import type { Facet } from './entry-types'
import type { PackId } from './packs'
import { foldName, type Row } from './rows'

/** Whatever is left out lets everything through, except that deleted entries must be asked for. */
export interface Filter {
  type?: EntryType
  game?: GameId
  source?: PackId | 'edited' | 'deleted'
  facets?: Partial<Record<Facet, string>>
}

function isFrom(row: Row, source: Filter['source']): boolean {
  if (source === 'edited' || source === 'deleted') return row.standing === source
  return row.standing !== 'deleted' && (!source || row.pack === source)
}

export function filterRows(rows: readonly Row[], filter: Filter): Row[] {
  const facets = Object.entries(filter.facets ?? {}) as [Facet, string | undefined][]
  return rows.filter(
    (row) =>
      (!filter.type || row.type === filter.type) &&
      (!filter.game || row.game === filter.game) &&
      isFrom(row, filter.source) &&
      facets.every(([facet, value]) => !value || row.facets[facet]?.includes(value)),
  )
}

type Searchable = Pick<Row, 'foldedName' | 'foldedFacets'>

const FROM_BEST_TO_WORST: ((row: Searchable, query: string, words: string[]) => boolean)[] = [
  (row, query) => row.foldedName === query,
  (row, query) => row.foldedName.startsWith(query),
  (row, _, words) => words.every((word) => ` ${row.foldedName}`.includes(` ${word}`)),
  (row, _, words) => words.every((word) => row.foldedName.includes(word)),
  (row, _, words) => words.every((word) => `${row.foldedName} ${row.foldedFacets}`.includes(word)),
]

/** Every word of one of the texts must be found. Better matches come first, and equal ones keep their order. */
export function searchRows<Found extends Searchable>(
  rows: readonly Found[],
  ...texts: string[]
): Found[] {
  const queries = texts.map(foldName).map((query) => ({ query, words: query.split(' ') }))
  const byRank = Map.groupBy(rows, (row) =>
    FROM_BEST_TO_WORST.findIndex((matches) =>
      queries.some(({ query, words }) => matches(row, query, words)),
    ),
  )
  return FROM_BEST_TO_WORST.flatMap((_, rank) => byRank.get(rank) ?? [])
}

/** Puts "Challenge 1/4" between 0 and 1. */
function asDecimal(value: string): string {
  return value.replace(/\b1\/([1-9])$/, (_, divisor: string) => (1 / Number(divisor)).toFixed(3))
}

export function valuesOf(rows: readonly Row[], facet: Facet): string[] {
  const values = new Set(rows.flatMap((row) => row.facets[facet] ?? []))
  return [...values].sort((a, b) => compareNames(asDecimal(a), asDecimal(b)))
}
