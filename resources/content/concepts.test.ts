import { describe, expect, test } from 'vitest'
import { monsterSchema } from '@shared/rules/combat/monster'
import { parseDice } from '@shared/rules/dice/notation'
import { oddsOf } from '@shared/rules/dice/odds'
import { GAME_IDS, GAMES } from '@shared/rules/games/games'
import { builtInEntries } from '../library/packs'
import { conceptMonstersOf } from './concept-monsters'
import { CONCEPTS } from '@shared/rules/dungeons/stock/concepts'
import { STOCK } from '@shared/rules/dungeons/stock/stock'

const { fillers, deadEnds, hubs, details, twists, rewards, omens, names } = STOCK

const ROOMS = [
  ...CONCEPTS.flatMap(({ introductions, arena }) => [...introductions, arena]),
  ...fillers,
  ...deadEnds,
  ...hubs,
]
const PROSE = [
  ...CONCEPTS.flatMap(({ lesson, bite, stronger, opposite }) => [lesson, bite, stronger, opposite]),
  ...ROOMS.flatMap((room) => [
    room.text,
    room.readAloud,
    ...('detail' in room ? [String(room.detail)] : []),
  ]),
  ...deadEnds.map(({ treasure }) => treasure),
  ...Object.values(twists).flat(),
  ...details,
  ...rewards,
  ...omens,
]

const nameOf = ({ name }: { name: string }) => name
const sentencesOf = (text: string) => text.split(/(?<=[.?!]”?) (?=[A-Z“])/)
const repeatsIn = (list: string[]) => list.filter((item, index) => list.indexOf(item) < index)
const averageOf = (dice: string) => Math.floor(oddsOf(parseDice(dice)).mean)

describe('concepts', () => {
  test.each(['monster', 'item', 'hazard', 'oddity'])('16 are of type %s', (type) => {
    expect(CONCEPTS.filter((concept) => concept.type === type)).toHaveLength(16)
  })

  test('the starters are among them', () => {
    expect(CONCEPTS.map(nameOf)).toEqual(
      expect.arrayContaining([
        'Green Devil Face',
        'Wraiths',
        'Portal Gun',
        'Crossbow Snipers',
        'Smoke Elementals',
        'Reverse Gravity',
        'Quicksand',
        'Medusa',
      ]),
    )
  })

  test.each(CONCEPTS)('$name is whole', ({ type, introductions, arena, monster, number }) => {
    expect(introductions).toHaveLength(2)
    expect(arena.text).toContain('The prize')
    expect(averageOf(number)).toBeGreaterThan(0)
    if (type === 'monster' || introductions.some(({ showsMonster }) => showsMonster)) {
      expect(monster).not.toBe('')
    }
  })
})

describe('stock', () => {
  test.each([
    ['fillers', 70, fillers],
    ['dead ends', 24, deadEnds],
    ['hubs', 12, hubs],
    ['details', 80, details],
    ['crowds', 12, twists.crowd],
    ['environments', 12, twists.environment],
    ['limits', 12, twists.limit],
    ['lost safety nets', 12, twists.noNet],
    ['rewards', 48, rewards],
    ['omens', 24, omens],
    ['first names', 24, names[0]],
    ['second names', 24, names[1]],
  ])('%s number %i', (_, count, list) => {
    expect(list).toHaveLength(count)
  })

  test('a crowd names its monsters once, and never to open a sentence', () => {
    for (const twist of twists.crowd) expect(twist).toMatch(/^[^{]*[a-z,] \{monsters\}[^{]*$/)
  })

  test('a reward is a name and what is odd about it', () => {
    for (const reward of rewards) expect(reward).toMatch(/^[^:;\n]+: [^:;\n]+$/)
  })

  test('no filler mentions a concept', () => {
    const text = JSON.stringify(fillers).toLowerCase()
    expect(CONCEPTS.map(nameOf).filter((name) => text.includes(name.toLowerCase()))).toEqual([])
  })
})

describe('wording', () => {
  test.each([
    ['concept', CONCEPTS.map(nameOf)],
    ['room name', ROOMS.map(nameOf)],
    ['part of a name', names.flat()],
    ['sentence', PROSE.flatMap(sentencesOf)],
  ])('no %s is used twice', (_, list) => {
    expect(repeatsIn(list)).toEqual([])
  })

  test('room names fit on the map', () => {
    expect(ROOMS.map(nameOf).filter((name) => name.length > 22)).toEqual([])
  })

  test('a text has at most three sentences, and one to read aloud has two', () => {
    expect(PROSE.filter((text) => sentencesOf(text).length > 3)).toEqual([])
    expect(ROOMS.filter(({ readAloud }) => sentencesOf(readAloud).length > 2)).toEqual([])
  })

  test('nothing belongs to one game, or has a straight quote', () => {
    const unwanted = /\b(DC|AC|[gsc]p|spell slots?|penny|pennies|shillings?|guilders?)\b|['"]/
    expect(PROSE.filter((text) => unwanted.test(text))).toEqual([])
  })
})

describe.each(GAME_IDS)('monsters in %s', async (game) => {
  const own = conceptMonstersOf(game)
  const library = (await builtInEntries(game))
    .filter(({ type }) => type === 'monster')
    .map(({ facts }) => facts.name)

  test('each concept finds exactly one', () => {
    for (const { monster } of CONCEPTS.filter(({ monster }) => monster)) {
      expect(library.filter((name) => name === monster)).toEqual([monster])
    }
  })

  test('eight basic ones for each tier are in the Library', () => {
    for (const names of GAMES[game].exploring.basicMonsters) {
      expect(new Set(names).size).toBe(8)
      expect(library).toEqual(expect.arrayContaining(names))
    }
  })

  test.each(own)('$name has the figures that the game needs', (draft) => {
    const { hitDice, hp, saves, morale, abilities, challenge, xp, attacks } = monsterSchema
      .strict()
      .parse(draft)
    expect(attacks.map(({ toHit }) => toHit === null)).toEqual([game === 'odd'])
    if (game === 'odd') return
    expect(hp).toBe(averageOf(hitDice))
    expect(xp).toBeGreaterThan(0)
    if (game === '5e') {
      expect(Object.keys(abilities)).toHaveLength(6)
      expect(challenge).not.toBe('')
    } else {
      expect(Object.keys(saves)).toHaveLength(5)
      expect(morale).not.toBeNull()
    }
  })
})
