import type { z } from 'zod'
import { CHARACTER_RANGES as RANGES, ROLE_NAMES } from '../../campaign/characters/terms'
import { characters } from '../../campaign/importing/characters'
import { writeStack } from '../../campaign/inventory/queries'
import { parseCoins } from '../../rules/games/amounts'
import { writePrice } from '../../rules/games/coins'
import type { Coin, Game } from '../../rules/games/game'
import type { GearDraft } from '../../rules/inventory/gear'
import { addCoins, COIN_COUNT, countOf, writeCoins } from '../../rules/inventory/money'
import { LONGEST_TEXT } from '../../rules/limits'
import { attempt, refuse } from '../../rules/refusal'
import { linesIn, readGearList } from '../gear-list'
import {
  choice,
  keysIn,
  partsOf,
  text,
  whole,
  type Column,
  type Field,
  type SheetType,
} from './field'
import { priceIn, wholeNumberIn } from './numbers'
import { abilityFields, ownDefenceFields } from './scores'

type Facts = z.output<typeof characters.schema>
type Found = Partial<z.input<typeof characters.schema>> & { levels?: number[]; subclass?: string }
type Fields = Record<string, Field<Facts, Found>>

const STATUS_NAMES = { alive: 'Alive', retired: 'Retired', dead: 'Dead' }
const LEVEL =
  /(?:^|\s)(?:(?:level|lvl|lv)\.? ?)?(\d{1,3})(?:(?:st|nd|rd|th)(?:[ -]level)?)?(?=\s|$)/i
/** Not the comma of "1,000" or of "Rope, 50 ft". */
const BETWEEN_THINGS = /,(?!\d{3}\b|[^()]{0,200}\)| ?\d+ ?(?:ft|feet|['’]) ?(?:,|$))/

/** "Fighter 3 / Wizard (Evoker) 1" */
function classesIn(cell: string): Found {
  if (cell.length > 1_000) refuse('It is too long for a list of classes.')
  const classes = cell.split(/[/,;]/).map((part) => {
    const [, subclass = ''] = /\(([^()]*)\)/.exec(part) ?? []
    const rest = part.replace(/\([^()]*\)/, ' ')
    const [, level] = LEVEL.exec(rest) ?? []
    const name = rest.replace(LEVEL, '').trim() || refuse('It does not name a class.')
    return { name, subclass, level: level ? wholeNumberIn(level, RANGES.level) : undefined }
  })
  return { classes }
}

function writeClasses({ classes = [] }: Facts): string {
  const parts = classes.map(({ name, subclass, level }) => [
    name,
    subclass && `(${subclass})`,
    level,
  ])
  return parts.map((words) => words.filter(Boolean).join(' ')).join(' / ')
}

/** What the catalogue says of a thing is for a new one. The cell gives a count, a worth or a note. */
function givenOf(gear: GearDraft, listed: GearDraft | undefined): string[] {
  const isPlus = /[+-]\d+$/.test(gear.name) && !listed
  const own = (['cost', 'notes'] as const).filter((key) => gear[key] && gear[key] !== listed?.[key])
  return ['quantity', ...(isPlus ? [] : own)]
}

/** One line that cannot be read does not cost the rest. */
function isReadable(line: string, { game, keep, doubt }: Column): boolean {
  const reading = attempt(() => readGearList(line, game, []))
  if (reading.ok) return true
  keep()
  doubt(`${reading.problem} It is kept only in the notes.`)
  return false
}

function gearIn(cell: string, column: Column, { coins = {} }: Found): Found {
  const { game, catalogue } = column
  const lines = linesIn(/[;\n]/.test(cell) ? cell : cell.split(BETWEEN_THINGS).join('\n'))
  const list = readGearList(
    lines.filter((line) => isReadable(line, column)).join('\n'),
    game,
    catalogue,
  )
  const listed = new Map(catalogue.map((gear) => [gear.name, gear] as const).reverse())
  const gear = list.stacks.map(({ gear, quantity }) => ({
    ...gear,
    quantity,
    given: givenOf(gear, catalogue.includes(gear) ? gear : listed.get(gear.name)),
  }))
  return { gear, ...(countOf(list.coins) > 0 && { coins: addCoins(coins, list.coins) }) }
}

function coinField({ symbol, name }: Coin): Field<Facts, Found> {
  return {
    label: symbol,
    also: `${name}, ${name} pieces`,
    read(cell, { game }, { coins = {} }) {
      const isNamed = /[a-z]/i.test(cell)
      const more = isNamed ? parseCoins(game, cell) : { [symbol]: wholeNumberIn(cell, COIN_COUNT) }
      return { coins: addCoins(coins, more) }
    },
  }
}

function namesField(key: 'spells' | 'skills', label: string, also: string): Field<Facts, Found> {
  return {
    label,
    also,
    read: (cell) => ({ [key]: partsOf(cell).map((name) => ({ name })) }),
    write: (facts) => (facts[key] ?? []).map(({ name }) => name).join('; '),
  }
}

const WHO: Fields = {
  name: text('name', 'Name', 'character, character name, pc, hero, npc'),
  player: text('player', 'Player', 'player name, played by'),
  role: choice('role', 'Role', ROLE_NAMES),
  status: choice('status', 'Status', STATUS_NAMES),
  ancestry: text('ancestry', 'Ancestry', 'race, species, kin, kindred, lineage'),
  classes: {
    label: 'Class',
    also: 'classes, class level, class and level',
    read: classesIn,
    write: writeClasses,
  },
  subclass: { label: 'Subclass', also: 'archetype', read: (subclass) => ({ subclass }) },
  level: {
    label: 'Level',
    also: 'lvl, lv',
    read: (cell) => ({
      levels: cell
        .split('/')
        .map((part) => wholeNumberIn(part.trim().replace(/(?:st|nd|rd|th)$/i, ''), RANGES.level)),
    }),
  },
  xp: whole('xp', 'XP', 'exp, experience, experience points', RANGES.xp),
  hp: {
    ...whole('hp', 'HP', 'hit points, current hp, hit protection', RANGES.hp),
    undated: (low, high) => `${low}/${high}`,
    read(cell) {
      const [now = '', most, ...more] = cell.split(/\/| of /).map((part) => part.trim())
      if (more.length > 0) refuse('It looks like a date. Type the hit points as 5 of 8.')
      return {
        hp: wholeNumberIn(now, RANGES.hp),
        ...(most && { maxHp: wholeNumberIn(most, RANGES.maxHp) }),
      }
    },
  },
  maxHp: whole(
    'maxHp',
    'Max HP',
    'hp max, maximum hp, max hit points, hit point maximum',
    RANGES.maxHp,
  ),
}

const BELONGINGS: Fields = {
  speed: {
    ...whole('speed', 'Speed', 'move, movement', RANGES.count),
    read: (cell) => ({
      speed: wholeNumberIn(cell.replace(/ ?(?:ft\.?|feet|['’])$/i, ''), RANGES.count),
    }),
  },
  coins: {
    label: 'Coins',
    also: 'money, purse, wealth, cash',
    read: (cell, { game }, { coins = {} }) => ({ coins: addCoins(coins, parseCoins(game, cell)) }),
    write: ({ coins = {} }, game) => (countOf(coins) > 0 ? writeCoins(game, coins) : ''),
  },
  wage: {
    label: 'Wage',
    also: 'daily wage, pay',
    read: (cell, column) => ({ wage: priceIn(cell, column) }),
    write: ({ wage = 0 }, game) => writePrice(game, wage, ''),
  },
  gear: {
    label: 'Gear',
    also: 'equipment, inventory, items, possessions',
    read: gearIn,
    write: ({ gear = [] }) =>
      gear.map(({ name, quantity = 1 }) => writeStack(name, quantity)).join('; '),
  },
  spells: namesField('spells', 'Spells', 'spells known, spellbook'),
  skills: namesField('skills', 'Skills', ''),
  languages: text('languages', 'Languages', 'language', LONGEST_TEXT),
  proficiencies: text('proficiencies', 'Proficiencies', '', LONGEST_TEXT),
  feats: text('feats', 'Feats', 'features', LONGEST_TEXT),
  about: text('about', 'About', 'occupation'),
  notes: text('notes', 'Notes', 'note, backstory', LONGEST_TEXT),
}

function fieldsOf(game: Game): Fields {
  const coins = Object.fromEntries(game.coins.map((coin) => [coin.symbol, coinField(coin)]))
  return { ...WHO, ...ownDefenceFields(game), ...abilityFields(game), ...BELONGINGS, ...coins }
}

export const CHARACTER_SHEET: SheetType<Facts, Found> = {
  label: 'Characters',
  hint: /\b(?:character|party|pcs?\b|npcs?\b|roster|hero|retainer|hireling)/i,
  telling: ['classes', 'player', 'ancestry', 'role'],
  schema: characters.schema,
  notesKey: 'notes',
  fieldsOf,
  givenBy: keysIn,
  finish({ levels = [], subclass, ...found }, _, remark) {
    if (levels.length > 0 && !found.classes) remark('A level with no class is left out.')
    const classes = found.classes?.map((taken, index) => ({
      ...taken,
      level: taken.level ?? levels[index] ?? levels[0],
      subclass: taken.subclass || (index === 0 ? subclass : ''),
    }))
    const unhurt = found.hp !== undefined && found.hp > 0 ? found.hp : undefined
    return { ...found, classes, maxHp: found.maxHp ?? unhurt }
  },
}
