// Reads a monster's spells from its traits, as 5e stat blocks list them.
import { modifierOf } from '../games/fifth-edition-abilities'
import type { Monster } from './monster'

export interface ListedSpell {
  /** In lower case. */
  name: string
  /** For one that takes a slot. */
  slotLevel?: number
  /** For one that is innate, and not at will. */
  perDay?: number
}

const LIST =
  /(?:(?<level>[1-9])\w\w level \((?<slots>\d{1,2}) slots?\)|(?<perDay>\d{1,2})\/day(?: each)?|at will\)?):/gi

function textOf({ traits }: Monster): string {
  return traits.flatMap(({ name, text }) => (/spellcasting/i.test(name) ? text : [])).join('\n')
}

/** Each list runs from its heading to the next, or to the end of its line. */
function listsOf(monster: Monster) {
  const text = textOf(monster)
  const headings = [...text.matchAll(LIST)]
  return headings.map(({ 0: heading, index, groups = {} }, at) => {
    const [line = ''] = text.slice(index + heading.length, headings[at + 1]?.index).split('\n')
    const names = line
      .toLowerCase()
      .replace(/\(.{0,60}?\)|[*_•]|\.$/g, '')
      .split(',')
    const { level, slots, perDay } = groups
    return { level, slots, perDay, names: names.map((name) => name.trim()).filter(Boolean) }
  })
}

export function spellsOf(monster: Monster): ListedSpell[] {
  return listsOf(monster).flatMap(({ names, level, perDay }) =>
    names.map((name) => ({
      name,
      slotLevel: level === undefined ? undefined : Number(level),
      perDay: perDay === undefined ? undefined : Number(perDay),
    })),
  )
}

/** Lowest first. */
export function slotsOf(monster: Monster): { level: number; count: number }[] {
  return listsOf(monster)
    .flatMap(({ level, slots }) => (slots ? { level: Number(level), count: Number(slots) } : []))
    .sort((a, b) => a.level - b.level)
}

export function spellcastingOf(monster: Monster) {
  const text = textOf(monster)
  const numberIn = (phrase: RegExp) => Number(phrase.exec(text)?.[1]) || undefined
  const [, ability = ''] = /ability is (\w{3})/i.exec(text) ?? []
  return {
    dc: numberIn(/save DC (\d+)/i),
    toHit: numberIn(/\+(\d+) to hit/i),
    level: numberIn(/(\d+)\w\w-level spellcaster/i),
    modifier: modifierOf(monster.abilities[ability.toUpperCase()]),
  }
}
