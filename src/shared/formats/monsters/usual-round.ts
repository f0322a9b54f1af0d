import { writeCount } from '../../rules/wording'
import { actionOf, splitBreaths, type Action, type ActionDraft } from './actions'

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten']
const NUMBER = String.raw`\b(${NUMBERS.join('|')}|\d\d?)\b`

const valueOf = (word = '') => Number(word) || NUMBERS.indexOf(word) + 1
export const plainNameOf = ({ name }: ActionDraft) => name.replace(/ \(.*/, '')

/** Reads "two with its claws", "one to constrict" and "two slam attacks". */
function countIn(routine: string, attack: ActionDraft): number {
  const stem = plainNameOf(attack).toLowerCase().replace(/s$/, '').replace(/\W/g, '.')
  const phrase = `${NUMBER} (?:attacks? )?(?:with (?:its|his|her|their) |to )?${stem}`
  return valueOf(new RegExp(phrase).exec(routine)?.[1])
}

/** How many of each action it takes in a usual round. Of alternatives, the first is taken. */
export function usualCountsOf(actions: ActionDraft[], multiattack = ''): number[] {
  const wording = multiattack
    .toLowerCase()
    .replace(/\battacks (?=once|twice|\w+ times)/, 'makes ')
    .replace(/\bonce\b/g, 'one')
    .replace(/\btwice\b/g, 'two')
    .replaceAll(' times', '')
  const routine = /makes? .*?(?= or |\.|$)/s.exec(wording)?.[0] ?? ''
  const isRolled = ({ toHit }: ActionDraft) => toHit !== undefined
  const counts = actions.map((action) => (isRolled(action) ? countIn(routine, action) : 0))
  if (counts.some(Boolean)) return counts

  const total = valueOf(new RegExp(NUMBER).exec(routine)?.[1]) || 1
  const usual = actions.find(isRolled)
  return actions.map((action) => (action === usual ? total : 0))
}

/** What to tell the GM of a Multiattack that comes to fewer attacks than it seems to give. */
function doubtAboutRound(counts: number[], multiattack: string): string[] {
  const made = counts.reduce((sum, count) => sum + count, 0)
  const stated = valueOf(new RegExp(`makes? ${NUMBER}`).exec(multiattack.toLowerCase())?.[1])
  if (made >= Math.max(2, stated)) return []
  return [
    `Its Multiattack is counted as ${writeCount(made, 'attack')} a round. Check it against the text.`,
  ]
}

/** Reads a stat block's actions, each with its count in a usual round. */
export function attacksAmong(actions: Action[]) {
  const apart = actions.flatMap(splitBreaths)
  const multiattack = apart.find(({ name }) => /^multi-?attack/i.test(name))
  const drafts = apart.map((action) =>
    action === multiattack ? { name: 'Multiattack', text: action.desc } : actionOf(action),
  )
  const counts = usualCountsOf(drafts, multiattack?.desc)
  return {
    attacks: drafts.map((attack, index) => ({ ...attack, count: counts[index] })),
    doubts: multiattack ? doubtAboutRound(counts, multiattack.desc) : [],
  }
}
