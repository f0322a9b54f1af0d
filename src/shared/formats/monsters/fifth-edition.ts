import { DAMAGE_TYPES } from '../../rules/combat/monster-terms'
import { ABILITIES } from '../../rules/games/fifth-edition-abilities'
import { asLine, asName, LONGEST_LINE } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { capitalise, writeSigned } from '../../rules/wording'
import { actionOf, inBritish, withAttackMade, type Action } from './actions'
import { ratingOf, writeChallenge, xpOf } from './challenge'
import type { Found } from './found'
import { fieldsOf, itemsOf, labelled, numberOf, paragraphs, plain, textOf } from './loose'
import { attacksAmong } from './usual-round'

/** What every source of 5e monsters comes to. A value is text, a number, a list or missing. */
export interface Block {
  name: string
  nature: string
  armourClass: unknown
  hp: unknown
  hitDice: unknown
  scores: unknown[]
  saves: [ability: string, bonus: unknown][]
  speed: unknown
  challenge: unknown
  xp?: unknown
  skills: string
  senses: unknown
  languages: unknown
  resistances: unknown
  vulnerabilities: unknown
  immunities: unknown
  conditionImmunities: unknown
  traits: Action[]
  actions: Action[]
  bonusActions: Action[]
  reactions: Action[]
  legendaryActions: Action[]
  /** The sentence that says how many it has. */
  legendaryText?: string
  notes: string
}

const MOST_ACTIONS = 100
/** "Con- stitution", where a PDF's lines were run together, but not "one- or two-handed". */
const BROKEN_WORD = /(?<=\p{L}{2})-\s(?!(?:or|and|to) )(?=\p{Ll})/gu
const HIT_DICE = /\b\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,4})?/i

/** A list of `{name, desc}`. */
export function actionsIn(value: unknown): Action[] {
  return itemsOf(value).map((item) => {
    const { name, desc = item, attack_bonus, damage_dice, damage_bonus } = fieldsOf(item)
    const toHit = numberOf(attack_bonus)
    const dice = textOf(damage_dice)
    const text = textOf(desc, '\n')
    if (!toHit || !dice || /\bhit\b|\bDC\b/i.test(text)) return { name: textOf(name), desc: text }
    const bonus = /[+-] ?\d+$/.test(dice) ? 0 : numberOf(damage_bonus)
    const numbers = `${writeSigned(toHit)} to hit, ${dice}${bonus ? writeSigned(bonus) : ''}.`
    return { name: textOf(name), desc: `${numbers} ${text}` }
  })
}

export function prefixed(prefix: string, actions: Action[]): Action[] {
  return actions.map(({ name, desc }) => ({ name: name ? `${prefix}: ${name}` : prefix, desc }))
}

export function writeNature({ size, type, subtype, alignment }: Record<string, unknown>): string {
  const kind = [textOf(size), textOf(type).toLowerCase(), textOf(subtype) && `(${textOf(subtype)})`]
  return textOf([textOf(kind, ' '), alignment])
}

export function writeSkills(skills: [string, unknown][]): string {
  return skills
    .map(
      ([name, bonus]) =>
        `${capitalise(name.replaceAll('_', ' '))} ${writeSigned(numberOf(bonus) ?? 0)}`,
    )
    .join(', ')
}

function wordsIn(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((word) => word.trim().replace(/^and /, ''))
    .filter((word) => /\p{L}/u.test(word) && word !== 'none')
}

/** "cold; bludgeoning, piercing, and slashing from nonmagical attacks" is two defences. */
function defencesIn(value: unknown): string[] {
  const groups = plain(textOf(value)).toLowerCase().split(';')
  return groups.flatMap((group) => {
    const words = wordsIn(group)
    const isPlain = words.every((word) => DAMAGE_TYPES.some((type) => type === word))
    const at = isPlain ? -1 : group.search(/bludgeoning|piercing|slashing/)
    return at < 0 ? words : [...wordsIn(group.slice(0, at)), group.slice(at).trim()]
  })
}

function tidied(actions: Action[], unnamed: string): Action[] {
  if (actions.length > MOST_ACTIONS)
    refuse(`It has more than ${MOST_ACTIONS} of one sort of action.`)
  return actions
    .filter(({ name, desc }) => name || desc)
    .map(({ name, desc }) => ({
      name: asName(plain(name).replace(/[.:]$/, '')) || unnamed,
      desc: plain(desc).replace(BROKEN_WORD, ''),
    }))
}

const traitOf = ({ name, desc }: Action) => ({ name, text: desc })
const isPreamble = ({ name, desc }: Action) =>
  /^(?:legendary actions?(?: uses)?\W*)?$/i.test(name) && /legendary action|^\d/i.test(desc)

function actionsOf(block: Block, remarks: string[]) {
  const { attacks, doubts } = attacksAmong(tidied(block.actions, 'Action'))
  remarks.push(...doubts)
  const bonusActions = tidied(block.bonusActions, 'Bonus action')
    .map(actionOf)
    .map((action) => ({ ...action, uses: textOf(['bonus action', action.uses]) }))

  const legendary = block.legendaryActions.filter((action) => !isPreamble(action))
  const preamble = block.legendaryText || block.legendaryActions.find(isPreamble)?.desc || ''
  const [, perRound = 3] = /(?:^|take |Uses: )(\d)\b/i.exec(plain(preamble)) ?? []
  return {
    attacks: [...attacks, ...bonusActions],
    legendaryPerRound: Number(perRound),
    legendaryActions: tidied(legendary, 'Legendary action').map((action) =>
      withAttackMade(actionOf(action), attacks),
    ),
  }
}

function byAbility(pairs: [string, unknown][]): Record<string, number> {
  return Object.fromEntries(
    pairs.flatMap(([name, value]) => {
      const ability = name.slice(0, 3).toUpperCase()
      const number = numberOf(value)
      return ABILITIES.includes(ability) && number !== undefined ? [[ability, number]] : []
    }),
  )
}

export function fifthEditionMonster(block: Block): Found {
  const remarks: string[] = []
  const overflow: string[] = []
  /** What is too long for its field is whole in the notes. */
  function short(label: string, value: unknown): string {
    const text = plain(textOf(value)).replace(/^[-—]+$/, '')
    if (text.length > LONGEST_LINE) overflow.push(labelled(label, text))
    return asLine(text)
  }

  const actions = actionsOf(block, remarks)
  const challenge = plain(textOf(block.challenge))
  const rating = ratingOf(challenge)
  const armour = plain(textOf(block.armourClass))
  const [hitDice = ''] = HIT_DICE.exec(plain(textOf([block.hitDice, block.hp]))) ?? []
  const draft = {
    name: plain(block.name) || refuse('It has no name.'),
    nature: short('Nature', block.nature),
    defence: numberOf(armour) ?? refuse('It has no Armour Class.'),
    hp: numberOf(block.hp) ?? refuse('It has no hit points.'),
    hitDice: hitDice.replaceAll(' ', '').toLowerCase(),
    abilities: byAbility(ABILITIES.map((name, index) => [name, block.scores[index]])),
    saves: byAbility(block.saves),
    speed: short('Speed', block.speed),
    challenge: rating === undefined ? short('Challenge', challenge) : writeChallenge(rating),
    xp: numberOf(block.xp) ?? (rating === undefined ? undefined : xpOf(rating, actions.attacks)),
    skills: short('Skills', block.skills),
    senses: short('Senses', block.senses),
    languages: short('Languages', block.languages),
    resistances: defencesIn(block.resistances),
    vulnerabilities: defencesIn(block.vulnerabilities),
    immunities: defencesIn(block.immunities),
    conditionImmunities: wordsIn(inBritish(plain(textOf(block.conditionImmunities)).toLowerCase())),
    traits: tidied(block.traits, 'Trait').map(traitOf),
    reactions: tidied(block.reactions, 'Reaction').map(traitOf),
    ...actions,
  }
  const notes = paragraphs(/\p{L}/u.test(armour) && `AC ${armour}`, ...overflow, block.notes)
  return { game: '5e', draft: { ...draft, notes }, remarks }
}
