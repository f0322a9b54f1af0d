import { writeDate } from '../../rules/calendar/writing'
import { withLinksAsWords } from '../../rules/notes/marks'
import { excerptOf, type Piece } from '../../rules/search/excerpt'
import { fold, phrasesOf } from '../../rules/search/folding'
import { builtInTables } from '../../rules/tables/stock/stock'
import { shorten } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import type { CampaignView } from '../core/campaign'
import { definitionOf, nameOf, ownersOf } from '../core/reflection'
import type { AnyRecord, Kind, RecordOf } from '../records'
import { gameOf } from '../settings/queries'
import { tableNamed } from '../tables/queries'
import { textOf } from './text'

export interface Hit {
  id: string
  name: string
  /** What sort of thing it is, or the date of a line of the log. */
  noun: string
  /** The record and then its owners, nearest first, for the window to find a page among. */
  trail: { kind: Kind; id: string; name: string }[]
  /** Empty when the name is what was found. */
  excerpt: Piece[]
}

/** The ids that each index gave, best or newest first. */
export interface Matches {
  names: string[]
  texts: string[]
  lines: string[]
}

const MOST_NAMED = 10
const LONGEST_TRAIL = 20

function trailOf(campaign: CampaignView, record: AnyRecord): AnyRecord[] {
  const trail = [record]
  for (const part of trail) {
    const [owner] = ownersOf(campaign, part)
    if (owner && trail.length < LONGEST_TRAIL) trail.push(owner)
  }
  return trail
}

/** A record with no name field, such as a note's text, is shown as the owner that has one. */
function hitOn(campaign: CampaignView, record: AnyRecord, excerpt: Piece[] = []): Hit {
  const trail = trailOf(campaign, record)
  const shown = trail.find((each) => 'name' in each || 'title' in each) ?? record
  return {
    id: shown.id,
    name: nameOf(campaign, shown),
    noun: definitionOf(shown.kind).noun,
    trail: trail.map((each) => ({ kind: each.kind, id: each.id, name: nameOf(campaign, each) })),
    excerpt,
  }
}

function hitOnLine(campaign: CampaignView, line: RecordOf<'logLine'>, phrases: string[]): Hit {
  const name = shorten(line.text, 130)
  const excerpt = excerptOf(textOf(line).body, phrases)
  return {
    id: line.id,
    name,
    noun: writeDate(calendarOf(campaign), line.date),
    trail: [{ kind: line.kind, id: line.id, name }],
    excerpt: excerpt.length > 0 ? excerpt : [{ text: name }],
  }
}

/** A market with no name goes by its place's. */
function withNamesakes(campaign: CampaignView, record: AnyRecord): AnyRecord[] {
  if (record.kind !== 'place') return [record]
  return [record, ...campaign.belongingTo('market', record.id).filter(({ name }) => !name)]
}

/** They are in no index, since they have no records. Their names serve as their ids. */
function hitsOnBuiltInTables(campaign: CampaignView, query: string): Hit[] {
  const phrases = phrasesOf(query)
  const fits = (name: string) => phrases.every((phrase) => ` ${fold(name)}`.includes(` ${phrase}`))
  return builtInTables(gameOf(campaign))
    .filter((table) => fits(table.name) && tableNamed(campaign, table.name) === table)
    .map(({ name }) => ({
      id: name,
      name,
      noun: 'table',
      trail: [{ kind: 'table', id: name, name }],
      excerpt: [],
    }))
}

/** Whole names, then names that begin so, then the rest, and in each a thing before a part of one. */
function byName(hits: Hit[], query: string): Hit[] {
  const typed = fold(query)
  const ranked = hits.map((hit) => {
    const name = fold(hit.name)
    const fit = name === typed ? 0 : name.startsWith(typed) ? 1 : 2
    const isPart = hit.trail.length > 1 && hit.trail[0]?.kind !== 'market'
    return { hit, rank: fit * 2 + Number(isPart) }
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ hit }) => hit)
}

/** Names first, then other text, then the log. Each thing is there once. */
export function hitsOf(campaign: CampaignView, query: string, matches: Matches): Hit[] {
  const phrases = phrasesOf(query)
  if (phrases.length === 0) return []
  const recordsOf = (ids: string[]) => ids.flatMap((id) => campaign.byId(id) ?? [])
  const lines = matches.lines.flatMap((id) => campaign.find('logLine', id) ?? [])

  const named = recordsOf(matches.names)
    .flatMap((record) => withNamesakes(campaign, record))
    .map((record) => hitOn(campaign, record))
  const best = byName([...named, ...hitsOnBuiltInTables(campaign, query)], query).slice(
    0,
    MOST_NAMED,
  )
  const mentioned = recordsOf(matches.texts)
    .filter(({ id }) => !lines.some(({ entryId }) => entryId === id))
    .map((record) =>
      hitOn(campaign, record, excerptOf(withLinksAsWords(textOf(record).body), phrases)),
    )

  const all = [...best, ...mentioned, ...lines.map((line) => hitOnLine(campaign, line, phrases))]
  return all.filter((hit, index) => all.findIndex(({ id }) => id === hit.id) === index)
}
