import { asName } from '../../rules/limits'
import { capitalise } from '../../rules/wording'
import { singularOf } from '../../rules/combat/foe-line'
import type { AttackDraft } from './found'
import { splitOutsideBrackets, textOf } from './loose'

/** One attack as it is written, before its damage is understood. */
interface Written {
  name: string
  count: number
  isInstead: boolean
  harm: string
}

export const DICE = /\b\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}\b(?! ?(?:point|level|to hit|str|con)))?/i
const RANGE = /(?<![\d+])(\d{1,2})-(\d{1,3})\b/
const FLAT = /^\d{1,3}(?= ?(?:$|[+,]|hp|points?(?: of damage)?$|damage))/i
const BONUS = /(?:^|(?<=[a-z,] ))([+-]\d{1,2})\b(?: to hit)?/i
const USUAL_SIDES = [3, 4, 6, 8, 10, 12, 20]
const UNROLLED = /breath|gaze|spell|special|wail|shriek|song|spray|cloud/i

const EFFECTS = [
  { word: /paraly[sz]/i, against: 'Paralysis', inflicts: 'paralysed' },
  { word: /petrif|to stone/i, against: 'Paralysis', inflicts: 'petrified' },
  { word: /poison|venom/i, against: 'Death', inflicts: 'poisoned' },
  { word: /charm/i, against: 'Spells', inflicts: 'charmed' },
]

/** Modules write 2d4 as "2-8". */
function diceOfRange(low: number, high: number): string {
  if (USUAL_SIDES.includes(high / low)) return `${low}d${high / low}`
  return `1d${high - low + 1}${low === 1 ? '' : low === 0 ? '-1' : `+${low - 1}`}`
}

/** The first dice in some text, and the words around them. */
export function diceIn(text: string): { dice: string; rest: string } {
  const [written] = DICE.exec(text) ?? []
  const [range, low, high] = RANGE.exec(text) ?? []
  const [flat = ''] = FLAT.exec(text) ?? []
  if (written) {
    const dice = written.replaceAll(' ', '').toLowerCase().replace(/^d/, '1d')
    return { dice, rest: text.replace(written, '') }
  }
  if (range && Number(low) < Number(high))
    return { dice: diceOfRange(Number(low), Number(high)), rest: text.replace(range, '') }
  return { dice: flat, rest: text.slice(flat.length) }
}

function partsOf(text: string, separator: RegExp) {
  return splitOutsideBrackets(text.replace(/[[\]]/g, ''), separator)
}

/** "2 × claw (1d4)", "2 claws 1d4", "claw x2 +3 (1d4)", "1d6 spear" or only "2". */
function writtenOf(text: string, isInstead: boolean): Written {
  const [counted = '', before] = /^(\d{1,2})(?: ?[x×](?![a-z]{2}) ?| |$)/i.exec(text) ?? []
  const [times = '', after] =
    / ?\(?(?<![a-z])[x×] ?(\d{1,2})\b\)?/i.exec(text.slice(counted.length)) ?? []
  const rest = text.slice(counted.length).replace(times, '')
  const at = rest.search(/[(:]|[+-]\d|\b\d*d\d|\b\d/i)
  const count = Number(before ?? after ?? 1)
  const harm = at < 0 ? '' : rest.slice(at).replace(/[():]/g, ' ').replace(/ +/g, ' ').trim()
  const [nameAfter = ''] =
    at === 0 && !rest.startsWith('(') ? (/(?<= )[a-z][a-z -]{2,}$/i.exec(harm) ?? []) : []
  const name = (at < 0 ? rest : rest.slice(0, at) || nameAfter).trim().replace(/ (?:at|for)$/, '')
  return { name: count > 1 ? singularOf(name) : name, count, isInstead, harm }
}

const stemOf = ({ name }: Written) => name.toLowerCase().slice(0, 4)
const names = (harm: string, attack: Written) =>
  attack.name !== '' && harm.toLowerCase().includes(stemOf(attack))

/** Damage listed apart goes to the attack that it names, or else by its place in the list. */
function withDamage(attacks: Written[], damage: string): Written[] {
  const harms = partsOf(damage, /[,;]|\/(?= ?\d)|(?<!save) or (?!by weapon|weapon|die\b)/).map(
    ({ text }) => text,
  )
  const [only] = attacks
  if (only && attacks.length === 1 && new Set(harms).size > 1 && only.count >= harms.length) {
    return [...Map.groupBy(harms, (harm) => harm)].map(([harm, alike], index) => ({
      ...only,
      name: `${only.name || 'Attack'} ${index + 1}`,
      count: alike.length,
      harm,
    }))
  }
  if (only && attacks.length === 1)
    return [{ ...only, harm: textOf([only.harm, ...new Set(harms)]) }]

  const unnamed = harms.filter((harm) => !attacks.some((attack) => names(harm, attack)))
  let blows = 0
  return attacks.map((attack, index) => {
    const place = harms.length > attacks.length ? blows : index
    blows += attack.count
    const byPlace = harms.length === 1 && !UNROLLED.test(attack.name) ? harms[0] : harms[place]
    const harm =
      harms.find((each) => names(each, attack)) ?? unnamed.find((each) => each === byPlace)
    return { ...attack, harm: textOf([attack.harm, harm]) }
  })
}

/** What poison or paralysis does is told in the prose, if anywhere. */
function effectOf(words: string, prose: string): Partial<AttackDraft> {
  const effect = EFFECTS.find(({ word }) => word.test(words))
  if (!effect) return {}
  const { word, against, inflicts } = effect
  const sentences = `${words}\n${prose}`.replace(/\bvs\./g, 'vs').split(/[.\n]/)
  const told = sentences.filter((sentence) => word.test(sentence)).join()
  if (inflicts === 'poisoned' && /\bor die\b|\bcauses death\b/i.test(told))
    return { save: { against }, inflicts: 'dead' }
  const [, lasts] = /\bfor ((?:\d+d)?\d+ (?:round|turn|minute|hour|day)s?)/.exec(told) ?? []
  return { save: { against }, inflicts, lasts }
}

/** What is left of "1d6 + poison sting" once its dice and its name are gone. */
function wordsOf(rest: string, attack: Written): string {
  const words = rest.split(' ').filter((word) => !/^(?:each|all|damage|dmg)?,?$/i.test(word))
  const last = words.at(-1)?.toLowerCase() ?? ''
  const endsInName = last.startsWith(stemOf(attack) || ' ') && words.at(-2) !== 'by'
  return (endsInName ? words.slice(0, -1) : words)
    .join(' ')
    .replace(/^\+ ?(?=\D)/, 'plus ')
    .replace(/^\//, 'each ')
    .replace(/,$/, '')
}

function attackOf(written: Written, usualBonus: number, prose: string): AttackDraft {
  const { name, count, isInstead, harm } = written
  const { dice, rest } = diceIn(harm)
  const [bonus = '', ownBonus] =
    /weapon/i.test(rest) || (/^\d*d\d/.test(harm) && !/to hit/.test(rest))
      ? []
      : (BONUS.exec(rest) ?? [])
  const words = wordsOf(rest.replace(bonus, ''), written)
  const isAura = /^\S+\/round/.test(harm)
  const isUnrolled = isAura || UNROLLED.test(name) || /^(?:plus )?save or/i.test(dice ? '' : words)
  return {
    name: capitalise(asName(name)) || 'Attack',
    count: isInstead || isAura ? 0 : count,
    toHit: isUnrolled ? null : Number(ownBonus ?? usualBonus),
    damage: dice,
    ...(/breath/i.test(name) && { save: { against: 'Breath', halves: dice !== '' } }),
    ...effectOf(`${name} ${words}`, prose),
    text: capitalise(words),
  }
}

/** `damage` is empty where each attack states its own. */
export function oldSchoolAttacks(
  listed: string,
  damage: string,
  toHit: number,
  prose: string,
): AttackDraft[] {
  const isNone = (text: string) => /^(?:none\b|nil\b|0$|[-— ]*$)/i.test(text)
  const hasDamage = !isNone(damage)
  if (isNone(listed) && !hasDamage) return []

  const separator = hasDamage
    ? /[,;/&]| or | and | \+ (?!poison|paraly|special)/
    : /[,;&]|\/(?= ?(?:\d+ )?(?!round|turn|day)[a-z]{3}|\d)| or (?!by |weapon|die\b|be )| and (?=\d|\w+ [(\d])/
  let isInstead = false
  const written = partsOf(isNone(listed) ? '1' : listed, separator).map(({ after, text }) => {
    isInstead ||= /or/i.test(after)
    return writtenOf(text, isInstead)
  })
  const attacks = hasDamage ? withDamage(written, damage) : written
  return attacks.map((attack) => attackOf(attack, toHit, prose))
}
