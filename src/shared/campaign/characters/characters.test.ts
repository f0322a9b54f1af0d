import { describe, expect, test } from 'vitest'
import { parseFigure, writeFigure } from '../../rules/characters/figures'
import { parseAdjusted } from '../../rules/wording'
import { playing } from '../campaign.fixture'
import { figuresOf, isDueALevel } from './queries'
import { CHARACTER_RANGES } from './terms'

const written = (figures) => figures.map(writeFigure).join(' ')

describe('old-school', () => {
  test('a class of the GM’s own starts as the one that she says it is like', () => {
    const { campaign, send } = playing()
    const own = { name: 'Witch', likeId: 'magic-user' }
    const { madeId } = send('addCharacter', { name: 'Ysolde', class: own, level: 3 })
    const [{ classId }] = campaign.get('character', madeId).classes
    expect(campaign.get('class', classId)).toEqual({
      ...campaign.get('class', 'magic-user'),
      id: classId,
      name: 'Witch',
    })
  })

  test.each([
    [3, -3, -2],
    [4, -2, -1],
    [5, -2, -1],
    [6, -1, -1],
    [8, -1, -1],
    [9, 0, 0],
    [12, 0, 0],
    [13, 1, 1],
    [15, 1, 1],
    [16, 2, 1],
    [17, 2, 1],
    [18, 3, 2],
  ])('a DEX of %d gives %d, and %d to initiative', (DEX, modifier, initiative) => {
    const { campaign, hero, person } = playing()
    const { modifiers, others } = figuresOf(
      campaign,
      person(hero('A', 'fighter', 1, { abilities: { DEX } })),
    )
    expect([modifiers.DEX.value, others.find(({ key }) => key === 'initiative').value]).toEqual([
      modifier,
      initiative,
    ])
  })

  test('AC comes from what is worn, and attacks from what is wielded', () => {
    const { campaign, hero, give, person } = playing()
    const id = hero('Brannoc', 'fighter', 4, { abilities: { STR: 16, DEX: 13 } })
    give(id, { name: 'Chain mail', type: 'armour', bonus: 4 })
    give(id, { name: 'Spare plate', type: 'armour', bonus: 6 })
    give(id, { name: 'Shield', type: 'shield', bonus: 1 })
    give(id, { name: 'Sword +1', type: 'weapon', damage: '1d8', bonus: 1 })
    const { defence, attacks, saves, others, xpPercent } = figuresOf(campaign, person(id))
    expect([writeFigure(defence), defence.how]).toEqual([
      '16 [3]',
      '10 + 4 Chain mail + 1 Shield + 1 DEX',
    ])
    expect(attacks).toMatchObject([{ toHit: { value: 5 }, damage: '1d8+3' }])
    expect([written(saves), writeFigure(others[0]), xpPercent]).toEqual([
      '10 11 12 13 14',
      '+2 [17]',
      10,
    ])
  })

  test('an override shows that it is one, and what follows from it uses it', () => {
    const { campaign, hero, person } = playing()
    const { modifiers, defence } = figuresOf(
      campaign,
      person(hero('A', 'thief', 1, { overrides: { 'modifier.DEX': 4 } })),
    )
    expect([modifiers.DEX, defence]).toMatchObject([{ value: 4, byTheRules: 0 }, { value: 14 }])
    expect(
      ['[3]', '+2', '16 [3]', ''].map((text) =>
        parseFigure(text, defence, CHARACTER_RANGES.override),
      ),
    ).toEqual([16, 2, 16, null])
  })

  test('levelling adds a hit die and CON, then fixed points, and warns without the XP', () => {
    const { campaign, send, dare, hero, person } = playing()
    const characterId = hero('A', 'fighter', 8, {
      abilities: { CON: 16 },
      hp: 10,
      maxHp: 40,
      xp: 240_000,
    })
    expect(isDueALevel(campaign, person(characterId))).toBe(true)
    send('levelUp', { characterId, classId: 'fighter', face: 5 })
    expect(person(characterId)).toMatchObject({ hp: 17, maxHp: 47 })
    expect(() => dare('levelUp', { characterId, classId: 'fighter' })).toThrow('needs 360,000')
    send('levelUp', { characterId, classId: 'fighter' })
    expect(person(characterId).maxHp).toBe(49)
  })

  test('a rolled character has scores, money and a past', () => {
    const { send, person } = playing()
    const rolled = person(send('addCharacter', { class: { id: 'elf' }, rolled: true }).madeId)
    expect(
      Object.values(rolled.abilities).filter((score) => score >= 3 && score <= 18),
    ).toHaveLength(6)
    expect(rolled.coins.gp % 10 === 0 && rolled.coins.gp >= 30).toBe(true)
    expect(rolled.skills).toMatchObject([{ secondary: true }])
  })
})

describe('5e', () => {
  function withClasses(levels, fields = {}) {
    const play = playing({ game: '5e' })
    const classes = Object.entries(levels).map(([classId, level]) => ({
      classId,
      level,
      subclass: '',
      hitDiceSpent: level,
    }))
    const id = play.hero('A', undefined, 1, { classes, ...fields })
    return { ...play, id, figures: () => figuresOf(play.campaign, play.person(id)) }
  }

  test.each([
    [{ wizard: 5 }, '4 3 2'],
    [{ paladin: 5 }, '4 2'],
    [{ paladin: 5, fighter: 3 }, '4 2'],
    [{ ranger: 4, wizard: 3 }, '4 3 2'],
    [{ paladin: 3, ranger: 3 }, '3'],
    [{ cleric: 10, wizard: 10 }, '4 3 3 3 3 2 2 1 1'],
    [{ sorcerer: 3, warlock: 5 }, '4 2 pact 3: 2'],
  ])('%j has the slots %s', (levels, slots) => {
    const written = withClasses(levels)
      .figures()
      .slots.map(({ isPact, level, value }) => (isPact ? `pact ${level}: ${value}` : value))
    expect(written.join(' ')).toBe(slots)
  })

  test('combined slots agree with a full caster’s own table at every level', () => {
    for (let level = 2; level <= 20; level++) {
      const slotsOf = (levels) =>
        withClasses(levels)
          .figures()
          .slots.map(({ value }) => value)
      expect(slotsOf({ wizard: level - 1, cleric: 1 })).toEqual(slotsOf({ wizard: level }))
    }
  })

  test.each([
    [18, null, 1, 15],
    [18, 2, 4, 16],
    [18, 0, 6, 16],
    [6, 0, 6, 16],
    [6, 2, 4, 12],
  ])('DEX %d in armour capped at %s that adds %d is AC %d', (DEX, dexCap, bonus, ac) => {
    const { give, id, figures } = withClasses({ fighter: 1 }, { abilities: { DEX } })
    give(id, { name: 'Armour', type: 'armour', bonus, dexCap })
    expect(figures().defence.value).toBe(ac)
  })

  test('proficiency goes by total level, and saves by the first class', () => {
    const { figures } = withClasses(
      { rogue: 3, fighter: 2 },
      { abilities: { DEX: 16, STR: 9 }, training: { Stealth: 2 } },
    )
    expect(written(figures().saves)).toBe('-1 +6 +0 +3 +0 +0')
    expect(figures().ownSkills.find(({ label }) => label === 'Stealth').value).toBe(9)
  })

  test('a short rest refills pact slots and its own counters, and a long one the rest', () => {
    const counters = ['short', 'long', 'never'].map((refill) => ({
      name: refill,
      max: 2,
      used: 2,
      refill,
    }))
    const { send, id, person } = withClasses(
      { warlock: 3, bard: 2 },
      { counters, hp: 1, maxHp: 30 },
    )
    const spellId = send('learnSpell', { characterId: id, spell: { name: 'Hex', level: 1 } }).madeId
    for (let cast = 0; cast < 4; cast++) send('castSpell', { characterId: id, spellId })
    expect(person(id).slotsSpent).toEqual({ 'slots.1': 3, 'pact.2': 1 })

    const state = () => [
      person(id).hp,
      person(id).slotsSpent,
      person(id).counters.map(({ used }) => used),
      person(id).classes.map((c) => c.hitDiceSpent),
    ]
    send('rest', { groupId: 'party', length: 'short' })
    expect(state()).toEqual([1, { 'slots.1': 3 }, [0, 2, 2], [3, 2]])
    send('rest', { groupId: 'party', length: 'long', isDecisive: false })
    expect(state()).toEqual([30, {}, [0, 0, 2], [1, 2]])
  })
})

test.each([
  ['+3', 13],
  ['- 4', 6],
  ['1,200', 1200],
  ['7', 7],
])('typing %s over 10 gives %d', (text, value) => {
  expect(parseAdjusted(text, 10, CHARACTER_RANGES.xp)).toBe(value)
})

test.each(['-11', 'lots', '1.5', ''])('typing %s over 10 XP is refused', (text) => {
  expect(() => parseAdjusted(text, 10, CHARACTER_RANGES.xp)).toThrow('Type a whole number')
})
