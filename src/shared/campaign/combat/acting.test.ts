import { describe, expect, test } from 'vitest'
import { xpOf } from './queries'
import { fighting, fromLibrary } from './fighting.fixture'

const srd = await fromLibrary('5e', 'monster')
const oldSchool = await fromLibrary('old-school', 'monster')
const odd = await fromLibrary('odd', 'monster')

function against(monster, { game = '5e', classId = 'fighter', level = 3, rules, ...fields } = {}) {
  const gm = fighting(game, rules)
  const heroId = gm.hero('Ana', classId, level, { hp: 30, maxHp: 30, ...fields })
  gm.start(monster)
  gm.roll({ Ana: 20, [gm.order().find((name) => name !== 'Ana')]: 1 })
  return { ...gm, heroId }
}

describe('attacks', () => {
  test('a wound is on the character’s own sheet, and the rules can change mid-fight', () => {
    const gm = against(srd('Orc'))
    gm.attack('Orc', 0, ['Ana'], { face: 4 })
    expect(gm.person(gm.heroId).hp).toBe(26)
    expect(gm.fight().news.headline).toBe('Glance, 4')
    gm.send('edit', { id: 'combatRules', fields: { decisiveCombat: 'off' } })
    gm.attack('Orc', 0, ['Ana'], { face: 4 })
    gm.attack('Orc', 0, ['Ana'], { face: 5, damage: [6] })
    expect(gm.person(gm.heroId).hp).toBe(20)
  })

  test('a rogue’s sneak attack is rolled on a Hit, and not on a Glance', () => {
    const gm = against({ name: 'Ogre', hp: 50, defence: 12 }, { classId: 'rogue' })
    gm.give(gm.heroId, { name: 'Dagger', type: 'weapon', damage: '1d4' })
    const sneak = {
      attackerId: gm.heroId,
      action: 0,
      targetIds: [gm.id('Ogre')],
      secondaries: ['Sneak Attack'],
    }
    gm.send('attack', { ...sneak, call: { total: 11, damage: [7] } })
    gm.send('attack', { ...sneak, call: { total: 12, damage: [7] } })
    expect(gm.who('Ogre').hp).toBe(50 - 1 - 4 - 7)
    expect(gm.lastLine().detail).toContain('real 2d6')
  })

  test('a ghoul’s Glance calls for no save, and its Hit paralyses until one is made', () => {
    const gm = against(srd('Ghoul'))
    gm.attack('Ghoul', 1, ['Ana'], { face: 2 })
    expect(gm.owed()).toEqual([])
    gm.attack('Ghoul', 1, ['Ana'], { face: 15 })
    gm.answer({ total: 9 })
    expect(gm.conditions('Ana')).toEqual(['paralysed'])
    gm.next()
    expect(gm.owed()).toEqual(['later Ana'])
    gm.answer({ total: 10 })
    expect(gm.conditions('Ana')).toEqual([])
  })

  test('a breath is rolled once, saved against by each, and must recharge', () => {
    const gm = against(srd('Red Dragon Wyrmling'), { resistances: ['fire'] })
    gm.add({ name: 'Mule', hp: 40 })
    gm.attack('Red Dragon Wyrmling', 1, ['Ana', 'Mule'], { damage: [23] })
    gm.answer({ total: 13 })
    gm.answer({ total: 12 })
    expect([gm.who('Ana').hp, gm.who('Mule').hp]).toEqual([30 - 5, 40 - 23])

    const again = { attackerId: gm.id('Red Dragon Wyrmling'), action: 1, targetIds: [gm.heroId] }
    expect(() => gm.dare('attack', again)).toThrow('not recharged')
    gm.send('actNow', { id: again.attackerId })
    gm.answer({ face: 5 })
    expect(gm.dare('attack', again).step).toContain('Fire Breath')
  })

  test('legendary actions run out, and come back with its turn', () => {
    const dragon = srd('Adult Red Dragon')
    const gm = against(dragon, { hp: 500, maxHp: 500 })
    const indexOf = (name) =>
      dragon.attacks.length - 1 + dragon.legendaryActions.findIndex((each) => each.name === name)
    gm.attack(dragon.name, indexOf('Wing Attack'), ['Ana'])
    gm.attack(dragon.name, indexOf('Tail Attack'), ['Ana'])
    const tail = {
      attackerId: gm.id(dragon.name),
      action: indexOf('Tail Attack'),
      targetIds: [gm.heroId],
    }
    expect(() => gm.dare('attack', tail)).toThrow('too few legendary actions')
    gm.next()
    expect(gm.who(dragon.name).legendaryUsed).toBe(0)
  })

  test('plain damage is the GM’s word, and a type meets defences', () => {
    const gm = against({ name: 'Imp', hp: 30, resistances: ['cold'], immunities: ['fire'] })
    for (const type of ['', 'cold', 'fire']) gm.hurt('Imp', 7, type)
    expect(gm.who('Imp').hp).toBe(30 - 7 - 3)
  })

  test('monsters’ saves are rolled unasked, and players’ are not', () => {
    const gm = against({ name: 'Imp', hp: 30 }, { rules: { rollsForMonsters: true } })
    const ids = [gm.heroId, gm.id('Imp')]
    gm.send('threaten', { ids, amount: '9', against: 'DEX', dc: 1, halves: true })
    expect([gm.owed(), gm.who('Imp').hp]).toEqual([['threat Ana'], 26])
  })
})

describe('dying', () => {
  test('death saves come with each turn, and the stable come round within four hours', () => {
    const gm = against(srd('Orc'))
    gm.hurt('Ana', 31)
    for (const total of [10, 9, 12, 15]) {
      gm.next(2)
      gm.answer({ total })
    }
    gm.next()
    gm.next()
    expect([gm.owed(), gm.turn()[1]]).toEqual([[], 'Orc'])
    gm.send('endFight', {})
    gm.advance('50min')
    expect(gm.person(gm.heroId).hp).toBe(0)
    gm.advance('190min')
    expect(gm.person(gm.heroId)).toMatchObject({ hp: 1, deathSaves: { successes: 0 } })
  })

  test('old-school venom kills on a failed save, and the dead are healed only on the GM’s word', () => {
    const fangs = {
      name: 'Bite',
      toHit: 0,
      damage: '1',
      save: { against: 'Death' },
      inflicts: 'dead',
    }
    const gm = against({ name: 'Viper', attacks: [fangs] }, { game: 'old-school' })
    gm.attack('Viper', 0, ['Ana'], { face: 19 })
    gm.answer({ total: 11 })
    expect(gm.person(gm.heroId).status).toBe('dead')
    expect(() => gm.dare('mend', { ids: [gm.heroId], amount: '3' })).toThrow('Ana is dead')
  })
})

describe('the Wraith', () => {
  test('in Into the Odd it drains after Critical Damage, and its victim rises', () => {
    const gm = against(
      { ...odd('Quickbog Wraith'), name: 'Wraith' },
      {
        game: 'odd',
        classId: 'explorer',
        hp: 4,
        abilities: { STR: 12 },
      },
    )
    gm.give(gm.heroId, { name: 'Breastplate', type: 'armour', bonus: 1 })
    gm.attack('Ana', 0, ['Wraith'])
    gm.next()
    gm.attack('Wraith', 0, ['Ana'], { damage: [7] })
    expect([gm.who('Wraith').hp, gm.who('Ana').abilitiesLost]).toEqual([10, { STR: 3 }])
    gm.answer({ total: 10 })
    expect(gm.who('Ana').isCritical).toBe(true)

    gm.next()
    gm.answer({ face: 8 })
    expect(gm.who('Ana').status).toBe('alive')
    gm.next()
    gm.answer({ face: 1 })
    expect(gm.who('Ana').status).toBe('dead')
    expect(gm.who('Wraith (Ana)').hp).toBe(10)
  })

  test('old-school it ignores armour, drains after a failed save, and lets go when it falls', () => {
    const gm = against(oldSchool('Quickbog Wraith'), { game: 'old-school' })
    gm.give(gm.heroId, { name: 'Plate', type: 'armour', bonus: 6 })
    gm.attack('Quickbog Wraith', 0, ['Ana'], { face: 7, damage: [2] })
    gm.answer({ total: 3 })
    gm.answer({ face: 4 })
    expect(gm.who('Ana')).toMatchObject({ hp: 28, abilitiesLost: { STR: 4 } })
    gm.hurt('Quickbog Wraith', 99)
    expect(gm.conditions('Ana')).toEqual([])
  })
})

describe('conditions', () => {
  test('one of two rounds ends as the same turn comes round', () => {
    const gm = against(srd('Orc'))
    gm.next()
    gm.send('giveCondition', { ids: [gm.heroId], name: 'Blinded', lasts: '2' })
    gm.next(3)
    expect([gm.turn(), gm.conditions('Ana')]).toEqual([[3, 'Ana'], ['blinded']])
    gm.next()
    expect(gm.conditions('Ana')).toEqual([])
  })

  test('the GM calls for a save against one, or lifts it', () => {
    const gm = against(srd('Orc'))
    gm.send('giveCondition', { ids: [gm.heroId], name: 'prone' })
    gm.send('giveCondition', { ids: [gm.heroId], name: 'slowed', save: { against: 'WIS', dc: 12 } })
    const idOf = (name) => gm.campaign.ofKind('condition').find((each) => each.name === name).id
    gm.send('saveAgainstCondition', { id: idOf('slowed') })
    gm.answer({ total: 12 })
    expect(gm.conditions('Ana')).toEqual(['prone'])
    gm.send('liftCondition', { id: idOf('prone') })
    expect(gm.conditions('Ana')).toEqual([])
  })

  test('one of an hour outlasts the fight, and ends by the clock', () => {
    const gm = against(srd('Orc'))
    gm.send('giveCondition', { ids: [gm.heroId, gm.id('Orc')], name: 'poisoned', lasts: '1h' })
    gm.send('endFight', {})
    gm.advance('59min')
    expect(gm.campaign.ofKind('condition')).toHaveLength(1)
    gm.advance('54s')
    expect(gm.campaign.ofKind('condition')).toEqual([])
    expect(gm.lastLine().summaries[0].text).toBe('Ana is no longer poisoned')
  })
})

test.each([
  [2, 0, 'attacks'],
  [8, 0, 'uncertain'],
  [8, 1, 'indifferent, and open to talk'],
])('a reaction of %i with %i is "%s"', (roll, modifier, reaction) => {
  const gm = fighting('old-school')
  gm.send('rollReaction', { roll, modifier })
  expect(gm.lastLine().text).toBe(`Reaction: ${reaction}`)
})

test('a side is surprised on 2 in 6, unless both are', () => {
  const gm = against(srd('Orc'))
  const surprised = Array.from({ length: 40 }, () => {
    gm.send('rollSurprise', {})
    const [party, foes] = gm
      .lastLine()
      .detail.match(/\d(?=,)/g)
      .map((face) => Number(face) <= 2)
    expect(['Ana', 'Orc'].map((name) => gm.conditions(name).length > 0)).toEqual([
      party && !foes,
      foes && !party,
    ])
    return party !== foes
  })
  expect(new Set(surprised).size).toBe(2)
})

test.each([
  { party: 2, foes: 3, surprised: ['Ana'] },
  { party: 3, foes: 1, surprised: ['Orc'] },
  { party: 1, foes: 2, surprised: [] },
  { party: 6, foes: 3, surprised: [] },
])('real dice of $party and $foes surprise $surprised', ({ party, foes, surprised }) => {
  const gm = against(srd('Orc'))
  gm.send('rollSurprise', { real: { party, foes } })
  expect(['Ana', 'Orc'].filter((name) => gm.conditions(name).length > 0)).toEqual(surprised)
  expect(() => gm.send('rollSurprise', { real: { party: 7 } })).toThrow('at most 6')
})

describe('the end', () => {
  test('one roll of morale is held against each score, and those who flee are worth their XP', () => {
    const gm = against({ name: 'Kobold', morale: 6, xp: 5, number: '2' }, { game: 'old-school' })
    gm.add({ name: 'Chief', morale: 8, xp: 20 })
    gm.send('checkMorale', { roll: 8 })
    expect([gm.conditions('Kobold 2'), gm.conditions('Chief')]).toEqual([['fled'], []])
    gm.send('leaveFight', { ids: [gm.id('Kobold 1')] })
    expect(xpOf(gm.campaign, gm.fight())).toBe(10)
  })

  test('it shares XP and coins, hands over the rest, and leaves nothing behind', () => {
    const gm = against(srd('Orc'), { xp: 0 })
    const loot = {
      xp: 100,
      holderId: gm.heroId,
      stacks: [{ gear: { name: 'Idol' }, quantity: 1 }],
      coins: { gp: 7 },
    }
    gm.send('endFight', { loot })
    expect(gm.person(gm.heroId)).toMatchObject({ xp: 100, coins: { gp: 7 } })
    expect(gm.campaign.belongingTo('item', gm.heroId)).toMatchObject([{ name: 'Idol' }])
    expect([gm.fight(), gm.campaign.ofKind('creature'), gm.elapsed()]).toEqual([undefined, [], 6])
  })

  test('an encounter starts the same fight every time, from one copy of its monster', () => {
    const gm = fighting('5e')
    for (const name of ['A', 'B', 'C', 'D']) gm.hero(name, 'fighter')
    const holderId = gm.send('create', { kind: 'encounter', fields: { name: 'Pack' } }).madeId
    const copies = () => gm.campaign.ofKind('monster').length
    const before = copies()
    gm.send('addFoes', { holderId, foes: [{ monster: srd('Wolf') }] })
    gm.send('addFoes', { holderId, foes: [{ monster: srd('Wolf') }] })
    expect(copies()).toBe(before + 1)
    for (let time = 0; time < 3; time++) {
      gm.send('startFight', { groupId: 'party', holderId })
      expect(gm.order()).toHaveLength(6)
      gm.send('endFight', {})
    }
  })
})

describe('rests', () => {
  function resting(isDecisive, length, hitDice, spent = 0) {
    const gm = fighting('5e')
    const classes = [{ classId: 'fighter', level: 6, subclass: '', hitDiceSpent: spent }]
    const characterId = gm.hero('Ana', 'fighter', 6, {
      hp: 5,
      maxHp: 50,
      abilities: { CON: 14 },
      classes,
    })
    gm.send('rest', {
      groupId: 'party',
      length,
      isDecisive,
      hitDice: [{ characterId, count: 0, ...hitDice }],
    })
    const { hp, classes: after } = gm.person(characterId)
    return [hp, after[0].hitDiceSpent, gm.elapsed() / 3_600]
  }

  test('a Decisive d10 with +2 CON heals 12, and a night brings everything back', () => {
    expect(resting(true, 'short', { count: 1 })).toEqual([17, 1, 1])
    expect(resting(true, 'long', {}, 6)).toEqual([50, 0, 8])
  })

  test('a standard hit die is rolled, and a night brings back half of them', () => {
    expect(resting(false, 'short', { count: 2, faces: [3, 10] })).toEqual([22, 2, 1])
    expect(resting(false, 'long', {}, 6)).toEqual([50, 3, 8])
    expect(() => resting(false, 'short', { count: 2 }, 5)).toThrow('1 hit die left')
    expect(() => resting(false, 'short', { count: 1, faces: [11] })).toThrow('cannot show 11')
  })
})
