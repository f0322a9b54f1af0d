import { expect, test } from 'vitest'
import { playing } from '../campaign.fixture'
import { levelKnown } from '../markets/knowledge'
import { membersOf } from './queries'

function twoTowns() {
  const play = playing()
  const marketId = play.addMarket('town', 'A')
  const places = [
    play.market(marketId).placeId,
    ...['B', 'C', 'D'].map(
      (name) => play.send('create', { kind: 'place', fields: { name } }).madeId,
    ),
  ]
  for (const [from, to, time] of [
    [0, 1, '1d'],
    [2, 1, '2d'],
    [0, 2, '4d'],
  ]) {
    play.send('create', { kind: 'route', fields: { fromId: places[from], toId: places[to], time } })
  }
  play.send('edit', { id: 'party', fields: { placeId: places[0] } })
  const [scout] = ['Pell', 'Oake'].map((name) => play.hero(name))
  return {
    ...play,
    marketId,
    places,
    scout,
    group: (id = 'party') => play.campaign.get('group', id),
  }
}

test('a journey takes the quickest routes, either way, and there is none to a place without any', () => {
  const { campaign, send, places, group } = twoTowns()
  send('travel', { groupId: 'party', placeId: places[2] })
  expect([campaign.get('clock').elapsed, group().placeId, group().away]).toEqual([
    3 * 86_400,
    places[2],
    null,
  ])
  expect(() => send('travel', { groupId: 'party', placeId: places[3] })).toThrow(
    'No route leads to D',
  )
})

test.each([
  [[3, 3], 24, false],
  [[2, 3, 3, 3], 48, false],
  [[3, 2], 12, true],
])('a day in the forest with real dice of %j takes %i hours', (faces, hours, isMet) => {
  const { campaign, send, places, group } = twoTowns()
  send('edit', {
    id: campaign.ofKind('route').find(({ time }) => time === '1d').id,
    fields: { terrain: 'forest' },
  })
  send('travel', { groupId: 'party', placeId: places[1], faces })
  expect([campaign.get('clock').elapsed / 3_600, Boolean(group().away?.road.encounter)]).toEqual([
    hours,
    isMet,
  ])
})

test('a group that has set out arrives while another passes the time', () => {
  const { send, advance, places, scout, group, lastLine } = twoTowns()
  const groupId = send('splitGroup', { groupId: 'party', memberIds: [scout] }).madeId
  send('travel', { groupId, placeId: places[1], passTime: false })
  advance('23h')
  expect(group(groupId).placeId).toBe(places[0])
  advance('1h')
  expect([group(groupId).placeId, group().placeId]).toEqual([places[1], places[0]])
  expect(lastLine().summaries[0].text).toBe('Pell’s group arrived in B')
})

test('each group has its own knowledge and purse, and merging pools them', () => {
  const { campaign, send, marketId, market, scout, group } = twoTowns()
  const known = (id) => levelKnown(group(id), market(marketId), market(marketId).periods.at(-1))
  send('setCoins', { purseId: 'party', coins: { gp: 5 } })
  send('lookForMaterials', { groupId: 'party', marketId, level: 1 })
  const groupId = send('splitGroup', { groupId: 'party', memberIds: [scout] }).madeId
  send('setCoins', { purseId: groupId, coins: { gp: 2, sp: 1 } })
  send('lookForMaterials', { groupId, marketId, level: 4 })
  expect([known(), known(groupId), campaign.get('clock').elapsed]).toEqual([1, 4, 4 * 3600])

  send('mergeGroups', { groupId, intoId: 'party' })
  expect([known(), group().coins, membersOf(campaign, group()).length]).toEqual([
    4,
    { gp: 7, sp: 1 },
    2,
  ])
})

test('whatever pointed at a merged group points at the one that it joined', () => {
  const { campaign, send } = twoTowns()
  const groupId = send('create', { kind: 'group', fields: { name: 'Rearguard' } }).madeId
  const map = { name: 'Fen', image: `image:${'0'.repeat(64)}`, width: 9, height: 9 }
  const mapId = send('create', { kind: 'map', fields: map }).madeId
  const pin = send('create', { kind: 'pin', fields: { mapId, x: 1, y: 1, targetId: groupId } })
  send('mergeGroups', { groupId, intoId: 'party' })
  expect(campaign.get('pin', pin.madeId).targetId).toBe('party')
})

test('a copy of a group has an empty purse, and the overloaded are warned before a journey', () => {
  const { send, dare, places, scout, group } = twoTowns()
  for (const purseId of ['party', scout]) send('setCoins', { purseId, coins: { gp: 1601 } })
  expect(group(send('duplicate', { id: 'party' }).madeId).coins).toEqual({})
  expect(() => dare('travel', { groupId: 'party', placeId: places[1] })).toThrow(
    'Pell is overloaded.',
  )
})

test('deleting a place warns of the group there, and never takes the group with it', () => {
  const { send, dare, places, group } = twoTowns()
  expect(() => dare('trash', { id: places[0] })).toThrow('A is used by the group The party.')
  send('trash', { id: places[0] })
  send('emptyTrash', {})
  expect(group().placeId).toBeNull()
})

test('a route comes back only with the second of its two places', () => {
  const { campaign, send, places } = twoTowns()
  for (const id of places.slice(0, 2)) send('trash', { id })
  send('restore', { id: places[0] })
  expect(campaign.ofKind('route').map(({ time }) => time)).toEqual(['4d'])
  send('restore', { id: places[1] })
  expect(campaign.ofKind('route')).toHaveLength(3)
})
