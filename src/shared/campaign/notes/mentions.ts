import { withEveryText } from '../../rules/every-text'
import { imagesIn, linkKeyOf, linksIn } from '../../rules/notes/marks'
import type { AnyRecord, Kind } from '../records'

/** Names, and wandering tables, in which `[[Name]]` can only mean another table. */
const LINKLESS_FIELDS = ['name', 'aliases', 'folder', 'wandering']
const LINKLESS_KINDS: Kind[] = ['entry', 'table', 'market']

/** The log and the ledger say what happened, in the words of the time. A jotted line is the GM's. */
function canLink(record: AnyRecord): boolean {
  if (record.kind === 'logLine') return record.type === 'jot'
  return !LINKLESS_KINDS.includes(record.kind)
}

/** Changes every text in which a link can stand. */
export function withTexts(record: AnyRecord, change: (text: string) => string): AnyRecord {
  return canLink(record) ? withEveryText(record, change, LINKLESS_FIELDS) : record
}

export function textsOf(record: AnyRecord): string[] {
  const texts: string[] = []
  withTexts(record, (text) => {
    texts.push(text)
    return text
  })
  return texts
}

export function mentionOf(name: string): string {
  return `link:${linkKeyOf(name)}`
}

/** Each save of a long note asks again about the text that the last one wrote. */
const known = new WeakMap<AnyRecord, ReadonlySet<string>>()
const NONE: ReadonlySet<string> = new Set()

/** The names that a record links to and the images that it shows, as the save file indexes them. */
export function mentionsOf(record: AnyRecord): ReadonlySet<string> {
  if (!canLink(record)) return NONE
  const remembered = known.get(record)
  if (remembered) return remembered
  // Most records have neither, and this is quicker than walking them.
  if (record.kind !== 'noteText' && !/\[\[|image:/.test(JSON.stringify(record))) return NONE

  const texts = textsOf(record)
  const names = new Set(texts.flatMap(linksIn).map(({ name }) => name))
  const mentions = new Set([...[...names].map(mentionOf), ...texts.flatMap(imagesIn)])
  known.set(record, mentions)
  return mentions
}
