import type { z } from 'zod'
import { items } from '../../campaign/importing/items'
import { DAMAGE_TYPES } from '../../rules/combat/monster-terms'
import { writeWeight } from '../../rules/games/amounts'
import { writePrice } from '../../rules/games/coins'
import type { Game } from '../../rules/games/game'
import type { Gear } from '../../rules/inventory/gear'
import { GEAR_RANGES as RANGES, GEAR_TYPES } from '../../rules/inventory/gear-types'
import { LONGEST_TEXT } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { diceIn } from '../monsters/old-school-attacks'
import { defenceFields, defenceIn } from './armour-class'
import { asFraction, asRange } from './dates'
import {
  choice,
  flag,
  isYes,
  keysIn,
  text,
  whole,
  type Column,
  type Field,
  type SheetType,
} from './field'
import { priceIn, weightIn, wholeNumberIn, withPlainSigns } from './numbers'

type Facts = z.output<typeof items.schema>
type Found = Partial<Facts> & { diceCount?: number; protection?: number }

const TYPE_WORDS: [Gear['type'], RegExp][] = [
  ['shield', /shield/i],
  ['weapon', /weapon|melee|ranged|missile/i],
  ['armour', /armou?r/i],
  ['container', /container/i],
  ['ration', /ration|food/i],
  ['treasure', /treasure|gem|jewel/i],
  ['arcanum', /arcan(?:um|a)\b/i],
]
const DAMAGE = /^(\d*d\d+(?: ?[+-] ?\d+(?![\dd]))?|\d+(?![\dd.,/-]))(.*)$/is
/** No shield is as good as this, so a greater number is a whole AC. */
const MOST_ADDED = 5

function handlingIn(cell: string, { handling }: Found): Found {
  const isRanged = /ranged|missile|ammunition/i.test(cell)
  return { handling: /finesse/i.test(cell) ? 'finesse' : isRanged ? 'ranged' : handling }
}

function typeIn(cell: string, column: Column, soFar: Found): Found {
  const exact = GEAR_TYPES.find((type) => type === cell.toLowerCase())
  if (!exact) column.keep()
  const type = exact ?? TYPE_WORDS.find(([, words]) => words.test(cell))?.[0]
  return { type, ...handlingIn(cell, soFar) }
}

function damageIn(cell: string, column: Column): Found {
  const typed = withPlainSigns(cell)
    .replace(/^(\d+)[.,]0+$/, '$1')
    .replace(/^\d\d?-\d{1,3}(?= |$)/, (range) => diceIn(range).dice || range)
  const [, dice = '', after = ''] =
    DAMAGE.exec(typed) ?? refuse('It does not begin with dice, such as 1d8.')
  const rest = after.trim().toLowerCase()
  const damageType = DAMAGE_TYPES.find((type) => rest.includes(type))
  if (rest && rest !== damageType) column.keep()
  return { damage: dice.toLowerCase().replaceAll(' ', ''), ...(damageType && { damageType }) }
}

/** What it adds, from `+2`, a whole AC such as `14 + Dex (max 2)`, or Into the Odd's Armour. */
function protectionIn(
  cell: string,
  column: Column,
  { name = '', type }: Found,
  descends: boolean,
): Found {
  const isShield = type === 'shield' || /shield/i.test(name)
  const number = parseInt(withPlainSigns(cell))
  if (cell.startsWith('+') || (isShield && Math.abs(number) <= MOST_ADDED && !cell.includes('[')))
    return { protection: Math.abs(number) || refuse('It does not begin with a number.') }
  const defence = defenceIn(cell, column, descends)
  const [, cap] = /max\w* ?\+?(\d{1,2})/i.exec(cell) ?? []
  const protection = defence >= 10 || descends ? Math.max(0, defence - 10) : defence
  return { protection, ...(cap && { dexCap: Number(cap) }) }
}

function weightField(key: 'weight' | 'capacity', label: string, also: string): Field<Facts, Found> {
  return {
    label,
    also,
    read: (cell, column) => ({ [key]: weightIn(cell, column) }),
    undated: asFraction([2, 3, 4, 5, 8, 10, 20]),
    write: (facts, game) => (facts[key] > 0 ? writeWeight(game, facts[key]) : ''),
  }
}

const FIELDS: Record<string, Field<Facts, Found>> = {
  name: text(
    'name',
    'Name',
    'item, item name, weapon, weapon name, gear, equipment, title, object',
  ),
  holder: text('holder', 'Holder', 'owner, carried by, held by, carrier'),
  quantity: {
    ...whole('quantity', 'Quantity', 'qty, count, number, amount', RANGES.quantity),
    read: (cell) => ({
      quantity: wholeNumberIn(cell.replace(/^[x×] ?| ?[x×]$/i, ''), RANGES.quantity),
    }),
  },
  type: {
    label: 'Type',
    also: 'kind, category, item type',
    read: typeIn,
    write: ({ type }) => type,
  },
  cost: {
    label: 'Cost',
    also: 'price, value, worth, gp',
    read: (cell, column) => ({ cost: priceIn(cell, column) }),
    write: ({ cost }, game) => writePrice(game, cost, ''),
    fits: (cell) => /^[\d.,]+ ?[cspeg]p$/i.test(cell),
  },
  weight: {
    ...weightField('weight', 'Weight', 'wt, mass, lb, lbs, encumbrance, enc'),
    fits: (cell) => /^[\d.,/]+ ?(?:lbs?|cn|kg)\.?$/i.test(cell),
  },
  damage: {
    label: 'Damage',
    also: 'dmg, damage dice, damage die',
    read: damageIn,
    undated: asRange,
    write: ({ damage }) => damage,
  },
  diceCount: {
    label: 'Number of damage dice',
    also: 'damage dice multiplier, dice count, number of dice',
    read: (cell) => ({ diceCount: wholeNumberIn(cell, RANGES.slots) }),
  },
  damageType: {
    ...text('damageType', 'Damage type', 'dmg type'),
    read: (cell) => ({ damageType: cell.toLowerCase() }),
  },
  handling: choice('handling', 'Handling', {
    melee: 'melee',
    ranged: 'ranged',
    finesse: 'finesse',
  }),
  properties: {
    label: 'Properties',
    also: 'qualities, tags',
    read(cell, column, soFar) {
      column.keep()
      return { ...handlingIn(cell, soFar), ...(/\bbulky\b/i.test(cell) && { bulky: true }) }
    },
  },
  bonus: whole('bonus', 'Bonus', 'magic bonus, ac bonus, plus', RANGES.bonus),
  dexCap: whole(
    'dexCap',
    'Most DEX bonus',
    'max dex, dex cap, dex modifier max effect',
    RANGES.bonus,
  ),
  addsDex: {
    label: 'Adds DEX',
    also: 'dex modifier applies',
    read: (cell) => (isYes(cell) ? {} : { dexCap: 0 }),
  },
  bundle: whole('bundle', 'Bundle', 'sold in', RANGES.bundle),
  slots: whole('slots', 'Slots', 'slot', RANGES.slots),
  bulky: flag('bulky', 'Bulky'),
  capacity: weightField('capacity', 'Capacity', 'holds'),
  charges: whole('charges', 'Charges', 'uses', RANGES.charges),
  worn: flag('worn', 'Worn', 'equipped, wielded'),
  inside: text('inside', 'Inside', 'container'),
  trueName: text('trueName', 'True name'),
  trueNature: text('trueNature', 'True nature', '', LONGEST_TEXT),
  notes: text(
    'notes',
    'Notes',
    'note, description, desc, text, extra text, effect, details',
    20_000,
  ),
}

function fieldsOf(game: Game): Record<string, Field<Facts, Found>> {
  const protection = defenceFields<Facts, Found>(
    game,
    { label: 'AC when worn', also: 'base ac' },
    (descends) => (cell, column, soFar) => protectionIn(cell, column, soFar, descends),
  )
  return { ...FIELDS, ...protection }
}

/** Dice may be split over two columns, where no dice at all is flat damage. */
function damageOf({ damage = '', diceCount }: Found): string {
  const joined =
    diceCount && /^d?\d+$/.test(damage) ? `${diceCount}d${damage.replace('d', '')}` : damage
  return joined === '0' ? '' : joined
}

function finish(found: Found): Found {
  const { name = '', protection, bonus = 0 } = found
  const damage = damageOf(found)
  const worn = /shield/i.test(name) ? 'shield' : 'armour'
  const guessed = damage ? 'weapon' : protection === undefined ? undefined : worn
  const type = found.type === 'armour' && protection ? worn : (found.type ?? guessed)
  return { ...found, type, damage, bonus: bonus + (type === 'weapon' ? 0 : (protection ?? 0)) }
}

export const ITEM_SHEET: SheetType<Facts, Found> = {
  label: 'Items',
  hint: /\b(?:item|gear|equipment|weapon|armou?r|loot|treasure|inventory)/i,
  telling: ['cost', 'weight', 'quantity', 'holder'],
  schema: items.schema,
  notesKey: 'notes',
  fieldsOf,
  givenBy: (found) => keysIn(found).map((key) => (key === 'protection' ? 'bonus' : key)),
  finish,
}
