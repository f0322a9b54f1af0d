import { parse } from 'yaml'
import { MOST_ALIASES } from '../../campaign/notes/records'
import { asName } from '../../rules/limits'
import { ID_PROPERTY } from '../folder/layout'

const FRONT_MATTER = /^---[ \t]*\n((?:[^]{0,100000}?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)/
const NOTHING = /^(?:null|~|)$/i

export interface Fronted {
  aliases: string[]
  /** With the tags and other properties written out above it. */
  text: string
  problem?: string
}

function wordsOf(value: unknown): string[] {
  if (typeof value === 'string') return NOTHING.test(value.trim()) ? [] : [value.trim()]
  if (value instanceof Map) {
    return [...value].map(([key, inner]) => `${wordsOf(key).join()}: ${wordsOf(inner).join(', ')}`)
  }
  if (!Array.isArray(value)) return []
  // To YAML, a link without quotation marks is a list in a list.
  const [only] = value
  const isLink =
    value.length === 1 && Array.isArray(only) && only.every((part) => typeof part === 'string')
  return isLink ? [`[[${only.join(', ')}]]`] : value.flatMap(wordsOf)
}

/** A list, or the older way of writing one as a single text. */
function listOf(value: unknown, separator: RegExp): string[] {
  return wordsOf(typeof value === 'string' ? value.split(separator) : value)
}

function propertiesIn(yaml: string): unknown {
  // People write `tags: #npc` and `- #npc`, which YAML would drop as comments.
  const quoted = yaml.replace(/^(tags?: +| *- +)(#[^\s"\\][^\n"\\]*)$/gim, '$1"$2"')
  try {
    // With the failsafe schema, every value stays as it was typed.
    return parse(quoted, {
      schema: 'failsafe',
      mapAsMap: true,
      uniqueKeys: false,
      maxAliasCount: 0,
      logLevel: 'error',
    })
  } catch {
    return undefined
  }
}

/** A note has no properties, so they become its first lines, where their links and tags work. */
export function readFrontMatter(source: string, show: (value: string) => string): Fronted {
  const [whole, yaml = ''] = FRONT_MATTER.exec(source) ?? []
  if (!whole) return { aliases: [], text: source }
  const properties = yaml.trim() ? propertiesIn(yaml) : new Map()
  if (properties === undefined) {
    return {
      aliases: [],
      text: source,
      problem: 'Its front matter is not YAML, so it is kept as text.',
    }
  }
  // Only some text between two rules.
  if (!(properties instanceof Map)) return { aliases: [], text: source }

  let aliases: string[] = []
  const lines: string[] = []
  for (const [key, value] of properties) {
    const label = wordsOf(key).join()
    if (label === ID_PROPERTY) continue
    if (/^alias(es)?$/i.test(label)) aliases = [...new Set([...aliases, ...listOf(value, /,/)])]
    else if (/^tags?$/i.test(label)) {
      const tags = listOf(value, /[,\s]+/).flatMap((tag) => tag.split(/\s#/))
      lines.unshift(tags.map((tag) => `#${tag.replace(/^#/, '').replace(/\s+/g, '-')}`).join(' '))
    } else {
      const words = wordsOf(value).map(show).join(', ')
      if (words) lines.push(`- **${label}:** ${words}`)
    }
  }
  const head = lines.filter(Boolean).join('\n')
  const body = source.slice(whole.length).replace(/^\n+/, '')
  return {
    aliases: aliases.slice(0, MOST_ALIASES).map((alias) => asName(alias)),
    text: head && body ? `${head}\n\n${body}` : head || body,
    problem:
      aliases.length > MOST_ALIASES
        ? `Only its first ${MOST_ALIASES} aliases are kept.`
        : undefined,
  }
}
