import { monsterSchema, type Monster, type MonsterDraft } from '../../rules/combat/monster'
import { MONSTER_RANGES as RANGES } from '../../rules/combat/monster-terms'
import { writeAttackName, writeAttackNumbers } from '../../rules/combat/stat-block'
import type { Game } from '../../rules/games/game'
import { DESCENDS_FROM } from '../../rules/games/old-school-monsters'
import { refuse } from '../../rules/refusal'
import { ratingOf, writeChallenge, xpOf } from '../monsters/challenge'
import { hitDiceOf, savesOf, toHitOf } from '../monsters/old-school'
import { diceIn } from '../monsters/old-school-attacks'
import { xpByHitDice } from '../monsters/old-school-xp'
import { attacksIn } from './attacks'
import { asFraction, asRange } from './dates'
import { keysIn, list, text, whole, type Column, type Field, type SheetType } from './field'
import { wholeNumberIn, withPlainSigns } from './numbers'
import { attacksInProse, isProse } from './prose-actions'
import { abilityFields, ownDefenceFields } from './scores'

type Found = Partial<MonsterDraft> & {
  size?: string
  alignment?: string
  toHit?: number
  averageHp?: number
  listed?: string
  harm?: string
  savesAs?: string
  stars?: number
}
type Fields = Record<string, Field<Monster, Found>>

const CREATURE_TYPE =
  /^(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|swarm|undead)/i
const LONGEST_FIGURE = 1_500
const LONGEST_PROSE = 20_000

function figureIn(cell: string): string {
  if (cell.length > LONGEST_FIGURE) refuse('It is too long to be read as figures.')
  return withPlainSigns(cell).replace(/^(\d+)[.,]0+$/, '$1')
}

function appearingIn(cell: string, column: Column): Found {
  const { dice, rest } = diceIn(figureIn(cell))
  if (rest) column.keep()
  return { appearing: dice }
}

/** Asterisks, and whatever else is said, go in the notes. */
function hitDiceIn(cell: string, column: Column, { hp }: Found): Found {
  const plain = figureIn(cell).replace(/^d/i, '1d').replace(/^0,5/, '½')
  const isDate = /^\d+(?:[-/.]\d+[-/.]\d|-[a-z])/i.test(plain)
  const read = (!isDate && hitDiceOf(plain)) || refuse('It is not hit dice, such as 3+1 or 2d8.')
  if (read.dice !== plain && !/^\d+(?:\+\d+|-1)?$|^(?:½|1\/2)$/.test(plain)) column.keep()
  const stars = plain.split('*').length - 1
  const [, stated] = /(?<![d\d-])(\d+) ?hp/i.exec(plain) ?? []
  return {
    hitDice: read.dice,
    stars,
    averageHp: read.hp,
    hp: hp ?? (stated ? Number(stated) : undefined),
  }
}

/** "45", "45 (7d8+14)", or only the dice. */
function hitPointsIn(cell: string, column: Column): Found {
  if (/^\d*d\d/i.test(cell)) {
    const rolled = hitDiceIn(cell, column, {})
    return { ...rolled, hp: rolled.hp ?? rolled.averageHp }
  }
  const [, number = cell, dice] = /^([^(]*)\((.*)\)$/.exec(cell) ?? []
  const hp = wholeNumberIn(number.trim(), RANGES.hp)
  return dice ? hitDiceIn(dice, column, { hp }) : { hp }
}

function challengeIn(cell: string): Found {
  const [, typed = '', xp] = /^([^(]*)(?:\((.{1,20}?) ?xp\))?$/i.exec(figureIn(cell)) ?? []
  const plain = typed.trim().replace(',', '.')
  const rating = /^(?:\d{1,2}|0\.\d+|1\/[248]|[¼½⅛])$/.test(plain) ? ratingOf(plain) : undefined
  if (rating === undefined)
    refuse('It is not a challenge rating. A spreadsheet may turn 1/4 into a date, so type 0.25.')
  return { challenge: writeChallenge(rating), ...(xp && { xp: wholeNumberIn(xp, RANGES.xp) }) }
}

function actionsIn(cell: string, column: Column): Found {
  if (cell.length > LONGEST_PROSE || !isProse(cell)) return { listed: figureIn(cell) }
  const { attacks, doubts } = attacksInProse(cell)
  for (const doubt of doubts) column.doubt(doubt)
  for (const { name, text = '', toHit } of attacks) {
    if (toHit === undefined && /Attack(?: Roll)?:/i.test(text))
      column.doubt(`The numbers of “${name}” could not be read, so it is only text.`)
  }
  return { attacks }
}

function writeAttacks({ attacks }: Monster, game: Game): string {
  const lines = attacks.map(
    (attack) => `${writeAttackName(attack)} ${writeAttackNumbers(attack, game, 'off')}`,
  )
  return lines.map((line) => line.trim()).join('; ')
}

const FIGURES: Fields = {
  hitDice: {
    label: 'Hit dice',
    also: 'hd, hit die',
    read: hitDiceIn,
    undated: (_, high) => (high === 1 ? '1-1' : undefined),
    write: ({ hitDice }) => hitDice,
  },
  hp: {
    label: 'HP',
    also: 'hit points, hit protection, average hp',
    read: hitPointsIn,
    write: ({ hp }) => hp,
  },
  challenge: {
    label: 'Challenge',
    also: 'cr, challenge rating',
    read: challengeIn,
    undated: asFraction([2, 4, 8]),
    write: ({ challenge }) => challenge,
  },
  xp: {
    ...whole('xp', 'XP', 'exp, experience, xp value', RANGES.xp),
    // Awards are round numbers, which pages and hit points are not.
    fits: (cell) => /^\d[\d,. ]{0,8}(?:0|25)$|^[1-9]0$|^25$/.test(cell.replace(/[.,]0{1,2}$/, '')),
  },
  morale: whole('morale', 'Morale', 'ml', RANGES.morale),
  speed: text('speed', 'Speed', 'move, movement, mv'),
  appearing: {
    label: 'Number appearing',
    also: 'appearing, no appearing, na',
    read: appearingIn,
    undated: asRange,
    write: ({ appearing }) => appearing,
  },
  attacks: {
    label: 'Attacks',
    also: 'attack, att, actions, no of attacks, number of attacks, weapon',
    read: actionsIn,
    write: writeAttacks,
  },
  damage: {
    label: 'Damage',
    also: 'dmg, dam',
    read: (cell) => ({ harm: figureIn(cell) }),
    undated: asRange,
  },
  toHit: {
    label: 'To hit',
    also: 'attack bonus, ab, hit bonus',
    read: (cell) => ({ toHit: wholeNumberIn(cell, RANGES.bonus) }),
  },
  thac0: {
    label: 'THAC0',
    also: 'thaco',
    read: (cell) => ({
      toHit: DESCENDS_FROM - wholeNumberIn(cell.replace(/ ?\[.*/, ''), RANGES.bonus),
    }),
  },
}

const WORDS: Fields = {
  skills: text('skills', 'Skills'),
  senses: text('senses', 'Senses'),
  languages: text('languages', 'Languages'),
  resistances: list('resistances', 'Resistances', 'damage resistances'),
  vulnerabilities: list('vulnerabilities', 'Vulnerabilities', 'damage vulnerabilities'),
  immunities: list('immunities', 'Immunities', 'damage immunities'),
  conditionImmunities: list('conditionImmunities', 'Condition immunities'),
  traits: {
    label: 'Traits',
    also: 'special, special abilities, abilities',
    read: (cell) => ({
      traits: cell.split(/\n+/).map((line) => {
        const [, name = 'Special', text = line] = /^([^:]{1,60}):\s*(.*)$/.exec(line) ?? []
        return { name, text }
      }),
    }),
    write: ({ traits }) => traits.map(({ name, text }) => `${name}: ${text}`).join('\n'),
  },
  notes: text('notes', 'Notes', 'note, description, desc', 20_000),
}

const SAVES_AS: Field<Monster, Found> = {
  label: 'Saves as',
  also: 'save as, saves, save, sv, saving throws',
  read: (cell) => ({ savesAs: figureIn(cell) }),
}

function saveField(name: string): Field<Monster, Found> {
  return {
    label: `${name} save`,
    also: name.length > 3 ? `${name}, save vs ${name}` : '',
    read: (cell, _, { saves }) => ({
      saves: { ...saves, [name]: wholeNumberIn(cell, RANGES.bonus) },
    }),
    write: ({ saves }) => saves[name] ?? '',
  }
}

function fieldsOf(game: Game): Fields {
  const hasScores = !game.monsters.lacks.includes('abilities')
  return {
    name: text('name', 'Name', 'monster, monster name, creature, creature name'),
    nature: {
      ...text('nature', 'Type', 'creature type, kind, nature'),
      fits: (cell) => CREATURE_TYPE.test(cell),
    },
    size: { label: 'Size', read: (size) => ({ size }) },
    alignment: { label: 'Alignment', also: 'al, align', read: (alignment) => ({ alignment }) },
    ...ownDefenceFields(game),
    ...FIGURES,
    ...(hasScores && abilityFields(game)),
    ...Object.fromEntries(game.monsters.saves.map((name) => [`save${name}`, saveField(name)])),
    ...(game.has.descendingAc && { savesAs: SAVES_AS }),
    ...WORDS,
  }
}

/** In the old-school game, Hit Dice give the saves, attack bonus and XP that a sheet leaves out. */
function byHitDice({ hitDice = '', savesAs = '', stars = 0 }: Found, game: Game) {
  const read = game.has.descendingAc ? hitDiceOf(hitDice.replace(/^1d4$/, '½')) : undefined
  const saves = read || savesAs ? savesOf(savesAs, read?.count ?? 0) : {}
  return {
    saves,
    toHit: read && toHitOf({}, read.count, read.plus),
    xp: read && xpByHitDice(read.count, read.plus, stars),
  }
}

function finish(found: Found, game: Game, remark: (reason: string) => void): Found {
  const { listed = '', harm = '', challenge = '', defence = game.monsters.unarmoured } = found
  const usual = byHitDice(found, game)
  const toHit = found.toHit ?? usual.toHit
  const { rollsToHit } = game.fighting
  const attacks = found.attacks ?? attacksIn(listed, harm, toHit ?? 0)
  const hp = found.hp ?? found.averageHp
  if (hp === undefined) remark('A new monster with no hit points or hit dice has 1 hp.')
  if (found.defence === undefined && defence > 0)
    remark(`A new monster with no AC has AC ${defence}.`)
  const isAtNought = !found.attacks && attacks.some((attack) => attack.toHit === 0)
  if (rollsToHit && toHit === undefined && isAtNought && !/ \+0/.test(listed)) {
    const lacks = game.has.descendingAc ? 'attack bonus, THAC0 or hit dice' : 'attack bonus'
    remark(`A monster with no ${lacks} is at +0 to hit.`)
  }

  const kind = [found.size, found.nature].filter(Boolean).join(' ')
  const rating = ratingOf(challenge)
  return {
    ...found,
    nature: [kind, found.alignment].filter(Boolean).join(', '),
    hp,
    defence,
    saves: { ...usual.saves, ...found.saves },
    xp: found.xp ?? (rating === undefined ? (usual.xp ?? 0) : xpOf(rating, attacks)),
    attacks: rollsToHit ? attacks : attacks.map((attack) => ({ ...attack, toHit: null })),
  }
}

/** The fields that other cells than their own make. */
const MADE: Record<string, keyof Monster> = {
  listed: 'attacks',
  harm: 'attacks',
  savesAs: 'saves',
}

function givenBy({ saves = {}, abilities = {}, ...found }: Found): string[] {
  return [
    ...keysIn(found).map((key) => MADE[key] ?? key),
    ...keysIn(saves).map((name) => `saves.${name}`),
    ...keysIn(abilities).map((name) => `abilities.${name}`),
  ]
}

export const MONSTER_SHEET: SheetType<Monster, Found> = {
  label: 'Monsters',
  hint: /\b(?:monster|bestiary|creature|beast|foe|enem)/i,
  telling: ['hitDice', 'challenge', 'morale', 'attacks'],
  schema: monsterSchema,
  notesKey: 'notes',
  fieldsOf,
  givenBy,
  finish,
}
