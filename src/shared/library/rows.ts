import { GAMES } from '../rules/games/games'
import { wordsOf } from '../rules/search/folding'
import { compareNames } from '../rules/wording'
import type { Entry, EntryType } from './entry'
import { ENTRY_TYPES, type Facet, type TypeRules } from './entry-types'

/** Only a built-in entry can be `edited` or `deleted`, since only it has an original to go back to. */
export type Standing = 'plain' | 'edited' | 'deleted'

/** What the index holds of an entry: enough to find it and to list it. */
export interface Row extends Omit<Entry, 'facts'> {
  name: string
  brief: string
  standing: Standing
  facets: Partial<Record<Facet, string[]>>
  foldedName: string
  foldedFacets: string
}

/** Drops what a search ignores: case, accents and punctuation. */
export function foldName(text: string): string {
  return wordsOf(text.replace(/['’]/g, '')).join(' ')
}

export function rowOf(entry: Entry, standing: Standing): Row {
  const { facts, ...place } = entry
  const rules = ENTRY_TYPES[entry.type] as TypeRules<EntryType>
  const facets = rules.facetsOf(facts, GAMES[entry.game])
  return {
    ...place,
    name: facts.name,
    brief: rules.briefOf(facts, GAMES[entry.game]),
    standing,
    facets,
    foldedName: foldName(facts.name),
    foldedFacets: foldName(Object.values(facets).flat().join(' ')),
  }
}

export function inRowOrder(rows: readonly Row[]): Row[] {
  return rows.toSorted((a, b) => compareNames(a.name, b.name) || compareNames(a.id, b.id))
}
