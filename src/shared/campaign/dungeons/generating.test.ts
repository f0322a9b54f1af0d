import { describe, expect, test } from 'vitest'
import { builtInEntries } from '@resources/library/packs'
import { diceFor } from '../../rules/dice/source'
import { boxOf, sectionBoxOf } from '../../rules/dungeons/geometry'
import { attempt } from '../../rules/refusal'
import { playing } from '../campaign.fixture'
import { WorkingCopy } from '../core/working-copy'
import { sendTo } from '../run-command'
import { monsterNamesOf } from './catalogue'
import { delving } from './delving.fixture'
import { findingsOf, roomsOf, sectionsOf, waysOf } from './queries'

const base = playing().campaign
const wanted = monsterNamesOf(base)
const bestiary = (await builtInEntries('old-school'))
  .map(({ facts }) => facts)
  .filter(({ name, hp }) => hp && wanted.includes(name))

function generated(wishes, key = 'ids') {
  const campaign = new WorkingCopy(base)
  const send = sendTo(campaign, diceFor(key))
  const dungeonId = send('generateDungeon', wishes).madeId
  return { campaign, send, dungeonId, rooms: () => roomsOf(campaign, dungeonId) }
}

const intersect = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) > Math.max(a.x, b.x) &&
  Math.min(a.y + a.height, b.y + b.height) > Math.max(a.y, b.y)
const overlapsAmong = (boxes) =>
  boxes.filter((box, index) => boxes.slice(0, index).some((other) => intersect(box, other)))

function faultsOf({ campaign, dungeonId }) {
  const rooms = roomsOf(campaign, dungeonId)
  const loose = rooms.filter(({ sectionId }) => !sectionId).map(boxOf)
  const sections = sectionsOf(campaign, dungeonId).map(({ id }) =>
    sectionBoxOf(rooms.filter(({ sectionId }) => sectionId === id)),
  )
  const reached = new Set([rooms.find(({ isEntrance }) => isEntrance).id])
  const ways = waysOf(campaign, dungeonId)
  for (const id of reached) {
    for (const { fromId, toId, type } of ways) {
      if (fromId === id) reached.add(toId)
      if (toId === id && type !== 'oneWay') reached.add(fromId)
    }
  }
  return [
    ...findingsOf(campaign, dungeonId).map(({ text }) => text),
    ...overlapsAmong(rooms.map(boxOf)).map(() => 'rooms overlap'),
    ...overlapsAmong([...sections, ...loose]).map(() => 'sections overlap'),
    ...rooms.filter(({ id }) => !reached.has(id)).map(() => 'a room is cut off'),
    ...rooms
      .filter(({ name, text, detail }) => !name || !text || !detail)
      .map(() => 'a room is bare'),
    ...(new Set(rooms.map(({ number }) => number)).size < rooms.length
      ? ['a number is used twice']
      : []),
  ]
}

test(
  'over 1,000 seeds and every option, a dungeon is connected, sound and clear of itself',
  { timeout: 120_000 },
  () => {
    for (let seed = 0; seed < 1_000; seed++) {
      const sections = 1 + (Math.floor(seed / 15) % 12)
      const wishes = {
        seed: String(seed),
        shape: ['hub', 'chain', 'mix'][seed % 3],
        between: seed % 5,
        sections,
      }
      const dungeon = generated({ ...wishes, bestiary: seed % 10 ? [] : bestiary })
      expect(faultsOf(dungeon), JSON.stringify(wishes)).toEqual([])
      expect(sectionsOf(dungeon.campaign, dungeon.dungeonId)).toHaveLength(sections)
    }
  },
)

const keyOf = (rooms) =>
  rooms.map(({ number, name, text, detail, twist, treasure, x, y }) => [
    number,
    name,
    text,
    detail,
    twist,
    treasure,
    x,
    y,
  ])

test('a seed gives the same dungeon, whatever its name or its ids', () => {
  const wishes = { seed: 'bog', sections: 3, shape: 'mix', bestiary }
  const first = keyOf(generated(wishes).rooms())
  expect(keyOf(generated({ ...wishes, name: 'Mine' }, 'other ids').rooms())).toEqual(first)
  expect(keyOf(generated({ ...wishes, seed: 'fen' }).rooms())).not.toEqual(first)
})

test('chosen concepts are paired in order, with their monsters, and a new name is a new concept', () => {
  const dungeon = generated({ concepts: ['wraiths', 'Quicksand', 'Singing Mud'], bestiary })
  const { campaign, dungeonId, rooms } = dungeon
  const names = sectionsOf(campaign, dungeonId).map(({ name }) => name)
  expect(names).toEqual(
    expect.arrayContaining(['Wraiths and Quicksand', expect.stringMatching(/^Singing Mud and /)]),
  )
  const { foes } = rooms().find(({ role }) => role === 'challenge')
  expect(campaign.get('monster', foes[0].monsterId).name).toBe('Quickbog Wraith')
  expect(faultsOf(dungeon)).toEqual([])
})

test.each([
  [3, '1d2+1', 100, 'Goblin'],
  [4, '2d2 + 1', 200, 'Gnoll'],
  [20, '3d2 + 1', 300, 'Minotaur'],
])('for level %i there are %s wraiths, and 2d6 × %i gp', (partyLevel, number, gold, basic) => {
  const few = bestiary.filter(({ name }) => /^(Goblin|Gnoll|Minotaur|Quickbog Wraith)$/.test(name))
  const { campaign, send, rooms, dungeonId } = generated({
    concepts: ['Wraiths'],
    sections: 1,
    partyLevel,
    bestiary: few,
  })
  const challenge = () => rooms().find(({ role }) => role === 'challenge')
  send('rerollRoom', { roomId: challenge().id, part: 'foes', bestiary: few })
  const { foes, treasure } = challenge()
  expect([foes[0].number, campaign.get('monster', foes.at(-1).monsterId).name]).toEqual([
    number,
    basic,
  ])
  expect([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]).toContain(parseInt(treasure) / gold)
  expect(campaign.get('dungeon', dungeonId).wandering).toContain(basic.toLowerCase())
})

test('an added section moves and changes nothing that was there', () => {
  for (let seed = 0; seed < 30; seed++) {
    const dungeon = generated({
      seed: String(seed),
      sections: 1 + (seed % 4),
      shape: ['hub', 'chain', 'mix'][seed % 3],
    })
    const before = dungeon.rooms()
    dungeon.send('generateSection', {
      dungeonId: dungeon.dungeonId,
      fromId: before[seed % before.length].id,
    })
    expect(dungeon.rooms()).toEqual(expect.arrayContaining(before))
    expect(faultsOf(dungeon)).toEqual([])
  }
})

describe('rerolling', () => {
  const FIELDS = ['name', 'text', 'readAloud', 'detail', 'twist', 'treasure', 'foes']

  test.each(FIELDS)('never touches a %s that the GM wrote', (field) => {
    const { campaign, send, rooms } = generated({ seed: 'a', sections: 1, bestiary })
    const mine = field === 'foes' ? [{ monsterId: 'wolf', number: '2' }] : 'Mine'
    for (const { id } of rooms()) {
      send('edit', { id, fields: { [field]: mine } })
      for (const part of [undefined, 'firstPass', 'detail', 'twist', 'treasure', 'foes']) {
        attempt(() => send('rerollRoom', { roomId: id, part, bestiary }))
      }
      expect(campaign.get('room', id)[field]).toEqual(mine)
    }
  })

  test('changes that room or that field alone, and keeps its step', () => {
    const { send, rooms, campaign, dungeonId } = generated({ seed: 'a', bestiary })
    for (const before of rooms()) {
      const others = rooms().filter(({ id }) => id !== before.id)
      send('rerollRoom', { roomId: before.id, part: 'detail' })
      const after = campaign.get('room', before.id)
      expect(
        FIELDS.filter((field) => JSON.stringify(after[field]) !== JSON.stringify(before[field])),
      ).toEqual(['detail'])
      send('rerollRoom', { roomId: before.id, bestiary })
      expect(rooms()).toEqual(expect.arrayContaining(others))
    }
    expect(findingsOf(campaign, dungeonId)).toEqual([])
  })
})

describe('the sample', () => {
  test.each(['old-school', '5e', 'odd'])(
    'in %s it raises no warning until a way joins 2 and 5',
    async (game) => {
      const gm = await delving({}, game)
      expect(faultsOf(gm)).toEqual([])
      expect(sectionsOf(gm.campaign, gm.dungeonId)).toHaveLength(3)
      gm.join(2, 5)
      expect(faultsOf(gm)).toEqual([
        'The party can reach 6 without meeting Quickbog: H, 1, 2, 5, 6.',
      ])
    },
  )

  test('Wraiths in the Quickbog has the ways and the steps of the rules', async () => {
    const gm = await delving()
    const rooms = [1, 2, 3, 4, 5, 6].map(gm.room)
    const numberOf = (id) => rooms.find((room) => room.id === id)?.number
    const ways = waysOf(gm.campaign, gm.dungeonId).map(({ fromId, toId }) =>
      [fromId, toId].map(numberOf),
    )
    expect(
      ways
        .filter((ends) => ends.every(Boolean))
        .map((ends) => ends.join('-'))
        .sort(),
    ).toEqual(['1-2', '2-3', '3-4', '3-5', '5-6'])
    const stepOf = ({ role, introducesId }) =>
      gm.campaign.find('concept', introducesId ?? '')?.name ?? role
    expect(rooms.map(stepOf)).toEqual([
      'Wraiths',
      'plain',
      'Quickbog',
      'plain',
      'plain',
      'challenge',
    ])
    expect(rooms[5].foes).toMatchObject([{ number: '3' }])
  })

  test('a concept’s monster in a room counts as using it', async () => {
    const gm = await delving()
    gm.send('edit', { id: gm.room('H').id, fields: { foes: gm.room(1).foes } })
    expect(faultsOf(gm)).toEqual(['The party can reach H without meeting Wraiths: H.'])
  })

  test('tidying leaves alone what was placed by hand, and lets no rooms overlap', async () => {
    const gm = await delving()
    const places = () => roomsOf(gm.campaign, gm.dungeonId).map(({ x, y }) => [x, y])
    const tidy = places()
    gm.send('moveRooms', { ids: [gm.room(3).id, gm.room(8).id], by: { x: 30, y: -700 } })
    const placed = [gm.room(3), gm.room(8)]
    gm.send('tidyMap', { dungeonId: gm.dungeonId })
    expect([gm.room(3), gm.room(8)]).toEqual(placed)
    expect(faultsOf(gm)).not.toContain('rooms overlap')
    gm.send('tidyMap', { dungeonId: gm.dungeonId, all: true })
    expect(places()).toEqual(tidy)
  })

  test('a section is duplicated whole, and renumbering closes gaps', async () => {
    const gm = await delving()
    gm.send('duplicateRooms', { id: gm.room(1).sectionId })
    expect(faultsOf(gm)).toEqual([])
    expect(gm.room(20).name).toBe('Helmet isle')
    gm.send('deleteRooms', { ids: [gm.room(4).id] })
    gm.send('renumberRooms', { dungeonId: gm.dungeonId })
    expect([gm.room(5).name, gm.room(19).name, gm.room(20)]).toEqual([
      'Helmet isle',
      'Helmet isle',
      undefined,
    ])
  })
})
