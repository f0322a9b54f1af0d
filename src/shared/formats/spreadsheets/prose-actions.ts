// Reads a cell of actions that is worded as in a 5e stat block.
import type { Action } from '../monsters/actions'
import { plain } from '../monsters/loose'
import { attacksAmong } from '../monsters/usual-round'

const PROSE = /Attack(?: Roll)?:|\bHit:|^Multi-?attack\b|to hit, (?:reach|range)\b/im
const SENTENCE = /^[^.]*\. (?:The|It|Each) |saving throw/i
const WORD = String.raw`[\p{L}'’-]{1,30}`
const LIMIT = String.raw`(?: \([^()]{1,80}\))?`
const TITLE = String.raw`\p{Lu}${WORD}(?: (?:\p{Lu}${WORD}|of|the|and|or|in|to|a|with)){0,5}${LIMIT}`
const BEFORE_AN_ATTACK = String.raw`\p{Lu}${WORD}(?: ${WORD}){0,3}${LIMIT}(?=[.:] (?:Melee|Ranged) )`
const LABEL = String.raw`(?:Hit|Miss|(?:\w{1,9} )?Failure|(?:Failure or )?Success|(?:Melee|Ranged)[\w ]{0,30} Attack(?: Roll)?|\w{1,12} Saving Throw)[.:]`
/** An action's name begins a line or a sentence, and more words follow it. */
const NAME = new RegExp(
  String.raw`(?<=^|\n|[.;|] )(?!${LABEL})(${TITLE}|${BEFORE_AN_ATTACK})[.:]\s(?=\S)`,
  'u',
)

/** A name and then a sentence will do, but not "Bite. 1d6". */
export function isProse(cell: string): boolean {
  const text = plain(cell)
  return PROSE.test(text) || (text.search(NAME) === 0 && SENTENCE.test(text))
}

function entriesIn(text: string): Action[] {
  const [before = '', ...parts] = text.split(NAME).map((part) => part.replace(/[;|] $/, '').trim())
  const entries = before ? [{ name: 'Attack', desc: before }] : []
  for (let at = 0; at < parts.length; at += 2) {
    const [name = '', desc = ''] = parts.slice(at, at + 2)
    const last = entries.at(-1)
    if (last?.name.startsWith('Breath Weapons') && name.endsWith('Breath'))
      last.desc += `\n${name}. ${desc}`
    else entries.push({ name, desc: desc.replaceAll('\n', ' ') })
  }
  return entries
}

export function attacksInProse(cell: string) {
  return attacksAmong(entriesIn(plain(cell)))
}
