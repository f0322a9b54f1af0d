import { describe, expect, test } from 'vitest'
import { DRAKE, reading, OPEN5E_HERON } from './monsters.fixture'
import { readPastedFoes } from './pasted-foes'

const only = (source, game?) => reading(source, game).monsters[0]
const HEAD = DRAKE.slice(0, DRAKE.indexOf('Multiattack'))
const acting = (actions) => reading(HEAD + actions, '5e')
const bite = (harm) => `Bite. Melee Weapon Attack: +6 to hit, reach 5 ft. Hit: ${harm}`

describe('damage', () => {
  test.each([
    ['7 (`2d6`)', '2d6'],
    ['`dice:2d6+1|avg|text(8)` (`2d6 + 1`)', '2d6+1'],
    ['`dice: 2d6`', '2d6'],
    ['6 (ld8 + 2)', '1d8+2'],
    ['6 (IdlO + l)', '1d10+1'],
    ['6 (1 d8 + 2)', '1d8+2'],
  ])('%s is %s', (written, damage) => {
    const { monsters, reasons } = acting(bite(`${written} piercing damage.`))
    expect(monsters[0].attacks).toMatchObject([{ damage, damageType: 'piercing' }])
    expect(reasons).toEqual([])
  })

  test('is mended in an old-school line too', () => {
    expect(only('Rat: AC 12, HD 1, Att bite (`ld4`)').attacks).toMatchObject([{ damage: '1d4' }])
  })

  test.each([
    [HEAD + bite('6 (?d8) piercing.'), '5e'],
    [`${HEAD}Bite. Whoever is near takes some fire damage.`, '5e'],
    ['Rat: AC 12, HD 1, Att 1 bite', 'old-school'],
  ])('that is missing is listed (%#)', (text, game) => {
    expect(reading(text, game).reasons).toEqual([
      'No damage was read for “Bite”, so it deals none in a fight.',
    ])
  })
})

test.each(['-\n', '\u00AD\n', '- '])('a word broken by %j is whole again', (gap) => {
  const breath = `Frost (Recharge 6). All in a 15-\nfoot cone make a DC 12 Con${gap}stitution saving throw, taking 22 (5d8) cold dam${gap}age on a failed save, or half as much.`
  expect(acting(breath).monsters[0].attacks).toMatchObject([
    {
      damage: '5d8',
      damageType: 'cold',
      save: { against: 'CON', dc: 12, halves: true },
      text: expect.stringContaining('15-foot cone'),
    },
  ])
})

describe('two monsters in a paragraph', () => {
  const OGRE = 'AC 5; HD 4+1; hp 19 each; #AT 1; D 1-10'
  const WOLF = 'AC 7; HD 2+2; hp 11; #AT 1; D 2-5'

  test.each([
    `Here sleep 3 ogres (${OGRE}) and their 2 wolves (${WOLF}).`,
    `Here sleep 3 ogres (${OGRE.replace('; #', ';\n#')}) and a wolf (${WOLF}).`,
    `3 ogres (${OGRE}), 2 wolves (${WOLF})`,
    `Ogre (${OGRE}) with his wolf (${WOLF})`,
    `Ogre: ${OGRE}. Wolf: ${WOLF}.`,
  ])('%s', (text) => {
    expect(reading(text).monsters).toMatchObject([
      { name: 'Ogre', hp: 19, attacks: [{ damage: '1d10' }] },
      { name: 'Wolf', hp: 11, attacks: [{ damage: '1d4+1' }] },
    ])
  })

  test('each keep their own number', () => {
    const { foes } = readPastedFoes(`3 ogres (${OGRE}) and 2 wolves (${WOLF})`, 'old-school')
    expect(foes.map(({ number }) => number)).toEqual(['3', '2'])
  })
})

test.each([
  ['HD 1-4 hp', '1d4', 2],
  ['HD 1–6 hit points', '1d6', 3],
  ['HD 2-5hp', '1d4+1', 3],
  ['HD 1 hp', '', 1],
  ['HD 1-1 hp 4', '1d8-1', 4],
  ['HD 1, hp 1-6', '1d8', 3],
])('%s is %j, with %i hit points', (written, hitDice, hp) => {
  expect(only(`Imp: AC 7, ${written}, #AT 1, D 1-4`)).toMatchObject({ hitDice, hp })
})

test.each(['<!-- https://example.com/a_b -->', '%% mine %%', '{#golem}', '##'])(
  '%s is no part of a name',
  (mark) => {
    expect(only(`## Bone Golem ${mark}\nAC 2 [17], HD 8`).name).toBe('Bone Golem')
  },
)

test('Shadowdark’s level is not its alignment', () => {
  const text =
    'BOG CHIEF\nAC 12, HP 9, ATK 2 spear (close/near) +3 (1d6), MV near, S +2, D +1, AL C, LV 4'
  expect(only(text)).toMatchObject({
    nature: 'Chaotic',
    speed: 'near',
    saves: { Death: 10 },
    attacks: [{ name: 'Spear', count: 2, toHit: 3, damage: '1d6' }],
    notes: expect.stringContaining('Level: 4'),
  })
})

describe('stat lines among cells and rows', () => {
  const STATS = 'AC 6 [13], HD 1, Att 1 × spear (1d6)'

  test.each([
    `Name,Stats\nGoblin,"${STATS}"\n"Rat, Giant","${STATS}"`,
    `Name,Stats\nGoblin,${STATS}\n"Rat, Giant",${STATS}`,
    `Stats\tMonster\tLair\n${STATS}\tGoblin\tCave\n${STATS}\tRat, Giant\tDrain`,
  ])('a column of them takes its names from another (%#)', (text) => {
    const { monsters, skipped } = reading(text)
    const figures = { defence: 13, attacks: [{ damage: '1d6' }] }
    expect(monsters).toMatchObject([
      { name: 'Goblin', ...figures },
      { name: 'Rat, Giant', ...figures },
    ])
    expect(skipped).toEqual([])
  })

  test.each([
    `Name,AC,HD,Notes\nGoblin,13,1,"Its chief is ${STATS}"`,
    `d2,Encounter\n1,"Goblin: ${STATS}"\n2,Rain`,
  ])('any other sheet is a spreadsheet (%#)', (text) => {
    expect(reading(text).format).toBe('spreadsheet')
  })

  const rows = [`3 goblins (${STATS})`, 'Cold rain', `Orc: ${STATS}`, 'Nothing stirs']
  test.each([
    `d4 Encounters\n${rows.map((row, at) => `${at + 1}. ${row}`).join('\n')}`,
    `| d4 | Encounters |\n|-|-|\n${rows.map((row, at) => `| ${at + 1} | ${row} |`).join('\n')}`,
  ])('an encounter table is kept with its monsters (%#)', (text) => {
    const { monsters, tables, skipped } = reading(text)
    expect(monsters).toMatchObject([
      { name: 'Goblin', notes: '' },
      { name: 'Orc', notes: '' },
    ])
    expect(tables).toMatchObject([
      { name: 'Encounters', text: expect.stringContaining('Cold rain') },
    ])
    expect(skipped).toEqual([])
  })
})

describe('XP that is not stated', () => {
  test.each([
    ['HD ½', 5],
    ['HD 1-1', 5],
    ['HD 1', 10],
    ['HD 2*', 25],
    ['HD 4+1', 125],
    ['HD 6+3*', 650],
    ['HD 10**', 2_300],
    ['HD 23', 3_000],
    ['HD 3, XP 0', 0],
  ])('%s is worth %i', (figures, xp) => {
    expect(only(`Thing: AC 12, ${figures}`).xp).toBe(xp)
  })

  test.each([
    ['5e', [{ where: 'Rat, Bat', reason: expect.stringContaining('worth 0 XP') }]],
    ['odd', []],
  ])('in %s is mentioned only if the game awards it, and once', (game, expected) => {
    const { skipped } = reading('Rat: AC 12, HD 1\nBat: AC 12, HD 1', game)
    expect(skipped.filter(({ reason }) => reason.includes('0 XP'))).toEqual(expected)
  })
})

test.each([
  ['It makes as many bite attacks as it has heads.', '1 attack'],
  ['It makes four attacks: two with its bite and two with its horns.', '2 attacks'],
])('a Multiattack of “%s” is listed', (text, counted) => {
  expect(acting(`Multiattack. ${text}\n${bite('7 (2d6) piercing damage.')}`).reasons).toEqual([
    `Its Multiattack is counted as ${counted} a round. Check it against the text.`,
  ])
})

test.each([
  [{ hit_points: 99_999 }, 'The number for hit points can be at most 10,000.'],
  [{ hit_points: '9'.repeat(30) }, 'The number for hit points is far too large.'],
  [{ armor_class: '9'.repeat(400) }, 'The number for AC or Armour is far too large.'],
  [{ strength: 500 }, 'The number for STR score can be at most 100.'],
  [{ hit_points: -4 }, 'The number for hit points must be at least 0.'],
])('a number out of range is named in plain words (%#)', (fields, reason) => {
  const list = [OPEN5E_HERON, { ...OPEN5E_HERON, ...fields }]
  expect(reading(list, '5e').reasons).toEqual([`Left out. ${reason}`])
})
