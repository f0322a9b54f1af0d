import type { Arrival } from '../campaign/importing/arrival'
import { ARRIVALS, SORTS, type Drafts, type Sort } from '../campaign/importing/arrivals'
import { isSameSpell, spellSchema, type SpellFacts } from '../rules/magic/spell'
import { Names } from './namesakes'
import { fileNameOf, titleOf } from './paths'
import type { Skipped } from './reader'
import { parentOf } from '../campaign/notes/folders'

/** One draft, and where it was found. */
export interface Thing {
  sort: Sort
  draft: object
  path: string
  /** Why it comes in only if the GM ticks it. */
  doubt?: string
}

export function arrivalOf({ sort }: { sort: Sort }): Arrival {
  return ARRIVALS[sort]
}

export function nameOf(thing: Thing): string {
  return arrivalOf(thing).nameOf(thing.draft)
}

export function thingsIn(drafts: Drafts, path: string): Thing[] {
  return (Object.keys(drafts) as Sort[]).flatMap((sort) =>
    (drafts[sort] ?? []).map((draft) => ({ sort, draft, path })),
  )
}

export function inSortOrder(things: Thing[]): Thing[] {
  return things.toSorted((a, b) => SORTS.indexOf(a.sort) - SORTS.indexOf(b.sort))
}

/** What makes two things the same one to a campaign. */
function keyOf(thing: Thing): string {
  const { holder = '', nth = 1 } = thing.draft as { holder?: string; nth?: number }
  return `${thing.sort} ${holder} ${nth} ${nameOf(thing)}`.toLowerCase()
}

/** Spells of one name are still different spells at another level, or on another class's list. */
function sameOnes(namesakes: Thing[]): Thing[][] {
  if (namesakes.length === 1 || namesakes[0]?.sort !== 'spells') return [namesakes]
  const groups: { spell: SpellFacts; things: Thing[] }[] = []
  for (const thing of namesakes) {
    const spell = spellSchema.parse(thing.draft)
    const group = groups.find((each) => isSameSpell(each.spell, spell))
    if (group) group.things.push(thing)
    else groups.push({ spell, things: [thing] })
  }
  return groups.map(({ things }) => things)
}

/**
 * A reader tells apart the namesakes in one file, and this those in different files. The same spell
 * is often both in a list and on a page of its own, so of those the fullest is kept.
 */
export function toldApart(things: Thing[], skipped: Skipped[]): Thing[] {
  const names = new Names((name) => name.toLowerCase())
  for (const thing of things) names.claim(nameOf(thing))

  const groups = [...Map.groupBy(things, keyOf).values()].flatMap(sameOnes)
  return groups.flatMap((namesakes) => {
    if (namesakes.length === 1) return namesakes
    const written = namesakes.map((thing) => ({ thing, json: JSON.stringify(thing.draft) }))
    const alike = Map.groupBy(written, ({ thing, json }) => (thing.sort === 'spells' ? '' : json))
    const distinct = [...alike.values()].flatMap((copies) => {
      const sorted = copies.sort((a, b) => b.json.length - a.json.length)
      const [fullest, ...others] = sorted.map(({ thing }) => thing)
      for (const other of others) {
        const reason = `${nameOf(other)} is taken from ${fullest?.path} instead.`
        skipped.push({ where: other.path, reason })
      }
      return fullest ?? []
    })
    return distinct.map((thing, index) => {
      if (index === 0 || !('name' in thing.draft)) return thing
      const name = nameOf(thing)
      const hints = [titleOf(thing.path), fileNameOf(parentOf(thing.path))].filter(
        (hint) => hint !== name,
      )
      return { ...thing, draft: { ...thing.draft, name: names.claimLike(name, hints) } }
    })
  })
}
