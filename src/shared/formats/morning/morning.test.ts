import { builtInEntries } from '@resources/library/packs'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { describe, expect, test } from 'vitest'
import { WorkingCopy } from '../../campaign/core/working-copy'
import { roomNumbered, roomsOf } from '../../campaign/dungeons/queries'
import { marketsOf } from '../../campaign/markets/queries'
import { runCommand, sendTo } from '../../campaign/run-command'
import { nextSessionOf } from '../../campaign/sessions/queries'
import { diceFor } from '../../rules/dice/source'
import { BLANK_MORNING } from './draft'
import { readMorning } from './reading'

const HOUR = 3600
const DAY = 24 * HOUR
const COPPER = { pp: 500, gp: 100, ep: 50, sp: 10, cp: 1 }

async function sampleOf(game) {
  const entries = await builtInEntries(game)
  const catalogue = entries.filter(({ type }) => type === 'gear').map(({ facts }) => facts)
  return { sample: await sampleCampaign(game, 7), catalogue }
}
const OLD_SCHOOL = await sampleOf('old-school')

/** The sample, in Harrowgate at 09:00 on 8 Reaping. Markets are tested on the 15th and the 22nd. */
function morning({ sample, catalogue } = OLD_SCHOOL) {
  const campaign = new WorkingCopy(sample)
  const send = sendTo(campaign, diceFor('morning'))
  const session = nextSessionOf(campaign)
  const named = (kind, name) => campaign.ofKind(kind).find((record) => record.name === name)
  const person = (name) => named('character', name)
  const read = (fields) =>
    readMorning(
      { campaign, group: campaign.get('group', 'party'), session },
      { ...BLANK_MORNING, ...fields },
      catalogue,
    )
  function argsOf(fields) {
    const { night, problems } = read(fields)
    expect([...problems]).toEqual([])
    return { ...night, today: '2026-12-03' }
  }
  const dungeonId = campaign.ofKind('dungeon')[0].id
  return {
    campaign,
    send,
    session,
    named,
    person,
    read,
    dungeonId,
    enter: (fields) => send('enterMorning', argsOf(fields)),
    dare: (fields) =>
      runCommand(campaign, { name: 'enterMorning', args: argsOf(fields) }, diceFor('dare')),
    party: () => campaign.get('group', 'party'),
    room: (number) => roomNumbered(roomsOf(campaign, dungeonId), number),
    market: (name) => marketsOf(campaign).find((each) => each.name === name).market,
    lines: () => campaign.belongingTo('logLine', session.id),
    count: (name) =>
      campaign
        .ofKind('item')
        .reduce((sum, item) => sum + (item.name === name ? item.quantity : 0), 0),
    copper: (name) =>
      Object.entries(person(name).coins).reduce(
        (sum, [coin, count]) => sum + COPPER[coin] * count,
        0,
      ),
  }
}

const visit = (day, deals, marketId = '') => ({ day, marketId, deals })

describe('reading', () => {
  test.each([
    ['1-5, 7', '1 2 3 4 5 7'],
    ['rooms 3 to 1 and 6', '1 2 3 6'],
    ['h, 2 4; garden: 5 – 6', 'H 2 4 5 6'],
    ['ghoul shrine', '4'],
  ])('the rooms %j are %s', (rooms, numbers) => {
    const { read, campaign } = morning()
    const { roomIds } = read({ rooms }).night
    expect(roomIds.map((id) => campaign.get('room', id).number).join(' ')).toBe(numbers)
  })

  test.each([
    ['', 9],
    ['day 2', 1],
    ['2', 1],
    ['10', 2],
    ['day 10', 9],
    ['12 reap', 4],
  ])('in nine days from the 8th, the day %j is %i days on', (day, days) => {
    expect(morning().read({ span: '9d', visits: [visit(day, 'rope')] }).night.visits[0].day).toBe(
      days,
    )
  })

  test.each([
    ['3 torches', [['Torch', 3]]],
    ['brannoc used torch x2', [['Torch', 2]]],
    ['oil, flask', [['Oil, flask', 1]]],
    [
      'Wat: 2 flasks of oil, club',
      [
        ['Oil, flask', 2],
        ['Club', 1],
      ],
    ],
    ['no rations', [['Ration, iron', 0]]],
  ])('%j uses %j', (used, expected) => {
    expect(
      morning()
        .read({ used })
        .night.used.map(({ name, quantity }) => [name, quantity]),
    ).toEqual(expected)
  })

  test.each([
    ['2 sets of div 3', { type: 'set', schoolId: 'divination', level: 3, quantity: 2 }],
    ['Oake bought level 1 Necromancy for 80', { type: 'set', level: 1, price: 8_000 }],
    ['rope, 50 ft', { type: 'goods', name: 'Rope, 50 ft', quantity: 1, price: undefined }],
    ['3 eels, 2 sp', { type: 'goods', name: 'Eels', quantity: 3, price: 20 }],
    ['sold: sling for 1 gp 5 sp', { type: 'sale', name: 'Sling', price: 150 }],
  ])('the deal %j', (deals, expected) => {
    expect(morning().read({ visits: [visit('', deals)] }).night.visits[0].deals).toMatchObject([
      expected,
    ])
  })

  test('everything that matches nothing is named, and the rest is read', () => {
    const { read, person } = morning()
    const { id } = person('Pell')
    const { problems, night } = read({
      span: '2d',
      rooms: '1, 99',
      health: { [id]: { hp: 'lots' } },
      used: 'wand\nPell: torch\nZed: rope\nmace',
      visits: [visit('20 reap', 'Divination 12')],
      magic: 'Pell: Sleep',
      endId: morning().dungeonId,
    })
    expect(Object.fromEntries(problems)).toEqual({
      rooms: 'The Sunken Garden has no room 99.',
      [`hp ${id}`]: expect.stringContaining('whole number'),
      used: '“wand” is not something that the party has. “torch” is not something that Pell has. “Zed” is not in the party.',
      'day 0': '“20 reap” is not in the time that passed, 8 to 10 Reaping 1247.',
      'deals 0': '“Divination 12” needs a level from 1 to 9.',
      magic: '“Sleep” is not a spell that Pell knows.',
      endRoom: 'Type the room that they are in.',
    })
    expect([night.roomIds.length, night.used.length]).toEqual([1, 1])
  })
})

describe('entering', () => {
  test('time with stops for shopping ends as one jump does, and all of it is the session’s', () => {
    const [gm, jumped] = [morning(), morning()]
    const began = gm.campaign.get('clock').elapsed
    const visits = [visit('day 40', 'eel for free'), visit('day 3', 'pie for free')]
    const { changes, step } = gm.enter({ span: '90d 4h', visits, jots: 'They idled.' })
    jumped.send('advanceClock', { span: '90d 4h', mayHalt: false })

    expect(gm.campaign.get('clock').elapsed - began).toBe(90 * DAY + 4 * HOUR)
    for (const kind of ['market', 'shelf', 'scheme', 'project'])
      expect(gm.campaign.ofKind(kind)).toEqual(jumped.campaign.ofKind(kind))
    const logged = changes.filter(({ after }) => after?.kind === 'logLine')
    expect(logged.map(({ after }) => after)).toEqual(gm.lines())
    expect([step, gm.campaign.get('settings').sessionId]).toEqual(['Enter session 15', null])
    expect(gm.campaign.get('session', gm.session.id)).toMatchObject({
      from: { day: 8 },
      recap: expect.stringContaining('They idled.'),
    })
  })

  test('typed hit points and rations win over upkeep, which goes on for the rest', () => {
    const [usual, typed] = [morning(), morning()]
    usual.enter({ span: '3d', isCamping: true })
    // Five eat, and the mule grazes.
    expect(usual.count('Ration, iron')).toBe(21 - 3 * 5)
    expect(usual.person('Brannoc').hp).toBeGreaterThanOrEqual(11 + 3)
    expect(usual.party().placeId).toBe(usual.named('place', 'Harrowgate').id)

    const health = { [typed.person('Brannoc').id]: { hp: '-5' } }
    typed.enter({ span: '3d', isCamping: true, health, used: '4 rations', magic: 'sleep' })
    expect(typed.count('Ration, iron')).toBe(21 - 4)
    expect([typed.person('Brannoc').hp, typed.person('Mother Oake').hp]).toEqual([11 - 5, 16])
    expect(JSON.stringify(typed.lines())).not.toMatch(/Brannoc \+\d+ hp|ate \d/)
    expect(typed.person('Isaude').spells.map(({ spent }) => spent)).toEqual([1, 0, 0, 0])
    // Recovery counts from the end of the night.
    typed.send('advanceClock', { span: '23h' })
    expect(typed.person('Brannoc').hp).toBe(6)
  })

  test('a purchase takes that day’s stock, and is reversed a week later', () => {
    const gm = morning()
    const marketId = gm.market('Vell').id
    gm.send('edit', { id: 'partyRules', fields: { paysLiving: false, paysWages: false } })
    gm.send('setStock', { marketId, schoolId: 'divination', maxLevel: 3, sets: 4 })
    const period = gm.market('Vell').periods.at(-1).from
    const left = () =>
      gm
        .market('Vell')
        .periods.find(({ from }) => from.day === period.day && from.month === period.month)
        .tests.find(({ school }) => school === 'divination').sets
    const before = gm.copper('Isaude')

    const night = { span: '9d', visits: [visit('day 2', 'Divination 3', marketId)] }
    expect(gm.dare(night).warnings).toEqual([])
    gm.enter(night)
    const line = gm.lines().find(({ entryId }) => entryId)
    expect(line).toMatchObject({
      text: 'Isaude bought Divination 3 set in Vell for 900 gp',
      date: { day: 9 },
    })
    expect([left(), before - gm.copper('Isaude')]).toEqual([3, 90_000])
    expect(gm.market('Vell').periods.at(-1).from).not.toEqual(period)
    expect(gm.party().placeId).toBe(gm.named('place', 'Harrowgate').id)

    gm.send('advanceClock', { span: '1w', mayHalt: false })
    gm.send('reverseEntry', { id: line.entryId })
    expect([left(), gm.copper('Isaude'), gm.count('Divination 3 set')]).toEqual([4, before, 0])
  })

  test('goods come off the shelf, and a lot’s price is paid exactly', () => {
    const gm = morning()
    gm.send('create', { kind: 'table', fields: { name: 'Pies', text: 'Eel pie, 2 gp' } })
    const fields = {
      marketId: gm.market('Harrowgate').id,
      table: 'Pies',
      draws: 5,
      intervalDays: 10,
    }
    const id = gm.send('create', { kind: 'shelf', fields }).madeId
    const before = gm.copper('Pell')
    gm.enter({
      visits: [visit('', 'Pell: eel pie\nPell: 3 eel pies for 1 gp')],
      used: '2 eel pies',
    })
    expect(gm.campaign.get('shelf', id).wares).toEqual([{ text: 'Eel pie, 2 gp', left: 1 }])
    expect([before - gm.copper('Pell'), gm.count('Eel pie')]).toEqual([300, 2])
    expect(() => gm.enter({ visits: [visit('', 'unicorn')] })).toThrow(
      '“Unicorn” is not in the Library',
    )
  })

  test('treasure is shared by the living, and can be sold and spent in the same night', () => {
    const gm = morning()
    const [pell, wat] = [gm.person('Pell'), gm.person('Wat')]
    const before = gm.copper('Pell')
    gm.enter({
      health: { [wat.id]: { isDead: true } },
      treasure: '400 gp\ngarnet worth 50 gp',
      holderId: pell.id,
      xp: '200 xp',
      visits: [visit('', 'Pell: Divination 3 for 120 gp\nsold garnet')],
      magic: 'Clairvoyance as a ritual',
    })
    expect(gm.copper('Pell') - before).toBe((100 + 50 - 120) * 100)
    // A quarter of 650, rounded down, and a tenth more for DEX 17.
    expect(gm.person('Pell').xp - pell.xp).toBe(178)
    expect(gm.person('Wat')).toMatchObject({ status: 'dead', hp: 0, xp: wat.xp, absent: false })
    expect([gm.count('Garnet'), gm.count('Divination 3 set')]).toEqual([0, 0])
    expect(gm.campaign.ofKind('ritual')).toEqual([])
  })

  const pells = (gm, kind) =>
    gm.campaign.ofKind(kind).filter(({ characterId }) => characterId === gm.person('Pell').id)

  test('rolls of 7, 4 and 1 for a rite bring 12 skeletons, dry the site and take no more time', () => {
    const gm = morning()
    const start = gm.campaign.get('clock').elapsed
    gm.enter({ span: '5h', magic: 'sleep\ndeath spirits in the fen, rolled 7, 4 and 1' })
    const fen = gm.named('place', 'The Fen')
    expect(pells(gm, 'band')).toMatchObject([{ count: 12, placeId: fen.id }])
    expect(fen.dryFor).toEqual(['death-spirits'])
    expect(gm.campaign.get('clock').elapsed - start).toBe(5 * HOUR)
  })

  test('a rite stops at its last roll, and uses up only what is poured', () => {
    const gm = morning()
    gm.enter({ magic: 'Pell: Scare-Circle\nDeath Spirits rolled 3 2' })
    gm.send('advanceClock', { span: '3h' })
    expect(pells(gm, 'band')).toMatchObject([{ count: 5 }])
    expect(pells(gm, 'working').map(({ stage }) => stage)).toEqual(['inEffect', 'inEffect'])
    expect([gm.count('Clove spirit'), gm.count('Hood')]).toEqual([0, 1])
  })

  test.each([
    ['Death Spirits rolled 13', 'at most 12'],
    ['Death Spirits rolled 1 4', 'no use for the roll of 4'],
    ['Scare-Circle rolled 2', 'no use for the roll of 2'],
    ['Brannoc: Scare-Circle', 'has not learned'],
  ])('the rite %j is stopped: %s', (magic, problem) => {
    expect(() => morning().dare({ magic })).toThrow(problem)
  })

  test.each([
    ['Death Spirits', 'Say how many came'],
    ['Scare-Circle in Atlantis', 'is not a place'],
    ['Stone Child', 'No one in the party knows'],
  ])('the rite %j cannot be read: %s', (magic, problem) => {
    expect(morning().read({ magic }).problems.get('magic')).toContain(problem)
  })

  test('the warnings of every stage are asked about at once', () => {
    const night = {
      span: '1d',
      visits: [visit('day 1', 'Wat: barge for 9,000 gp')],
      used: '5 torches',
    }
    expect(() => morning().dare(night)).toThrow(/Wat is .* short\..*The party is 2 × Torch short\./)
  })

  test('rooms are seen, mapped and learned from, and nothing wanders until play resumes', () => {
    const gm = morning()
    const delve = () => gm.campaign.ofKind('delve')[0]
    gm.send('edit', { id: 'dungeonRules', fields: { wanderingChance: 6 } })
    gm.send('enterDungeon', { groupId: 'party', roomId: gm.room('H').id })
    gm.enter({ span: '5h', rooms: '1-3' })

    const seen = roomsOf(gm.campaign, gm.dungeonId).filter(({ isSeen }) => isSeen)
    expect(seen.map(({ number }) => number)).toEqual(['H', '1', '2', '3'])
    expect(delve().mappedIds).toEqual(['H', '1', '2', '3'].map((number) => gm.room(number).id))
    expect(delve().metIds.map((id) => gm.campaign.get('concept', id).name)).toEqual(
      expect.arrayContaining(['Wraiths', 'Quickbog']),
    )
    expect(delve()).toMatchObject({ wanderer: null, isTired: false })
    gm.send('advanceClock', { span: '10min' })
    expect(delve().wanderer).toBeNull()
    gm.send('advanceClock', { span: '10min' })
    expect(delve().wanderer).not.toBeNull()

    gm.enter({ endId: gm.dungeonId, endRoom: '5' })
    expect(delve()).toMatchObject({ roomId: gm.room('5').id, markerId: gm.room('5').id })
    gm.enter({ endId: gm.named('place', 'Vell').id })
    expect([delve().roomId, gm.party().placeId]).toEqual([null, gm.named('place', 'Vell').id])
  })

  test('a journey makes no checks on paper, and makes them again afterwards', () => {
    const gm = morning()
    const { perils } = gm.campaign.get('travelRules')
    const sure = Object.fromEntries(
      Object.keys(perils).map((terrain) => [terrain, { lost: 5, encounter: 6 }]),
    )
    gm.send('edit', { id: 'travelRules', fields: { perils: sure } })
    gm.send('travel', { groupId: 'party', placeId: gm.named('place', 'Vell').id, passTime: false })
    const { until } = gm.party().away
    gm.enter({ span: '1d' })
    expect(gm.party().away).toMatchObject({ until, road: { daysChecked: 1, encounter: null } })
    gm.send('advanceClock', { span: '1d' })
    expect(gm.party().away.road.encounter).not.toBeNull()
  })

  test('Into the Odd loses STR too', async () => {
    const gm = morning(await sampleOf('odd'))
    gm.enter({ span: '2w', health: { [gm.person('Brannoc').id]: { hp: '0', strength: '9' } } })
    expect(gm.person('Brannoc')).toMatchObject({ hp: 0, abilitiesLost: { STR: 15 - 9 } })
  })
})

test('rooms are cleared and looted, and valuables are worth XP', () => {
  const gm = morning()
  const { night } = gm.read({
    cleared: '3',
    looted: '4',
    treasure: '300 gp\nskull worth 400 gp\nsword',
  })
  expect(night.loot.xp).toBe(700)
  gm.send('enterMorning', { ...night, today: '2026-12-03' })
  const states = gm.campaign
    .ofKind('room')
    .filter(({ isSeen }) => isSeen)
    .map(({ number, isCleared, isLooted }) => [number, isCleared, isLooted])
  expect(states.sort()).toEqual([
    ['3', true, false],
    ['4', false, true],
  ])
})

test('treasure pays for the days, whether or not anyone went shopping', () => {
  const gm = morning()
  for (const purse of [...gm.campaign.ofKind('character'), ...gm.campaign.ofKind('group')])
    gm.campaign.put({ ...purse, coins: {} })
  gm.send('enterMorning', {
    ...gm.read({ span: '9d', treasure: '1000 gp' }).night,
    today: '2026-12-03',
  })
  expect(JSON.stringify(gm.campaign.ofKind('logLine'))).toContain(
    'paid 9 gp in wages and 36 gp in living costs',
  )
})
