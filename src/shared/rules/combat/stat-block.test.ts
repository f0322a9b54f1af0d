import { expect, test } from 'vitest'
import { GAMES, type GameId } from '../games/games'
import { monsterSchema, type Attack } from './monster'
import { writeAttackName, writeAttackNumbers } from './stat-block'

const monster = (facts: object) => monsterSchema.parse({ name: 'Beast', ...facts })
const attack = (facts: object) =>
  monster({ attacks: [{ name: 'Bite', ...facts }] }).attacks[0] as Attack

test.each<[GameId, object, string]>([
  ['old-school', { hitDice: '3d8+1' }, 'HD 3'],
  ['old-school', { hitDice: '1d4' }, 'HD 1/2'],
  ['old-school', {}, ''],
  ['5e', { challenge: '1/4' }, 'Challenge 1/4'],
  ['odd', { hp: 10 }, '6 to 10 hp'],
])('in %s, %j ranks as "%s"', (game, facts, rank) => {
  expect(GAMES[game].monsters.rankOf(monster(facts))).toBe(rank)
})

test('an old-school monster shows descending AC and THAC0', () => {
  const ogre = monster({ defence: 14, hitDice: '4d8+1', attacks: [attack({ toHit: 4 })] })
  const headline = GAMES['old-school'].monsters.headlineOf(ogre, 19)
  expect(headline).toMatchObject({ AC: '14 [5]', 'Hit dice': '4+1', THAC0: '15' })
})

test.each<[GameId, object, string]>([
  [
    '5e',
    { toHit: 0, damage: '1', extra: [{ damage: '2d6', damageType: 'fire' }] },
    '+0 to hit, 1 plus 7 (2d6) fire',
  ],
  [
    '5e',
    { damage: '4d6', save: { against: 'DEX', dc: 12, halves: true } },
    '14 (4d6), DC 12 DEX save for half',
  ],
  [
    'old-school',
    { toHit: 2, damage: '1d6', save: { against: 'Death' } },
    '+2 to hit, 1d6, Death save',
  ],
  ['odd', { damage: '1d10', ignoresArmour: true }, 'd10, ignores armour'],
])('in %s, %j reads "%s"', (game, facts, text) => {
  expect(writeAttackNumbers(attack(facts), GAMES[game], 'off')).toBe(text)
})

test.each([
  ['full', '+5 to hit, 4/15 slashing plus 1d6 fire on a Hit'],
  ['mild', '+5 to hit, 4/9 slashing plus 1d6 fire on a Hit'],
] as const)('under the %s Decisive rules an attack reads "%s"', (decisive, text) => {
  const extra = [{ damage: '1d6', damageType: 'fire' }]
  const axe = attack({ toHit: 5, damage: '1d12+3', damageType: 'slashing', extra })
  expect(writeAttackNumbers(axe, GAMES['5e'], decisive)).toBe(text)
})

test('an attack is named with its count and limits', () => {
  expect(writeAttackName(attack({ count: 2, recharge: 5 }))).toBe('2 × Bite (recharge 5–6)')
})

test('dice that cannot be rolled are refused', () => {
  expect(() => attack({ damage: 'lots' })).toThrow('as dice')
})
