import fc from 'fast-check'
import { expect, test } from 'vitest'
import { parseCoins, parsePrice, parseWeight, writeWeight } from './amounts'
import { writePrice } from './coins'
import { GAME_IDS, GAMES } from './games'

test.each([
  ['old-school', '12 gp 5 sp', 1_250],
  ['old-school', '12GP, 5sp and 3 cp', 1_253],
  ['old-school', '1,200', 120_000],
  ['old-school', '0.07 gp', 7],
  ['old-school', '.5', 50],
  ['old-school', '+3', 300],
  ['old-school', '3pp', 1_500],
  ['old-school', '2 gold pieces 1 ep', 250],
  ['5e', '3pp', 3_000],
  ['odd', '3', 300],
  ['odd', '212 gp', 21_200],
  ['odd', '1g 2s 3p', 10_203],
  ['odd', '2 shillings 6 pennies', 206],
] as const)('in %s, the price "%s" is %i of the smallest coin', (game, text, price) => {
  expect(parsePrice(GAMES[game], text)).toBe(price)
})

test.each([
  ['', 'Type the amount as a number, such as 12 gp 5 cp.'],
  ['plenty', 'Type the amount as a number'],
  ['3 gp!', 'Type the amount as a number'],
  ['-3 gp', 'cannot be negative'],
  ['3 gp -2 sp', 'cannot be negative'],
  ['12 gp 5', 'Give each number its unit'],
  ['1,20 gp', 'Give each number its unit'],
  ['3 zorkmids', 'There is no coin called "zorkmids". The coins are pp, gp, ep, sp and cp.'],
  ['0.005 gp', '0.005 gp is not a whole number of cp.'],
  ['9'.repeat(20), 'too large'],
])('the price "%s" is refused', (text, problem) => {
  expect(() => parsePrice(GAMES['5e'], text)).toThrow(problem)
})

test.each([
  ['120 sp', { sp: 120 }],
  ['1,200', { gp: 1_200 }],
  ['3pp 2 gp 1 pp', { pp: 4, gp: 2 }],
])('the coins "%s" stay the coins that they are', (text, coins) => {
  expect(parseCoins(GAMES['5e'], text)).toEqual(coins)
})

test('a coin cannot be cut', () => {
  expect(() => parseCoins(GAMES['5e'], '1.5 gp')).toThrow('not a whole number of coins')
})

test.each([
  ['old-school', '60', 6_000, '60 cn'],
  ['old-school', '1,600cn', 160_000, '1,600 cn'],
  ['old-school', '2.5 lb', 2_500, '25 cn'],
  ['5e', '0.075', 75, '0.075 lb'],
  ['5e', '3 lbs.', 3_000, '3 lb'],
  ['odd', '0', 0, '0 lb'],
] as const)('in %s, the weight "%s" is %i, and is written %s', (game, text, weight, written) => {
  expect(parseWeight(GAMES[game], text)).toBe(weight)
  expect(writeWeight(GAMES[game], weight)).toBe(written)
})

test.each([
  ['5e', '10 cn', 'Weight is counted in lb, not "cn".'],
  ['old-school', '3 kg', 'Weight is counted in cn or lb, not "kg".'],
  ['old-school', '0.001', 'Weight is counted in steps of 0.01 cn.'],
  ['5e', '-1', 'The weight cannot be negative.'],
  ['5e', 'heavy', 'Type the weight as a number, such as 10 lb.'],
] as const)('in %s, the weight "%s" is refused', (game, text, problem) => {
  expect(() => parseWeight(GAMES[game], text)).toThrow(problem)
})

test.each(GAME_IDS)('in %s, every price and weight reads back as it was written', (id) => {
  const game = GAMES[id]
  fc.assert(
    fc.property(fc.nat(), (amount) => {
      expect(parsePrice(game, writePrice(game, amount))).toBe(amount)
      expect(parseWeight(game, writeWeight(game, amount))).toBe(amount)
    }),
  )
})
