import { expect, test } from 'vitest'
import { verdictOn } from '../../rules/magic/verdict'
import { castingOf } from '../magic/queries'
import { fighterOf } from './fighters'
import { fighting, fromLibrary } from './fighting.fixture'

const spells = {
  '5e': await fromLibrary('5e', 'spell'),
  'old-school': await fromLibrary('old-school', 'spell'),
}
const srd = await fromLibrary('5e', 'monster')
const THUGS = { name: 'Thug', hp: 60, defence: 12, number: '2' }

function casting({ monster = THUGS, decisiveMagic = 'full', level = 5, game = '5e' } = {}) {
  const gm = fighting(game, { decisiveMagic })
  const classId = game === '5e' ? 'wizard' : 'magic-user'
  const casterId = gm.hero('Ana', classId, level, { hp: 40, maxHp: 40, abilities: { INT: 16 } })
  gm.start(monster)
  gm.roll({ Ana: 30 })
  function cast(name, targets, more = {}) {
    const spell = gm.send('learnSpell', { characterId: casterId, spell: spells[game](name) }).madeId
    gm.send('castAt', {
      casterId,
      spell,
      targetIds: targets.map(gm.id),
      ...more,
    })
  }
  return { ...gm, cast }
}

test.each([
  ['Charm Person', 'full', { isFought: false }, 'works', 0],
  ['Charm Person', 'full', { isFought: false, complication: 'save' }, 'saves', 0],
  ['Charm Person', 'full', { isFought: true }, 'saves', 1],
  ['Charm Person', 'off', { isFought: false }, 'saves', 0],
  ['Fear', 'full', { isFought: true }, 'works', 0],
  ['Fear', 'mild', { isFought: true }, 'works', 0],
  ['Acid Splash', 'full', { isFought: true }, 'works', 0],
  ['Acid Splash', 'mild', { isFought: true }, 'saves', 0],
  ['Finger of Death', 'full', { isFought: true }, 'saves', 0],
  ['Grease', 'full', { isFought: true }, 'saves', 0],
  ['Sleep', 'off', { isFought: true }, 'works', 0],
])(
  '%s under the %s rules, %j: %s with an edge of %i',
  (name, decisiveMagic, circumstances, result, edge) => {
    const gm = casting({ decisiveMagic })
    const target = fighterOf(gm.campaign, gm.who('Thug 1'), 'foes')
    expect(
      verdictOn(castingOf(gm.campaign, spells['5e'](name)), target, circumstances),
    ).toMatchObject({ result, edge })
  },
)

test('Acid Splash lands its one roll on both targets, and spends no slot', () => {
  const gm = casting({ level: 1 })
  gm.cast('Acid Splash', ['Thug 1', 'Thug 2'])
  const { hp } = gm.who('Thug 1')
  expect([hp >= 54 && hp < 60, gm.who('Thug 2').hp, gm.owed()]).toEqual([true, hp, []])
  expect(gm.who('Ana').slotsSpent).toEqual({})
})

test('Fear works, spends its slot, and its later save is asked as the turn ends', () => {
  const gm = casting()
  gm.cast('Fear', ['Thug 1'])
  expect([gm.conditions('Thug 1'), gm.who('Ana').slotsSpent]).toEqual([
    ['frightened'],
    { 'slots.3': 1 },
  ])
  gm.next(2)
  // 8, 3 for proficiency and 3 for INT.
  expect(gm.fight().prompts).toMatchObject([
    { against: 'WIS', dc: 14, cause: expect.stringContaining('sight') },
  ])
  gm.answer({ total: 14 })
  expect(gm.conditions('Thug 1')).toEqual([])
})

test('a wound tests concentration, and losing it frees the targets', () => {
  const gm = casting({
    monster: { ...THUGS, attacks: [{ name: 'Jab', toHit: 0, damage: '1d4-1' }] },
  })
  gm.cast('Hold Person', ['Thug 1'])
  gm.attack('Thug 2', 0, ['Ana'], { face: 2 })
  expect(gm.owed()).toEqual([])
  gm.hurt('Ana', 25)
  expect(gm.fight().prompts).toMatchObject([{ against: 'CON', dc: 12 }])
  gm.answer({ total: 11 })
  expect([gm.conditions('Ana'), gm.conditions('Thug 1')]).toEqual([[], []])
})

test('a Glance that does damage tests concentration', () => {
  const gm = casting({ monster: { ...THUGS, attacks: [{ name: 'Jab', toHit: 0, damage: '1d4' }] } })
  gm.cast('Hold Person', ['Thug 1'])
  gm.attack('Thug 2', 0, ['Ana'], { face: 2 })
  expect(gm.fight().prompts).toMatchObject([{ type: 'concentration', dc: 10 }])
})

test('a second spell ends the first one’s concentration', () => {
  const gm = casting()
  gm.cast('Hold Person', ['Thug 1'])
  gm.cast('Fear', ['Thug 2'])
  expect(gm.order().map(gm.conditions)).toEqual([['concentrating'], [], ['frightened']])
})

test('Magic Resistance is a complication, and immunity still holds', () => {
  const gm = casting({ monster: srd('Imp') })
  gm.add({ name: 'Statue', conditionImmunities: ['frightened'] })
  gm.cast('Fear', ['Imp', 'Statue'])
  expect(gm.fight().prompts).toMatchObject([{ rollerId: gm.id('Imp'), edge: 1 }])
  expect(gm.conditions('Statue')).toEqual([])
})

test('Legendary Resistance can be spent on a spell that just works', () => {
  const gm = casting({ monster: srd('Adult Red Dragon') })
  gm.cast('Fear', ['Adult Red Dragon'])
  gm.answer({ resists: true })
  expect([gm.conditions('Adult Red Dragon'), gm.who('Adult Red Dragon').resistancesUsed]).toEqual([
    [],
    1,
  ])
  gm.cast('Hold Monster', ['Adult Red Dragon'])
  gm.answer({})
  expect(gm.conditions('Adult Red Dragon')).toEqual(['paralysed'])
})

test('an enemy’s spell just works too', () => {
  const gm = casting({ monster: srd('Priest') })
  gm.send('castAt', {
    casterId: gm.id('Priest'),
    spell: spells['5e']('Hold Person'),
    targetIds: [gm.id('Ana')],
  })
  expect(gm.conditions('Ana')).toEqual(['paralysed'])
  gm.next()
  expect(gm.fight().prompts).toMatchObject([{ type: 'later', dc: 13 }])
})

test('a spell attack Glances and Hits, with a cantrip’s dice for the caster’s level', () => {
  const gm = casting()
  gm.cast('Fire Bolt', ['Thug 1'], { call: { total: 11 } })
  gm.cast('Ray of Frost', ['Thug 2'], { call: { total: 12 } })
  expect([gm.who('Thug 1').hp, gm.who('Thug 2').hp]).toEqual([60 - 2, 60 - 16])
})

test('a Fireball is saved against for half, and a higher slot adds darts', () => {
  const gm = casting()
  gm.cast('Fireball', ['Thug 1', 'Thug 2'], { amount: '27' })
  gm.answer({ total: 14 })
  gm.answer({ total: 13 })
  expect([gm.who('Thug 1').hp, gm.who('Thug 2').hp]).toEqual([47, 33])
  gm.cast('Magic Missile', ['Thug 1', 'Thug 2'], { slotLevel: 2, amount: '3' })
  expect([gm.who('Thug 1').hp, gm.who('Thug 2').hp]).toEqual([41, 27])
  expect(gm.who('Ana').slotsSpent).toEqual({ 'slots.2': 1, 'slots.3': 1 })
})

test('healing brings round the dying, and sleepers wake when hurt', () => {
  const gm = casting()
  gm.cast('Sleep', ['Thug 1'])
  expect(gm.conditions('Thug 1')).toEqual(['asleep'])
  gm.hurt('Thug 1', 20)
  gm.cast('Cure Wounds', ['Thug 1'], { amount: '5' })
  expect([gm.conditions('Thug 1'), gm.who('Thug 1').hp]).toEqual([[], 45])
})

test('an old-school Fireball is a d6 for each level', () => {
  const gm = casting({ game: 'old-school', level: 6 })
  gm.cast('Fireball', ['Thug 1'])
  expect(gm.fight().news.detail).toContain('6d6')
  expect(gm.fight().prompts).toMatchObject([{ against: 'Spells' }])
})
