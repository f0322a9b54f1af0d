import { parseDice } from '../rules/dice/notation'
import { rollDice } from '../rules/dice/roll'
import { diceFor } from '../rules/dice/source'
import { parseCoins, parsePrice } from '../rules/games/amounts'
import type { Game } from '../rules/games/game'
import { GAMES } from '../rules/games/games'
import type { GearDraft } from '../rules/inventory/gear'
import { GEAR_RANGES } from '../rules/inventory/gear-types'
import { addCoins, type Coins } from '../rules/inventory/money'
import { keyOf } from '../rules/inventory/names'
import { asName, LONGEST_NAME } from '../rules/limits'
import { attempt, refuse } from '../rules/refusal'
import {
  capitalise,
  DIGITS,
  exactly,
  parseWholeNumber,
  shorten,
  valueOfDigits,
} from '../rules/wording'

export interface GearList {
  stacks: { gear: GearDraft; quantity: number; isKnown: boolean }[]
  coins: Coins
}

const WORD_COINS = /\s+coins?$/i
const MOST_LINES = 5_000
export const LONGEST_LINE = 1_000
const BULLET = /^(?:[-*•]\s+(?:\[[ x]\]\s*)?|\d+[.)]\s+)/
const MEASURE = String.raw`\s*(?:ft\b|feet|foot|['’′"]|lb\b|pints?\b|-)`
const COUNT = `(?<count>[-−+]?(?:${DIGITS}))`
const COUNTED = [
  new RegExp(String.raw`^${COUNT}(?![\d,]*${MEASURE})(?:\s*[x×]\s+|\s+)(?<name>.+)$`, 'i'),
  new RegExp(String.raw`^(?<name>.*?[^\s,])[\s,]*(?:\s[x×]\s*|\t|\([x×]?)${COUNT}\)?$`, 'i'),
]

/** A whole name wins. Failing that, "rope" finds "Rope, 50 ft", and "leather" its armour. */
export function finderIn(catalogue: readonly GearDraft[]): (name: string) => GearDraft | undefined {
  const shortNames = (name: string): string[] => [
    name.replace(/\s*[,(].*/, ''),
    name.replace(/\s*\(.*/, ''),
    // "Rope, hempen (50 feet)" without its material.
    name.replace(/,[^(]*(?=\()/, ' '),
    name.replace(/\s+(armou?r|mail)$/i, ''),
    name.replace(/^(crossbow|sling) (?=bolt|bullet)/i, ''),
  ]
  const lastWins = catalogue.toReversed()
  const byKey = new Map([
    ...lastWins.flatMap((gear) =>
      shortNames(gear.name).map((name) => [keyOf(name), gear] as const),
    ),
    ...lastWins.map((gear) => [keyOf(gear.name), gear] as const),
  ])
  const byLetters = new Map(lastWins.map((gear) => [keyOf(gear.name.replaceAll(' ', '')), gear]))
  return (name) =>
    byKey.get(keyOf(name)) ??
    byLetters.get(keyOf(name.replaceAll(' ', ''))) ??
    byKey.get(keyOf(name.replace(/\s+(armou?r|mail)$/i, '')))
}

type Finder = (name: string) => GearDraft | undefined

/** What a name says beyond the Library's word for it: "sword +1", "gem worth 500 gp". */
function gearNamed(name: string, game: Game, find: Finder): GearDraft | undefined {
  const [, plain = '', sign, bonus] =
    /^(.+?)\s*([+-])(\d\d?)$/.exec(name.replace(/^([+-]\d)\s+(.+)/, '$2 $1')) ?? []
  const mundane = bonus && find(plain)
  if (mundane) {
    return {
      ...mundane,
      name: `${mundane.name} ${sign}${bonus}`,
      bonus: (mundane.bonus ?? 0) + Number(`${sign}${bonus}`),
    }
  }

  const [, thing = '', worth = ''] =
    /^(.+?)[\s,]*(?:\(|\bworth\s)(?:worth\s)?(\d[^)]*?[a-z])(?: each)?\)?$/i.exec(name) ?? []
  const cost = attempt(() => parsePrice(game, worth))
  if (!cost.ok) return find(name)
  return {
    ...(find(thing) ?? { name: capitalise(asName(thing)), type: 'treasure' }),
    cost: cost.value,
    bundle: 1,
  }
}

/** "3 torches" or "torch x3". The count is as it was typed. */
export function splitCount(line: string): { name: string; count: string } {
  const { name = line, count = '1' } =
    COUNTED.map((form) => form.exec(line)?.groups).find(Boolean) ?? {}
  return { name, count }
}

function stackOf(line: string, game: Game, find: Finder): GearList['stacks'][number] {
  const isWhole = find(line) ?? (/^[+]\d\s/.test(line) && gearNamed(line, game, find))
  const { name, count } = isWhole ? { name: line, count: '1' } : splitCount(line)
  const quantity = attempt(() => parseWholeNumber(count, GEAR_RANGES.quantity))
  if (!quantity.ok) refuse(`"${shorten(line)}" cannot have a quantity of ${shorten(count)}.`)

  const [, period, food = ''] = /^(day|week)s?['’]?\s+(.+)/i.exec(name) ?? []
  const ration = period && find(food)
  if (ration)
    return {
      gear: ration,
      quantity: quantity.value * (/week/i.test(period) ? 7 : 1),
      isKnown: true,
    }

  const known = gearNamed(name, game, find)
  // "Glass eye: it goes on seeing" is a name and a note.
  const [, title = name, about = name.length > LONGEST_NAME ? name : ''] =
    /^([^:]{1,60}):\s+(\p{L}.*)$/u.exec(name) ?? []
  const plain = { name: capitalise(asName(title)), notes: capitalise(about) }
  return { gear: known ?? plain, quantity: quantity.value, isKnown: known !== undefined }
}

const ROLLED = new RegExp(
  String.raw`(?<=^|;)([^\S\n]*(?:[-*•] )?)(\d*d\d+(?:[+-]\d+)?)(?: ?[x×*] ?(${DIGITS}))?(?= )`,
  'gim',
)

/** "2d6 x 100 gp" becomes "700 gp". For one seed, a line rolls the same whatever is typed below it. */
export function rollAmounts(text: string, seed: string): string {
  const dice = diceFor(seed)
  return text.replace(ROLLED, (typed, lead: string, notation: string, times = '1') => {
    const roll = attempt(() =>
      exactly(rollDice(parseDice(notation), dice).total * valueOfDigits(times)),
    )
    return roll.ok ? `${lead}${roll.value}` : typed
  })
}

/** Without bullets, and those with nothing in them. A semicolon ends a line too. */
export function linesIn(text: string): string[] {
  return text
    .split(/[\r\n;]+/)
    .map((line) => line.trim().replace(BULLET, ''))
    .filter((line) => /[\p{L}\d]/u.test(line))
}

/** In any game's coins, so that silver pieces in Into the Odd do not become a thing to carry. */
function isMoney(line: string): boolean {
  const amount = line.replace(/^[-−]|\.\d+/, '').replace(WORD_COINS, '')
  return Object.values(GAMES).some((game) => attempt(() => parseCoins(game, amount)).ok)
}

/** Reads gear as people list it, a thing to a line. A line that matches nothing is a plain item. */
export function readGearList(text: string, game: Game, catalogue: readonly GearDraft[]): GearList {
  const lines = linesIn(text)
  if (lines.length > MOST_LINES) refuse('Paste at most 5,000 lines at once.')

  if (lines.some((line) => line.length > LONGEST_LINE))
    refuse('A line of gear is limited to 1,000 characters.')

  const find = finderIn(catalogue)
  const list: GearList = { stacks: [], coins: {} }
  for (const line of lines) {
    const coins = attempt(() => parseCoins(game, line.replace(WORD_COINS, '')))
    if (coins.ok) list.coins = addCoins(list.coins, coins.value)
    else if (isMoney(line)) refuse(`"${shorten(line)}": ${coins.problem}`)
    else list.stacks.push(stackOf(line, game, find))
  }
  return list
}
