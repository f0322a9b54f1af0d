import { describe, expect, test } from 'vitest'
import { monsterSchema } from '../../rules/combat/monster'
import { mightier } from '../../rules/combat/might'
import { regenerationOf } from '../../rules/combat/regeneration'
import { slotsOf, spellsOf } from '../../rules/combat/spellcasting'
import { playersOrderOf } from '../../sheets/players/order'
import { fighting, fromLibrary } from './fighting.fixture'

const srd = await fromLibrary('5e', 'monster')
const oldSchool = await fromLibrary('old-school', 'monster')
const spells = await fromLibrary('5e', 'spell')

function against(monster, game = '5e') {
  const gm = fighting(game, { eachRound: false })
  gm.hero('Ana', 'fighter', 1, { hp: 500, maxHp: 500 })
  gm.start(monster)
  gm.roll({ Ana: 30 })
  return gm
}

describe('a hidden foe', () => {
  function orcs(number) {
    const gm = against({ name: 'Orc', hp: 9, number })
    return {
      ...gm,
      hide: (names, lasts) =>
        gm.send('giveCondition', { ids: names.map(gm.id), name: 'hidden', lasts }),
      shown: () =>
        playersOrderOf(gm.campaign, gm.fight())
          .entrants.map(({ name }) => name)
          .slice(1),
    }
  }

  test.each([
    ['3', ['Orc 2'], ['Orc 1', 'Orc 2']],
    ['4', ['Orc 1', 'Orc 3'], ['Orc 1', 'Orc 2']],
    ['2', ['Orc 1'], ['Orc']],
    ['2', ['Orc 2'], ['Orc']],
    ['1', ['Orc'], []],
  ])('of %s, with %j hidden, the players see %j', (number, hidden, seen) => {
    const gm = orcs(number)
    gm.hide(hidden)
    expect(gm.shown()).toEqual(seen)
    expect(gm.order()).toEqual(expect.arrayContaining(seen))
  })

  test('takes the next number when it is seen, by the GM’s word or by the clock', () => {
    const gm = orcs('4')
    gm.hide(['Orc 1'])
    gm.hide(['Orc 1'], '1h')
    gm.next()
    gm.add({ name: 'Orc' })
    gm.send('liftCondition', {
      id: gm.campaign.belongingTo('condition', gm.id('Unseen Orc'))[0].id,
    })
    expect(gm.shown().sort()).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4'])
    gm.advance('2h')
    expect(gm.shown().sort()).toEqual(['Orc 1', 'Orc 2', 'Orc 3', 'Orc 4', 'Orc 5'])
  })

  test('changes no number that the players have seen in play', () => {
    const gm = orcs('3')
    gm.next()
    gm.hide(['Orc 2'])
    expect(gm.shown()).toEqual(['Orc 1', 'Orc 3'])
  })
})

describe('regeneration', () => {
  test.each([
    [srd('Troll'), 10, ['acid', 'fire'], true],
    [srd('Vampire'), 20, ['radiant'], false],
    [srd('Oni'), 10, [], false],
    [oldSchool('Vampire'), 3, [], false],
    [oldSchool('Troll'), 0, [], false],
  ])('is read (%#)', (monster, points, stoppedBy, outlastsZero) => {
    expect(regenerationOf(monster)).toMatchObject({ points, stoppedBy, outlastsZero })
  })

  test.each([
    [[[25, 'slashing']], [69, 79], 'alive'],
    [[[25, 'fire']], [59, 69], 'alive'],
    [[[4, '']], [84, 84], 'alive'],
    [[[200, 'slashing']], [10, 20], 'alive'],
    [
      [
        [200, 'slashing'],
        [1, 'acid'],
      ],
      [0, 0],
      'dead',
    ],
  ])('a troll of 84 hp that takes %j has %j on its next turns', (wounds, hps, status) => {
    const gm = against(srd('Troll'))
    for (const [amount, type] of wounds) gm.hurt('Troll', amount, type)
    const after = [1, 2].map((turns) => (gm.next(turns), gm.who('Troll').hp))
    expect([after, gm.who('Troll').status, gm.owed()]).toEqual([hps, status, []])
  })

  test('that the tracker cannot run is shown', () => {
    const gm = against(oldSchool('Troll'), 'old-school')
    gm.hurt('Troll', 5)
    gm.next()
    expect([gm.who('Troll').hp, gm.fight().news.headline]).toEqual([25, 'Troll may regenerate'])
  })
})

describe('a monster’s spells', () => {
  const castOf = (gm, caster, name, more) => ({
    casterId: gm.id(caster),
    spell: spells(name),
    ...more,
  })

  test('are read from its traits', () => {
    expect(slotsOf(srd('Mage')).map(({ count }) => count)).toEqual([4, 3, 3, 3, 1])
    expect(spellsOf(srd('Drow'))).toEqual([
      { name: 'dancing lights' },
      { name: 'darkness', perDay: 1 },
      { name: 'faerie fire', perDay: 1 },
    ])
  })

  test.each([
    ['Mage', 'Cone of Cold', 1],
    ['Mage', 'Fireball', 3 + 3 + 1],
    ['Archmage', 'Mind Blank', 2],
    ['Lich', 'Acid Arrow', 3 + 3 + 3 + 3 + 4],
    ['Night Hag', 'Plane Shift', 2],
    ['Mage', 'Fire Bolt', Infinity],
    ['Mage', 'Bless', Infinity],
  ])('a %s casts %s %d times before a warning', (caster, name, times) => {
    const gm = against(srd(caster))
    const cast = () => gm.campaign.apply(gm.dare('castAt', castOf(gm, caster, name)).changes)
    for (let time = 0; time < Math.min(times, 20); time++) cast()
    if (times === Infinity) expect(gm.who(caster).used).toEqual([])
    else expect(cast).toThrow(/has no .* left/)
  })

  test('a priest’s healing adds its WIS', () => {
    const gm = against(srd('Priest'))
    gm.send(
      'castAt',
      castOf(gm, 'Priest', 'Cure Wounds', { slotLevel: 2, targetIds: [gm.id('Ana')] }),
    )
    expect(gm.fight().news.detail).toMatch(/level 2 slot, 2 left.*1d8\+1d8\+3/s)
  })
})

test('Feral Rebirth doubles venom too', () => {
  const attacks = [{ name: 'Bite', damage: '1', save: { against: 'CON', damage: '2d4' } }]
  expect(mightier(monsterSchema.parse({ name: 'Adder', attacks }), 2).attacks[0].save.damage).toBe(
    '(2d4) x 2',
  )
})
