import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { diceFor } from '../../rules/dice/source'
import { playersMapOf } from '../../sheets/players-map'
import { WorkingCopy } from '../core/working-copy'
import { sendTo } from '../run-command'
import { fuelOf, hasLight } from './delves'
import { delving } from './delving.fixture'

async function inside(rules, game) {
  const gm = await delving(rules, game)
  gm.enter()
  return gm
}

describe('turns', () => {
  test('a torch comes out of a pack, and lights six moves', async () => {
    const gm = await inside()
    gm.light()
    expect(fuelOf(gm.campaign, gm.campaign.get('group', 'party'), 'torch').count).toBe(2)
    gm.go([1, 2, 3, 4, 3, 5, 6])
    expect([gm.minutes(), gm.mapped(), gm.marker()]).toEqual([
      70,
      ['H', '1', '2', '3', '4', '5'],
      '5',
    ])
    expect(gm.campaign.ofKind('light')).toEqual([])
  })

  test.each([
    ['old-school', 24],
    ['5e', 36],
    ['odd', 24],
  ])('in %s a flask lasts %i turns, and none while it is put out', async (game, turns) => {
    const gm = await inside({}, game)
    gm.light('lantern')
    const { id } = gm.campaign.ofKind('light')[0]
    gm.send('toggleLight', { id })
    gm.send('advanceClock', { span: '9h' })
    gm.send('toggleLight', { id })
    gm.send('advanceClock', { span: `${turns - 1} turns` })
    expect(gm.campaign.ofKind('light')).toHaveLength(1)
    gm.act('passTurn', { isRest: false })
    expect(gm.campaign.ofKind('light')).toEqual([])
  })

  test('an old-school party is due a rest after five turns, and others never', async () => {
    for (const [game, isTired] of [
      ['old-school', true],
      ['5e', false],
    ]) {
      const gm = await inside({}, game)
      gm.go([1, 2, 3, 4])
      expect(gm.delve().isTired).toBe(false)
      gm.go([3])
      expect(gm.delve().isTired).toBe(isTired)
      gm.act('passTurn', { isRest: true })
      gm.go([2, 1, 2, 1])
      expect(gm.delve().isTired).toBe(false)
    }
  })

  test('the wandering check comes every second turn, from the section’s table if it has one', async () => {
    const gm = await inside({ wanderingChance: 6 })
    gm.send('edit', { id: gm.room(1).sectionId, fields: { wandering: '3 owls' } })
    gm.go([1])
    expect(gm.delve().wanderer).toBe(null)
    gm.go([2])
    expect(gm.delve().wanderer.text).toBe('3 owls')
  })

  test('one in six checks brings something', async () => {
    const gm = await inside({ wanderingChance: 1 })
    let count = 0
    for (let check = 0; check < 600; check++) {
      gm.send('advanceClock', { span: '2 turns' })
      if (gm.delve().wanderer) count++
      gm.act('dismissWanderer')
    }
    // Four standard deviations either side of 100.
    expect(Math.abs(count - 100)).toBeLessThan(4 * Math.sqrt((600 * 5) / 36))
  })

  test('a wanderer stops the clock in the middle of a ritual', async () => {
    const gm = await inside({ wanderingChance: 6 })
    const { id: characterId } = gm.person('Isaude')
    gm.send('performRitual', {
      characterId,
      spellId: gm.campaign.ofKind('spell').find(({ name }) => name === 'Clairvoyance').id,
    })
    expect([gm.minutes(), gm.campaign.ofKind('ritual').length]).toEqual([20, 1])
    gm.send('advanceClock', { span: '1h' })
    expect([gm.minutes(), gm.campaign.ofKind('ritual').length]).toEqual([80, 0])
  })

  test('a jump leaves the same records as its steps', async () => {
    const gm = await inside({ wanderingChance: 1 })
    gm.light()
    gm.light('lantern')
    function after(spans) {
      const campaign = new WorkingCopy(gm.campaign)
      for (const minutes of spans)
        sendTo(campaign, diceFor('steps'))('advanceClock', {
          span: `${minutes}min`,
          mayHalt: false,
        })
      return ['delve', 'light', 'clock'].map((kind) => campaign.ofKind(kind))
    }
    fc.assert(
      fc.property(fc.array(fc.nat(70), { maxLength: 8 }), (steps) => {
        expect(after(steps)).toEqual(after([steps.reduce((sum, step) => sum + step, 0)]))
      }),
    )
  })
})

test('a jump that is halted restocks nothing for the time that never passed', async () => {
  const gm = await inside({ wanderingChance: 6 })
  const markets = gm.campaign.ofKind('market')
  gm.send('advanceClock', { span: '1y' })
  expect([gm.minutes(), gm.campaign.ofKind('market')]).toEqual([20, markets])
})

test('with the module off nothing wanders, and no checks are owed afterwards', async () => {
  const gm = await inside({ wanderingChance: 6 })
  const turn = (dungeons) => gm.send('edit', { id: 'settings', fields: { modules: { dungeons } } })
  turn(false)
  gm.send('advanceClock', { span: '2h' })
  expect([gm.minutes(), gm.delve().wanderer]).toEqual([120, null])
  turn(true)
  gm.send('advanceClock', { span: '2h' })
  expect([gm.minutes(), gm.where()]).toEqual([140, 'H'])
})

test('the GM says that they know their place, what they have met, and when they leave', async () => {
  const gm = await inside()
  gm.go([1, 2, 3])
  gm.go([5], 1)
  gm.act('findPlace')
  expect([gm.where(), gm.delve().lost]).toEqual(['4', null])

  const conceptId = gm.room(3).introducesId
  for (const isMet of [false, true]) {
    gm.send('markMet', { groupId: 'party', dungeonId: gm.dungeonId, conceptId, isMet })
    expect(gm.delve().metIds.includes(conceptId)).toBe(isMet)
  }
  expect(() => gm.dare('leaveDungeon', { delveId: gm.delve().id })).toThrow('not an entrance')
  gm.act('leaveDungeon')
  expect(gm.where()).toBeUndefined()
})

test('a day underground is paid for in rations, and not in lodging', async () => {
  const gm = await inside()
  gm.send('advanceClock', { span: '1d' })
  const digest = JSON.stringify(gm.campaign.ofKind('logLine').at(-1))
  expect(digest).toContain('ration')
  expect(digest).not.toContain('living costs')
})

describe('a split party', () => {
  async function split(rules) {
    const gm = await inside(rules)
    gm.light()
    const groupId = gm.send('splitGroup', {
      groupId: 'party',
      memberIds: [gm.person('Isaude').id],
    }).madeId
    const delveId = gm.campaign.belongingTo('delve', groupId)[0].id
    const scout = (number) => gm.send('moveParty', { delveId, roomId: gm.room(number).id, face: 6 })
    return { gm, scout, scouts: gm.campaign.get('group', groupId) }
  }

  test('moves side by side, a turn at a time', async () => {
    const { gm, scout } = await split()
    const minutes = [
      () => gm.go([1]),
      () => scout(7),
      () => scout('H'),
      () => gm.go([2]),
      () => gm.go([3]),
    ].map((move) => (move(), gm.minutes()))
    expect(minutes).toEqual([10, 10, 20, 20, 30])
  })

  test('shares a light and a wandering check while it is in one room', async () => {
    const { gm, scout, scouts } = await split({ wanderingChance: 6 })
    expect(hasLight(gm.campaign, scouts, gm.room('H'))).toBe(true)
    gm.send('advanceClock', { span: '20min' })
    expect(gm.campaign.ofKind('delve').filter(({ wanderer }) => wanderer)).toHaveLength(1)
    scout(7)
    expect(hasLight(gm.campaign, scouts, gm.room(7))).toBe(false)
  })
})

describe('doors', () => {
  test('a secret way is found by searching, and a locked one is forced', async () => {
    const gm = await inside()
    gm.send('edit', { id: 'settings', fields: { modules: { skills: false } } })
    gm.join('H', 4, 'secret')
    gm.join('H', 5, 'locked')
    const toward = (number) => ({ delveId: gm.delve().id, roomId: gm.room(number).id })
    expect(() => gm.dare('moveParty', toward(4))).toThrow('has not been found')
    expect(() => gm.dare('moveParty', toward(5))).toThrow('locked')

    // 1 in 6 to find, and 4 in 6 for STR 16 to force.
    const opened = () => [gm.way('H', 4).isOpened, gm.way('H', 5).isOpened]
    gm.act('searchRoom', { face: 2 })
    gm.act('forceWay', { wayId: gm.way('H', 5).id, face: 5 })
    expect(opened()).toEqual([false, false])
    gm.act('searchRoom', { face: 1 })
    gm.act('forceWay', { wayId: gm.way('H', 5).id, face: 4 })
    gm.act('listenAt', { wayId: gm.way('H', 1).id, face: 1 })
    expect([opened(), gm.minutes()]).toEqual([[true, true], 40])
    expect(gm.logText()).toContain('heard Quickbog Wraith')
  })

  test('the door of a challenge warns of what the players have not met', async () => {
    const gm = await inside()
    gm.join(2, 5)
    gm.go([1, 2, 5])
    const isle = { delveId: gm.delve().id, roomId: gm.room(6).id, face: 6 }
    expect(() => gm.dare('moveParty', isle)).toThrow('have not met Quickbog.')
    gm.go([3, 5])
    expect(gm.dare('moveParty', isle).step).toBe('Go to room 6')
  })

  test('a room is cleared by winning its fight, and its treasure is shared', async () => {
    const gm = await inside()
    gm.send('startFight', { groupId: 'party', holderId: gm.room(6).id })
    const wraiths = gm.campaign.ofKind('creature').map(({ id }) => id)
    expect(wraiths).toHaveLength(3)
    gm.send('harm', { ids: wraiths, amount: '99' })
    gm.send('endFight', {})
    const { id: holderId, coins } = gm.person('Brannoc')
    gm.send('lootRoom', {
      roomId: gm.room(6).id,
      groupId: 'party',
      holderId,
      stacks: [],
      coins: { gp: 90 },
    })
    expect(gm.room(6)).toMatchObject({ isCleared: true, isLooted: true })
    // Four shares and a half.
    expect(gm.person('Brannoc').coins.gp).toBe(coins.gp + 20)
  })
})

describe('getting lost', () => {
  const CAUSES = {
    'without a mapper': (gm) => gm.send('edit', { id: gm.delve().mapperId, fields: { hp: 0 } }),
    'in the dark': (gm) => gm.send('toggleLight', { id: gm.campaign.ofKind('light')[0].id }),
    'in flight': (gm) => gm.send('edit', { id: gm.delve().id, fields: { isFleeing: true } }),
  }

  async function atTheFork() {
    const gm = await inside()
    gm.light('lantern')
    gm.go([1, 2, 3])
    return gm
  }

  test('a party that rests is no longer in flight', async () => {
    const gm = await atTheFork()
    CAUSES['in flight'](gm)
    gm.act('passTurn', { isRest: true })
    expect(gm.delve().isFleeing).toBe(false)
  })

  test.each(Object.keys(CAUSES))(
    '%s, 2 in 6 take the other way, until they reach their map',
    async (cause) => {
      const gm = await atTheFork()
      CAUSES[cause](gm)
      gm.go([5], 2)
      expect([gm.where(), gm.marker(), gm.mapped()]).toEqual(['4', '3', ['H', '1', '2', '3']])
      expect(gm.delve().lost).toEqual({ meantId: gm.room(5).id })
      expect(gm.logText()).toContain(`they meant to go to 5, and are in 4","detail":"${cause}`)
      gm.go([3], 1)
      expect([gm.where(), gm.delve().lost]).toEqual(['3', null])
      gm.go([5], 3)
      expect(gm.where()).toBe('5')
    },
  )

  test('there is no check with a mapper and a light, without a choice, or with the module off', async () => {
    const gm = await atTheFork()
    gm.go([5], 1)
    CAUSES['in flight'](gm)
    gm.go([6, 5, 3], 1)
    expect([gm.where(), gm.delve().lost]).toEqual(['3', null])
    gm.send('edit', { id: 'settings', fields: { modules: { mapping: false } } })
    gm.go([2], 1)
    expect(gm.where()).toBe('2')
  })

  test('a wrong turn is never through a secret, locked or contrary way', async () => {
    const gm = await atTheFork()
    gm.send('edit', { id: gm.way(3, 4).id, fields: { type: 'locked' } })
    gm.join(3, 7, 'secret')
    gm.join(8, 3, 'oneWay')
    CAUSES['in flight'](gm)
    gm.go([5], 1)
    expect(gm.where()).toBe('5')
  })

  test('a wrong turn opens nothing, and the next move forgets where they meant to go', async () => {
    const gm = await atTheFork()
    gm.send('edit', { id: gm.way(3, 5).id, fields: { type: 'secret' } })
    CAUSES['in flight'](gm)
    gm.go([5], 1)
    expect([gm.where(), gm.way(3, 5).isOpened]).toEqual(['4', false])
    gm.go([8])
    expect(gm.delve().lost).toEqual({ meantId: null })
  })

  test('the players’ map shows no lock that they have not opened, nor a door made secret', async () => {
    const gm = await atTheFork()
    const change = (fields) => gm.send('edit', { id: gm.way(1, 2).id, fields })
    const shown = () =>
      playersMapOf(gm.campaign, gm.delve()).ways.find(({ id }) => id === '2 3')?.type
    change({ type: 'locked' })
    expect(shown()).toBe('door')
    change({ isOpened: true })
    expect(shown()).toBe('locked')
    change({ type: 'secret' })
    expect(shown()).toBeUndefined()
  })

  test('the players’ map holds nothing that is the GM’s', async () => {
    const gm = await inside()
    gm.join(1, 3, 'secret')
    gm.join(3, 7, 'secret')
    gm.light()
    gm.go([1, 2, 3])
    const map = playersMapOf(gm.campaign, gm.delve())
    expect(map.ways.map(({ id }) => id).sort()).toEqual(['1 2', '2 3', '3 4'])
    expect([map.markerId, map.rooms.at(-1).caption]).toEqual(['4', '2 ways unmapped'])
    const { id, name, text, detail } = gm.room(3)
    for (const secret of [id, name, text, detail, 'Quickbog', 'Intro'])
      expect(JSON.stringify(map)).not.toContain(secret)
  })

  test('those who split off take the map, and bring back what they add', async () => {
    const gm = await inside()
    const groupId = gm.send('splitGroup', {
      groupId: 'party',
      memberIds: [gm.delve().mapperId],
    }).madeId
    const delveId = gm.campaign.belongingTo('delve', groupId)[0].id
    gm.send('addLight', { groupId, name: 'Glow', turns: 9 })
    for (const number of [7, 'H']) gm.send('moveParty', { delveId, roomId: gm.room(number).id })
    expect(gm.mapped()).toEqual(['H'])
    gm.send('mergeGroups', { groupId, intoId: 'party' })
    expect([gm.mapped(), gm.campaign.ofKind('delve').length]).toEqual([['H', '7'], 1])
  })
})
