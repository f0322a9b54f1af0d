import { describe, expect, test } from 'vitest'
import { materialsAnswerOf } from '../../sheets/materials-answer'
import { playing } from '../campaign.fixture'
import { loadOf } from '../inventory/queries'
import { writeBurdenOfSets } from '../magic/sets'
import { setsAt } from './knowledge'
import { findsOf } from './searches'
import { sourcesOf } from './sources'
import { stockOn } from './stock'

const HOUR = 3600

function shopper(kind = 'town') {
  const play = playing()
  const marketId = play.addMarket(kind, 'Harrowgate')
  play.send('edit', { id: 'party', fields: { placeId: play.market(marketId).placeId } })
  play.send('edit', { id: 'partyRules', fields: { paysLiving: false } })
  if (kind !== 'wilderness')
    play.send('setStock', { marketId, schoolId: 'divination', maxLevel: 3, sets: 4 })
  const buyerId = play.hero('Isaude', 'magic-user', 5, { coins: { pp: 180 } })
  return {
    ...play,
    marketId,
    buyerId,
    order: { buyerId, marketId, schoolId: 'divination', level: 3 },
    elapsed: () => play.campaign.get('clock').elapsed,
    left: (level = 3) => setsAt(play.market(marketId).periods.at(-1), 'divination', level).all,
    lastEntry: () => play.campaign.ofKind('entry').at(-1).id,
  }
}

test('buying moves coins, stock, weight and time in one step', () => {
  const { campaign, send, dare, order, buyerId, person, left, elapsed } = shopper()
  expect(writeBurdenOfSets(campaign, person(buyerId), 'divination', 3)).toBe(
    'Level 2 slows Isaude to 90 ft.',
  )
  dare('buyMaterials', order)
  send('buyMaterials', order)
  expect([person(buyerId).coins, left(), elapsed()]).toEqual([{}, 3, 3 * HOUR])
  expect(loadOf(campaign, person(buyerId))).toMatchObject({ amount: 90_000, speed: 30 })
})

test.each([
  ['town', [1, 3, 2, 4], 4],
  ['village', [1, 3], 1],
])('in a %s, looking to levels %j takes %d hours in all', (kind, levels, hours) => {
  const { send, advance, marketId, elapsed } = shopper(kind)
  for (const level of levels) send('lookForMaterials', { groupId: 'party', marketId, level })
  expect(elapsed()).toBe(hours * HOUR)
  advance('1mo')
  const then = elapsed()
  send('lookForMaterials', { groupId: 'party', marketId, level: 1 })
  expect(elapsed() - then).toBe(HOUR)
})

test('a guild sells only to members in good standing', () => {
  const { send, dare, order, buyerId, marketId } = shopper('guild')
  const buy = () => dare('buyMaterials', { ...order, level: 1 })
  const stand = (standing) =>
    send('edit', { id: buyerId, fields: { memberships: [{ marketId, standing }] } })
  expect(buy).toThrow('not a member')
  stand('lapsed')
  expect(buy).toThrow('not a member')
  stand('good')
  expect(buy().step).toBe('Buy Divination 1 set')
})

test.each([
  ['a bought set', (p) => p.send('buyMaterials', { ...p.order, level: 2 }).madeId, 200],
  [
    'a looted set',
    (p) => p.send('addSet', { holderId: p.buyerId, schoolId: 'divination', level: 2 }).madeId,
    200,
  ],
  [
    'a set that cost 40 gp',
    (p) =>
      p.send('edit', {
        id: p.send('buyMaterials', { ...p.order, level: 2 }).madeId,
        fields: { paid: 4000 },
      }).changes[0].id,
    40,
  ],
  ['a sword', (p) => p.give(p.buyerId, { name: 'Sword', cost: 1000 }), 5],
  ['a gem', (p) => p.give(p.buyerId, { name: 'Gem', type: 'treasure', cost: 5000 }), 50],
])('%s sells for the right price', (_, get, gold) => {
  const play = shopper()
  const itemId = get(play)
  play.send('sellItem', { itemId, quantity: 1 })
  expect(play.person(play.buyerId).coins.gp).toBe(gold)
})

test('a sold set is on sale there until the period ends', () => {
  const { send, advance, buyerId, market, marketId, left } = shopper()
  send('sellItem', {
    itemId: send('addSet', { holderId: buyerId, schoolId: 'divination', level: 7 }).madeId,
    quantity: 1,
  })
  expect([left(7), left(6)]).toEqual([1, 0])
  advance('1w')
  expect(market(marketId).periods.at(-1).secondHand).toBeUndefined()
})

describe('reversing', () => {
  test('a purchase keeps all later work, wherever the set has gone', () => {
    const { campaign, send, order, buyerId, hero, person, left, lastEntry, elapsed } = shopper()
    const itemId = send('buyMaterials', order).madeId
    const id = lastEntry()
    send('moveItem', { itemId, toId: hero('Mule') })
    send('setCoins', { purseId: buyerId, coins: { sp: 7 } })
    send('reverseEntry', { id })
    expect([person(buyerId).coins, campaign.ofKind('item'), left(), elapsed()]).toEqual([
      { pp: 180, sp: 7 },
      [],
      4,
      3 * HOUR,
    ])
    expect(() => send('reverseEntry', { id })).toThrow('already been reversed')
    send('reverseEntry', { id: lastEntry() })
    expect([person(buyerId).coins, campaign.ofKind('item').length, left()]).toEqual([
      { sp: 7 },
      1,
      3,
    ])
  })

  test('a sale whose set has been bought back warns, and a purchase never adds to a reroll', () => {
    const { send, dare, order, marketId, left, lastEntry } = shopper()
    send('setStock', { marketId, schoolId: 'divination', sets: 1 })
    const itemId = send('buyMaterials', order).madeId
    const purchase = lastEntry()
    send('sellItem', { itemId, quantity: 1 })
    const sale = lastEntry()
    send('buyMaterials', order)
    expect(() => dare('reverseEntry', { id: sale })).toThrow('The market no longer has that set.')
    send('enterStockRoll', { marketId, schoolId: 'divination', roll: 1, amount: 6 })
    send('reverseEntry', { id: purchase })
    expect(left()).toBe(6)
  })

  test('finds sacks that were handed on, coins on the mule, and a group that has merged', () => {
    const { campaign, send, dare, buyerId, hero, person, lastEntry } = shopper()
    const mule = hero('Mule', undefined, 1, { role: 'mount' })
    const itemId = send('buyGear', {
      buyerId,
      gear: { name: 'Sack', type: 'container', cost: 100 },
      quantity: 4,
    }).madeId
    const entries = [lastEntry()]
    send('moveItem', { itemId, toId: mule, quantity: 3 })
    const groupId = send('create', { kind: 'group', fields: { name: 'Scouts' } }).madeId
    send('setCoins', { purseId: groupId, coins: { gp: 100 } })
    send('pay', { payerId: groupId, amount: 10_000 })
    entries.push(lastEntry())
    send('mergeGroups', { groupId, intoId: 'party' })
    send('shareOut', { groupId: 'party', coins: { gp: 5000 } })
    entries.unshift(lastEntry())
    send('giveCoins', { fromId: buyerId, toId: mule, coins: { gp: 5000 } })

    for (const id of entries) campaign.apply(dare('reverseEntry', { id }).changes)
    const purses = [person(buyerId), person(mule), campaign.get('group', 'party')]
    expect(purses.reduce((sum, { coins }) => sum + (coins.pp ?? 0) * 5 + (coins.gp ?? 0), 0)).toBe(
      1000,
    )
    expect(campaign.ofKind('item')).toEqual([])
  })

  test('an award that has been spent warns, and makes no negative purse', () => {
    const { send, dare, buyerId, person, lastEntry } = shopper()
    send('setCoins', { purseId: buyerId, coins: { pp: 0 } })
    send('shareOut', { groupId: 'party', coins: { gp: 10 }, xp: 100 })
    const id = lastEntry()
    send('pay', { payerId: buyerId, amount: 350 })
    expect(() => dare('reverseEntry', { id })).toThrow('3 gp 5 sp short')
    send('reverseEntry', { id })
    expect(person(buyerId)).toMatchObject({ coins: {}, xp: 20_000 })
  })
})

describe('a search', () => {
  function searching() {
    const play = shopper('wilderness')
    play.send('edit', { id: 'marketRules', fields: { terms: { wilderness: { baseChance: 106 } } } })
    const start = (characterId) =>
      play.send('startSearch', { characterId, marketId: play.marketId }).madeId
    return {
      ...play,
      start,
      finds: (id) => findsOf(play.campaign, play.campaign.get('search', id)),
    }
  }

  test('ends a week later with the rolls of the period in which it began, shared by all who began then', () => {
    const { campaign, send, advance, dare, start, finds, buyerId, hero, market, marketId, person } =
      searching()
    const { tests } = stockOn(campaign, market(marketId), campaign.get('clock').anchor.day)
    const first = start(buyerId)
    advance('2d')
    const second = start(hero('Pell'))
    advance('119h 59min')
    expect(finds(first)).toBeUndefined()
    advance('1min')
    expect(finds(first).tests).toEqual(tests)

    send('prepareFind', { searchId: first, schoolId: 'illusion', level: 2 })
    expect(person(buyerId).coins).toEqual({ pp: 172 })
    advance('2d')
    expect(() => dare('prepareFind', { searchId: second, schoolId: 'illusion', level: 1 })).toThrow(
      'has no Illusion 1 set',
    )
  })

  test('takes real dice, school by school', () => {
    const { send, dare, advance, finds, buyerId, marketId } = searching()
    send('edit', { id: 'marketRules', fields: { terms: { wilderness: { baseChance: 25 } } } })
    const args = { characterId: buyerId, marketId, rolls: [7, 8, 23, 24] }
    const id = send('startSearch', args).madeId
    advance('1w')
    expect(
      finds(id)
        .tests.slice(0, 4)
        .map(({ maxLevel }) => maxLevel),
    ).toEqual([9, 8, 1, 0])
    send('startSearch', args)
    expect(() => dare('startSearch', args)).toThrow('these rolls will not count')
  })

  test('that is abandoned finds nothing', () => {
    const { send, advance, start, buyerId, market, marketId } = searching()
    send('endSearch', { searchId: start(buyerId) })
    advance('2w')
    expect(market(marketId).periods).toEqual([])
  })
})

describe('where can we get', () => {
  function world() {
    const play = shopper()
    const city = play.addMarket('city', 'Vell')
    play.addMarket('guild', 'Vell')
    play.addMarket('village', 'Sedge')
    const ends = { fromId: play.market(play.marketId).placeId, toId: play.market(city).placeId }
    play.send('create', { kind: 'route', fields: { ...ends, time: '3 days' } })
    const ask = (way, by = 'odds') =>
      way(
        play.campaign,
        play.campaign.get('group', 'party'),
        { schoolIds: ['divination'], level: 3 },
        by,
      )
    return { ...play, city, ask }
  }

  test.each([
    ['odds', ['Guild of Vell', 'Vell', 'Harrowgate', 'Sedge']],
    ['price', ['Sedge', 'Vell', 'Harrowgate', 'Guild of Vell']],
    ['time', ['Harrowgate', 'Guild of Vell', 'Vell', 'Sedge']],
  ])('ranks by %s', (by, names) => {
    expect(
      world()
        .ask(sourcesOf, by)
        .map(({ name }) => name),
    ).toEqual(names)
  })

  test('the players’ answer changes only with what they have learned', () => {
    const { send, ask, marketId, city } = world()
    const before = ask(materialsAnswerOf)
    expect(before).toContain(
      '- Vell (City): 85% chance, 900 gp, 3 days away, 3 hours to look, new stock on 15 Reaping',
    )
    for (const id of [marketId, city])
      send('setStock', { marketId: id, schoolId: 'divination', maxLevel: 9, sets: 77 })
    send('lookForMaterials', { groupId: 'party', marketId, level: 2 })
    expect(ask(materialsAnswerOf)).not.toContain('77')
    send('lookForMaterials', { groupId: 'party', marketId, level: 3 })
    send('edit', { id: city, fields: { secret: true } })
    expect(ask(materialsAnswerOf)).toContain('Harrowgate (Town): you saw 77 sets')
    expect(ask(materialsAnswerOf)).not.toContain('(City)')
  })
})
