import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { DESCENDS_FROM, HP_IN_A_HIT_DIE } from '../../rules/games/old-school-monsters'
import { SAVE_ROWS, savesByHitDice, savesOfRow } from '../../rules/games/old-school-saves'
import { asLine } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import type { Found } from './found'
import { labelled, numberOf, paragraphs } from './loose'
import { diceIn, oldSchoolAttacks } from './old-school-attacks'
import { xpByHitDice } from './old-school-xp'

/** Each figure's label in the notes, where whatever a number cannot hold is kept. */
const LABELS = {
  ac: 'AC',
  hd: 'Hit Dice',
  level: 'Level',
  hp: 'Hit points',
  attacks: 'Attacks',
  damage: 'Damage',
  thac0: 'THAC0',
  bonus: 'Attack bonus',
  move: 'Movement',
  saves: 'Saves',
  morale: 'Morale',
  alignment: 'Alignment',
  xp: 'XP',
  appearing: 'Number appearing',
  treasure: 'Treasure',
  special: 'Special',
}
export type Figure = keyof typeof LABELS
export type Figures = Partial<Record<Figure, string>>

/** The forms that the monster's own fields hold in full. */
const HELD: Partial<Record<Figure, RegExp>> = {
  ac: /^-?\d+(?: ?\[\d+\])?$/,
  hd: /^(?:[\d½/]+(?:\+\d+|-1)?)(?: \((?:\d+ ?hp|hp \d+)\))?$/,
  hp: /^\d+$/,
  attacks: /^(?!none.)/i,
  damage: /^/,
  thac0: /^\d+(?: \[[+-]?\d+\])?$/,
  bonus: /^[+-]?\d+$/,
  move: /^.{0,200}$/,
  saves: /^(?:\D{0,3}\d+){5}(?: \(\w+\))?$/,
  morale: /^(?:[2-9]|1[0-2])$/,
  alignment: /^.{0,200}$/,
  xp: /^[\d,]+$/,
  appearing: /^[\dd+]+$/,
}

export const ARMOURS = { unarmou: 10, none: 10, leather: 12, chain: 14, plate: 16 }

const ALIGNMENTS = new Map([
  ['L', 'Lawful'],
  ['N', 'Neutral'],
  ['C', 'Chaotic'],
])
const CLASS_ROWS = {
  c: 'cleric',
  d: 'dwarf',
  h: 'dwarf',
  e: 'elf',
  t: 'thief',
  m: 'thief',
} as const

function armourClassOf(text: string, remarks: string[]): number {
  const [, first, second] = /^(-?\d+)(?: ?[[(/] ?(?:AAC )?(-?\d+))?/.exec(text) ?? []
  if (first === undefined) {
    const [, worn] =
      Object.entries(ARMOURS).find(([name]) => text.toLowerCase().includes(name)) ?? []
    return (worn ?? refuse('It has no Armour Class.')) + (/shield/i.test(text) ? 1 : 0)
  }
  const written = Number(first)
  const isPair = Math.abs(written + Number(second) - DESCENDS_FROM) <= 2
  if (isPair) return Math.max(written, Number(second))
  if (written >= 10) return written
  remarks.push(
    `AC ${written} is taken as descending, which is ${DESCENDS_FROM - written} ascending.`,
  )
  return DESCENDS_FROM - written
}

interface HitDice {
  dice: string
  /** A half for less than one die. */
  count: number
  /** What is added to the dice. */
  plus: number
  hp: number
}

export function hitDiceOf(text: string): HitDice | undefined {
  const [, rolled = ''] = /^(\d*[d-]\d+) ?(?:hp|hit points?)\b(?! ?\d)/i.exec(text) ?? []
  const { dice: few } = diceIn(rolled)
  if (few.includes('d')) {
    const hp = hitDiceOf(few)?.hp ?? 1
    return { dice: few, count: hp > 4 ? Math.round(hp / HP_IN_A_HIT_DIE) : 0.5, plus: 0, hp }
  }
  if (/^(?:½|1\/2|0?\.5|0\b|<|1?d4\b(?! ?[+-]))/.test(text))
    return { dice: '1d4', count: 0.5, plus: 0, hp: 2 }
  const [, points] = /^(\d+) ?(?:hp|hit points?)/i.exec(text) ?? /^hp (\d+)/i.exec(text) ?? []
  if (points) return { dice: '', count: 0.5, plus: 0, hp: Number(points) }
  const [, written, sides = '8', added = ''] =
    /^(\d+)\**(?:d(\d+))?( ?[+-] ?\d+)?/i.exec(text) ?? []
  if (!written) return undefined
  const count = Number(written)
  const signed = Number(added.replaceAll(' ', ''))
  // "3-5" is a range of sizes, where "1-1" is a die less one.
  const plus = -signed > count ? 0 : signed
  const dice = `${count}d${sides}${plus > 0 ? '+' : ''}${plus || ''}`
  return {
    dice,
    count,
    plus,
    hp: Math.max(1, Math.floor((count * (Number(sides) + 1)) / 2 + plus)),
  }
}

export function toHitOf(
  { thac0 = '', bonus, hd = '', ac = '' }: Figures,
  count: number,
  plus: number,
): number {
  const [, bracketed] = /[[(]([+-]?\d+)[\])]/.exec(thac0) ?? /\((\+\d+)\)/.exec(hd) ?? []
  const stated = numberOf(bracketed) ?? numberOf(bonus)
  if (stated !== undefined) return stated
  const needs = numberOf(thac0)
  if (needs !== undefined) return DESCENDS_FROM - needs
  // Games of ascending AC give a point for each Hit Die, and the older ones a point fewer.
  const isAscending = /^[1-9]\d(?! ?\[)/.test(ac)
  const steps = isAscending ? Math.floor(count) : Math.ceil(count) - (plus > 0 ? 0 : 1)
  const slowsAt = isAscending ? 8 : 7
  return Math.min(15, steps > slowsAt ? slowsAt + Math.floor((steps - slowsAt) / 2) : steps)
}

export function savesOf(text: string, hitDice: number): Record<string, number> {
  const numbers = (text.match(/\d+/g) ?? []).map(Number)
  const [level] = numbers
  if (numbers.length >= 5) return savesOfRow(numbers)
  if (/^(?:as )?(?:normal|N[MH]\b)/i.test(text)) return savesByHitDice(0)
  if (level === undefined) return savesByHitDice(hitDice)
  if (/^\d/.test(text)) return savesOfRow(Array<number>(5).fill(level))
  const initial = text.replace(/^as /i, '').charAt(0).toLowerCase()
  const [, row] = Object.entries(CLASS_ROWS).find(([letter]) => letter === initial) ?? []
  return row && level <= 3 ? savesOfRow(SAVE_ROWS[row]) : savesByHitDice(level)
}

function moraleOf(text: string | undefined, remarks: string[]): number | null {
  const morale = numberOf(text)
  if (morale === undefined) return null
  if (morale >= MONSTER_RANGES.morale.min && morale <= MONSTER_RANGES.morale.max) return morale
  remarks.push(`Morale ${morale} is not from 2 to 12, so it is only in its notes.`)
  return null
}

export function oldSchoolMonster(
  name: string,
  figures: Figures,
  { traits, notes }: { traits: { name: string; text: string }[]; notes: string },
): Found {
  const { ac = '', hd = '', attacks = '', damage = '', special = '', alignment = '' } = figures
  const remarks: string[] = []
  const hitDice = hitDiceOf(hd)
  const rolledHp = /^\d*[d-]\d+$/.test(figures.hp ?? '') ? hitDiceOf(`${figures.hp} hp`) : undefined
  const [, hpBefore, hpAfter] = /(?<![d\d-])(\d+) ?hp|hp (\d+)/i.exec(hd) ?? []
  const hp =
    rolledHp?.hp ??
    numberOf(figures.hp) ??
    numberOf(hpBefore ?? hpAfter) ??
    hitDice?.hp ??
    refuse('It has neither Hit Dice nor hit points.')
  const level = numberOf(figures.level) ?? Math.round(hp / HP_IN_A_HIT_DIE)
  const { count = Math.max(0.5, level), plus = 0 } = hitDice ?? {}
  const prose = paragraphs(special, ...traits.map((trait) => `${trait.name}: ${trait.text}`), notes)
  const unheld = (Object.keys(LABELS) as Figure[])
    .filter((figure) => !HELD[figure]?.test(figures[figure] ?? ''))
    .map((figure) => labelled(LABELS[figure], figures[figure]))

  const draft = {
    name,
    nature: ALIGNMENTS.get(alignment) ?? asLine(alignment),
    defence: armourClassOf(ac, remarks),
    hitDice: hitDice?.dice,
    hp,
    saves: savesOf(figures.saves ?? '', count),
    speed: asLine(figures.move ?? ''),
    morale: moraleOf(figures.morale, remarks),
    // Swords & Wizardry writes a level before it: "3/60".
    xp: numberOf(figures.xp?.replace(/^\w{1,2}\//, '')),
    appearing: diceIn(figures.appearing ?? '').dice,
    attacks: oldSchoolAttacks(
      attacks,
      damage,
      toHitOf(figures, count, plus),
      prose.slice(0, 5_000),
    ),
    traits,
    notes: paragraphs(notes, ...unheld),
  }
  const usualXp = xpByHitDice(count, plus, hd.split('*').length - 1)
  return { game: 'old-school', draft, usualXp, remarks }
}
