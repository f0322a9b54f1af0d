import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { diceFor } from '../../rules/dice/source'
import { GAMES } from '../../rules/games/games'
import { afterDrawing } from '../../rules/inventory/drawing'
import { afterPaying } from '../../rules/inventory/money'
import { attempt } from '../../rules/refusal'
import { playing } from '../campaign.fixture'
import { brokenReferenceOf } from '../core/reflection'
import { WorkingCopy } from '../core/working-copy'
import { ARGS, runsOf } from '../random-gm.fixture'
import { runCommand, sendTo } from '../run-command'
import { itemRowsOf, itemsOf, loadOf, writeLoad } from './queries'

const SAMPLE = await sampleCampaign('old-school', 3)
const WORTH = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 }
const worthOf = (coins) =>
  Object.entries(coins).reduce((sum, [symbol, count]) => sum + WORTH[symbol] * count, 0)

function carrier(fields = {}, game = 'old-school') {
  const play = playing({ game })
  const id = play.hero('Pell', undefined, 1, fields)
  return {
    ...play,
    id,
    load: () => loadOf(play.campaign, play.person(id)),
    items: () => itemsOf(play.campaign, play.person(id)),
  }
}

describe('load', () => {
  test.each([
    [400, 120],
    [450, 90],
    [800, 60],
    [950, 30],
    [1600, 30],
    [1601, 0],
  ])('%d coins move at %d', (gp, speed) => {
    expect(carrier({ coins: { gp } }).load().speed).toBe(speed)
  })

  test.each([
    ['usual', 150, 30],
    ['usual', 151, 0],
    ['variant', 50, 30],
    ['variant', 51, 20],
    ['variant', 101, 10],
  ])('in 5e by the %s scheme, STR 10 with %d lb moves at %d', (loadScheme, pounds, speed) => {
    const { send, load } = carrier({ coins: { gp: pounds * 50 } }, '5e')
    send('edit', { id: 'partyRules', fields: { loadScheme } })
    expect(load().speed).toBe(speed)
  })

  test('a third bulky item leaves an explorer at 0 hp', () => {
    const { id, give, load } = carrier({}, 'odd')
    give(id, { name: 'Ladder', bulky: true }, 2)
    expect(load().overloaded).toBeUndefined()
    give(id, { name: 'Musket', bulky: true })
    expect(load().overloaded).toBe('counts as at 0 hp')
  })

  test('in slots, an item takes one, and so does each 100 coins or part', () => {
    const { campaign, send, id, give, load } = carrier({
      coins: { gp: 100, cp: 1 },
      abilities: { STR: 7 },
    })
    send('edit', { id: 'partyRules', fields: { loadScheme: 'slots' } })
    give(id, { name: 'Plate', slots: 2 })
    give(id, { name: 'Torch', bundle: 6 }, 7)
    give(id, { name: 'Rope' })
    expect([writeLoad(campaign, load()), load().overloaded]).toEqual(['7 of 7 slots', undefined])
  })

  test('12 candles of 0.1 lb are exactly 1.2 lb, and not over that limit', () => {
    const { campaign, id, give, load } = carrier({ capacity: 1200 }, '5e')
    give(id, { name: 'Candle', weight: 100 }, 12)
    expect([writeLoad(campaign, load()), load().overloaded]).toEqual(['1.2 of 1.2 lb', undefined])
  })
})

describe('containers', () => {
  test('a pack goes neither into itself nor into the pouch inside it', () => {
    const { send, id, give, load, items } = carrier()
    const [pack, pouch] = [
      ['Pack', 2000],
      ['Pouch', 1000],
    ].map(([name, weight]) => give(id, { name, weight, type: 'container' }))
    send('moveItem', { itemId: give(id, { name: 'Gem', weight: 500 }), toId: pouch })
    send('moveItem', { itemId: pouch, toId: pack })
    for (const toId of [pack, pouch])
      expect(() => send('moveItem', { itemId: pack, toId })).toThrow(
        'Pack cannot go inside itself.',
      )
    expect(
      itemRowsOf(items()).map(({ item, depth, weight }) => [item.name, depth, weight]),
    ).toEqual([
      ['Pack', 0, 3500],
      ['Pouch', 1, 1500],
      ['Gem', 2, 500],
    ])
    expect(load().amount).toBe(3500)
  })

  test('nest at most 16 deep, whichever end they are built from', () => {
    for (const inward of [true, false]) {
      const { send, id, give } = carrier()
      const boxes = Array.from({ length: 18 }, (_, index) =>
        give(id, { name: `Box ${index}`, type: 'container' }),
      )
      const moves = boxes.slice(1).map((itemId, index) => ({ itemId, toId: boxes[index] }))
      if (!inward) moves.reverse()
      for (const move of moves.slice(0, -1)) send('moveItem', move)
      expect(() => send('moveItem', moves.at(-1))).toThrow('16 deep')
    }
  })

  test('warn when overfull, take their contents along, and tip them out when sold', () => {
    const { campaign, send, dare, id, hero, give } = carrier()
    const sack = give(id, { name: 'Sack', type: 'container', capacity: 1000 })
    const itemId = give(id, { name: 'Brick', weight: 600 }, 2)
    expect(() => dare('moveItem', { itemId, toId: sack })).toThrow(
      'Sack holds 10 cn, and would have 12 cn in it.',
    )
    send('moveItem', { itemId, toId: sack })
    const mule = hero('Mule')
    send('moveItem', { itemId: sack, toId: mule })
    send('sellItem', { itemId: sack, quantity: 1 })
    expect(campaign.ofKind('item')).toMatchObject([
      { name: 'Brick', holderId: mule, containerId: null },
    ])
  })
})

describe('money', () => {
  test('2 gp less 37 cp is 1 gp 6 sp 3 cp', () => {
    const { send, id, person } = carrier({ coins: { gp: 2 } })
    send('buyGear', { buyerId: id, gear: { name: 'Thing', cost: 37 }, quantity: 1 })
    expect(person(id).coins).toEqual({ gp: 1, sp: 6, cp: 3 })
  })

  test('3 chalks at 0.07 gp cost 21 cp', () => {
    const { send, id, person } = carrier({ coins: { gp: 1 } })
    send('buyGear', { buyerId: id, gear: { name: 'Chalk', cost: 7 }, quantity: 3 })
    expect(worthOf(person(id).coins)).toBe(79)
  })

  test('a payment draws on the common purse, and only after a warning on a companion’s', () => {
    const { campaign, send, dare, id, hero, person } = carrier({ coins: { gp: 5 } })
    const friend = hero('Oake', undefined, 1, { coins: { pp: 1 } })
    send('setCoins', { purseId: 'party', coins: { gp: 3 } })
    dare('pay', { payerId: id, amount: 800 })
    expect(() => dare('pay', { payerId: id, amount: 900 })).toThrow(
      'Pell is 1 gp short. Oake can put in 1 gp.',
    )
    send('pay', { payerId: id, amount: 900 })
    expect([person(id).coins, campaign.get('group', 'party').coins, person(friend).coins]).toEqual([
      {},
      {},
      { gp: 4 },
    ])
  })

  test('the ledger says what went unpaid', () => {
    const { send, id, lastLine } = carrier({ coins: { gp: 5 } })
    send('pay', { payerId: id, amount: 800 })
    expect(lastLine().text).toBe('Pell paid 8 gp, of which 3 gp went unpaid')
  })

  test('shares: a retainer gets half, the absent none, and the remainder goes to the purse', () => {
    const { campaign, send, hero, person } = playing()
    const ids = [
      hero('A', 'fighter', 1, { abilities: { STR: 16 } }),
      hero('B', 'thief'),
      hero('C', undefined, 1, { role: 'retainer' }),
      hero('D', 'thief', 1, { absent: true }),
      hero('E', undefined, 1, { role: 'mount' }),
    ]
    send('shareOut', { groupId: 'party', coins: { gp: 103 }, xp: 1000 })
    expect(ids.map((id) => [person(id).coins.gp ?? 0, person(id).xp])).toEqual([
      [41, 440],
      [41, 400],
      [20, 200],
      [0, 0],
      [0, 0],
    ])
    expect(campaign.get('group', 'party').coins).toEqual({ gp: 1 })
  })

  test('many small payments leave the same coins as one large', () => {
    const purse = fc.record(
      Object.fromEntries(Object.keys(WORTH).map((symbol) => [symbol, fc.nat(12)])),
    )
    fc.assert(
      fc.property(purse, fc.array(fc.nat(400), { minLength: 2 }), (coins, amounts) => {
        const total = amounts.reduce((a, b) => a + b)
        fc.pre(total <= worthOf(coins))
        const pay = (from, amount) => afterPaying(GAMES['old-school'], from, amount)
        expect(amounts.reduce(pay, coins)).toEqual(pay(coins, total))
        expect(worthOf(pay(coins, total))).toBe(worthOf(coins) - total)
      }),
    )
  })

  test('drawing from stacks at once is drawing one at a time from the largest', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(9), { maxLength: 5 }), fc.nat(40), (stacks, count) => {
        const left = [...stacks]
        for (let drawn = 0; drawn < count && left.some(Boolean); drawn++)
          left[left.indexOf(Math.max(...left))]--
        expect(afterDrawing(stacks, count)).toEqual(left)
      }),
    )
  })
})

test('no run of moves, splits, payments and shares makes or loses an item or a copper', () => {
  const commands = [
    'moveItem',
    'moveItem',
    'splitItem',
    'giveCoins',
    'pay',
    'shareOut',
    'splitGroup',
    'mergeGroups',
    'addItems',
  ]
  const copperIn = (campaign) =>
    ['character', 'group', 'stash']
      .flatMap((kind) => campaign.ofKind(kind))
      .reduce((sum, { coins }) => sum + worthOf(coins), 0)
  function countsIn(items, counts = {}) {
    for (const { name, quantity } of items) counts[name] = (counts[name] ?? 0) + quantity
    return counts
  }

  fc.assert(
    fc.property(runsOf(commands, 60), (run) => {
      const campaign = new WorkingCopy(SAMPLE)
      const send = sendTo(campaign, diceFor(1))
      let copper = copperIn(campaign)
      const counts = countsIn(campaign.ofKind('item'))
      for (const [name, n] of run) {
        const args = ARGS[name](campaign, n)
        const isShort =
          name === 'pay' && !attempt(() => runCommand(campaign, { name, args }, diceFor(1))).ok
        if (isShort || !attempt(() => send(name, args)).ok) continue
        if (name === 'pay') copper -= args.amount
        if (name === 'shareOut' || name === 'addItems') copper += worthOf(args.coins)
        if (name === 'addItems')
          countsIn(
            args.stacks.map(({ gear, quantity }) => ({ ...gear, quantity })),
            counts,
          )
      }
      expect(copperIn(campaign)).toBe(copper)
      const shown = ['character', 'stash']
        .flatMap((kind) => campaign.ofKind(kind))
        .flatMap((holder) => itemRowsOf(itemsOf(campaign, holder)))
      expect(countsIn(shown.map(({ item }) => item))).toEqual(counts)
      expect(campaign.ofKind('item').filter((item) => brokenReferenceOf(campaign, item))).toEqual(
        [],
      )
    }),
  )
})

test('each wand of a stack has charges of its own', () => {
  const { send, id, give, items } = carrier()
  send('useItem', { itemId: give(id, { name: 'Wand', charges: 2 }, 3) })
  expect(
    items()
      .map(({ quantity, chargesUsed }) => [quantity, chargesUsed])
      .sort(),
  ).toEqual([
    [1, 1],
    [2, 0],
  ])
})
