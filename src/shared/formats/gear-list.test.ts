import { expect, test } from 'vitest'
import { OLD_SCHOOL_GEAR } from '@resources/content/old-school-gear'
import { builtInEntries } from '@resources/library/packs'
import { GAMES } from '../rules/games/games'
import { readGearList, rollAmounts } from './gear-list'

const read = (text) => readGearList(text, GAMES['old-school'], OLD_SCHOOL_GEAR)

test.each([
  ['3 torches', 3, 'Torch'],
  ['3x Torch', 3, 'Torch'],
  ['torch x3', 3, 'Torch'],
  ['Torches (6)', 6, 'Torch'],
  ['Torch\t4', 4, 'Torch'],
  ['- [ ] 1,200 arrows', 1200, 'Arrow'],
  ['2. a dagger', 1, 'Dagger'],
  ['rope, 50 ft', 1, 'Rope, 50 ft'],
  ["50' rope", 1, 'Rope, 50 ft'],
  ['2 ropes', 2, 'Rope, 50 ft'],
  ['10-foot pole', 1, 'Pole, 10 ft'],
  ['PLATE MAIL', 1, 'Plate mail'],
  ['plate armor', 1, 'Plate mail'],
  ['chainmail', 1, 'Chain mail'],
  ['2 battle axes', 2, 'Battle axe'],
  ['7 iron rations', 7, 'Ration, iron'],
  ['2 flasks of oil', 2, 'Oil, flask'],
  ["thieves' tools", 1, 'Thieves’ tools'],
  ['30 ft silk cord', 1, '30 ft silk cord'],
  ['2 weeks rations', 14, 'Ration, iron'],
  ['3 days of standard rations', 3, 'Ration, standard'],
  ['4 troll teeth', 4, 'Troll teeth'],
  ['2 gold rings', 2, 'Gold rings'],
])('%s is %d × %s', (line, quantity, name) => {
  expect(read(line).stacks).toMatchObject([{ quantity, gear: { name } }])
})

test.each([
  ['sword +1', { name: 'Sword +1', bonus: 1, weight: 6000 }],
  ['+2 chain mail', { name: 'Chain mail +2', bonus: 6 }],
  ['gem worth 500 gp', { name: 'Gem', type: 'treasure', cost: 50_000 }],
  ['2 pearls (1,200 gp each)', { name: 'Pearl', cost: 120_000 }],
])('%s is %j', (line, gear) => {
  expect(read(line).stacks[0].gear).toMatchObject(gear)
})

test('coins go to the purse, and blank lines and line endings do not matter', () => {
  const list = read('\uFEFF212 gp\r\n\r\n1,200 SP\r12 gp 5 sp; 3 gold pieces\n---\n')
  expect(list).toEqual({ stacks: [], coins: { gp: 227, sp: 1205 } })
})

test.each([
  ['-3 torches', 'cannot have a quantity of -3'],
  ['0 torches', 'cannot have a quantity of 0'],
  ['-5 gp', 'cannot be negative'],
  ['2.5 gp', 'not a whole number of coins'],
])('%s is refused', (line, message) => {
  expect(() => read(line)).toThrow(message)
})

test.each([
  ['odd', '212 sp', 'The coins are g, s and p'],
  ['odd', '40 copper coins', 'no coin called "copper"'],
  ['5e', '3 guilders', 'no coin called "guilders"'],
])('in %s, %s is refused as another game’s money', (game, line, message) => {
  expect(() => readGearList(line, GAMES[game], [])).toThrow(message)
})

test.each([
  ['2d1 x 100 gp', '200 gp'],
  ['- 3d1×1,000 cp; 1d1+2 torches', '- 3000 cp; 3 torches'],
  ['rope\n4d1 gems', 'rope\n4 gems'],
  ['sword that deals 1d8 damage', 'sword that deals 1d8 damage'],
])('the dice in %j are rolled', (text, rolled) => {
  expect(rollAmounts(text, 'seed')).toBe(rolled)
})

test('an amount too large to count exactly is left as it was typed', () => {
  const line = `2d6 x ${'9'.repeat(22)} gp`
  expect(rollAmounts(line, 'a')).toBe(line)
})

test('what a 5e player writes on a sheet is found in the reference document’s words', async () => {
  const entries = await builtInEntries('5e')
  const catalogue = entries.filter(({ type }) => type === 'gear').map(({ facts }) => facts)
  const lines =
    "rope, 50 ft; 50' rope; 50 ft silk rope; light crossbow; 20 bolts; 5 rations; hooded lantern; " +
    'flask of oil; studded leather; explorer’s pack; healing potion; 10 ft pole'
  const { stacks } = readGearList(lines, GAMES['5e'], catalogue)
  expect(stacks.filter(({ isKnown }) => !isKnown).map(({ gear }) => gear.name)).toEqual([])
  expect(stacks[0].gear.name).toMatch(/hempen/i)
})
