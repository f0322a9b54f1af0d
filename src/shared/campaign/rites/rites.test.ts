import { expect, test } from 'vitest'
import { OLD_SCHOOL_GEAR } from '@resources/content/old-school-gear'
import { RITES } from '@resources/content/rites'
import { calendarOf } from '../calendar/queries'
import { playing } from '../campaign.fixture'
import { examineNeeds } from './queries'

function celebrant(riteId, carried = []) {
  const play = playing()
  const placeId = play.send('create', {
    kind: 'place',
    fields: { name: 'The Fen', sites: 'an old Graveyard' },
  }).madeId
  play.send('edit', { id: 'party', fields: { placeId } })
  const characterId = play.hero('Pell', undefined, 1, { riteIds: [riteId] })
  for (const name of carried)
    play.give(
      characterId,
      OLD_SCHOOL_GEAR.find((gear) => gear.name === name),
    )
  const ticked = RITES[riteId].needs.flatMap(({ check }, index) => (check ? [] : index))
  return {
    ...play,
    placeId,
    args: { riteId, characterId, ticked },
    bands: () => play.campaign.ofKind('band'),
    carried: () =>
      play.campaign
        .ofKind('item')
        .map(({ name }) => name)
        .sort(),
  }
}

test.each([
  [
    'waking-the-servant',
    ['Silver bell', 'Tome'],
    ['Grave-grown plant'],
    { count: 1, hp: 5, attacks: [{ damage: '1d10' }] },
  ],
  [
    'feral-rebirth',
    [],
    ['Wicker cage', 'Blood, flask'],
    { count: 10, hp: 22, attacks: [{ damage: '(1d6) x 2' }] },
  ],
  [
    'invasive-species',
    ['Animal skin'],
    ['Blood, flask'],
    { count: 1, name: 'Conjured wolf', hp: 11 },
  ],
  ['death-spirits', ['Hood'], [], { name: 'Skeleton spirit' }],
  ['imbue-with-soul', [], ['Candle, hair'], { count: 1 }],
  ['stone-child-rite', ['Pick'], ['Stone, newborn', 'Milk, flask'], { name: 'Stone Child' }],
  ['scare-circle', ['Copper stick'], ['Clove spirit, flask'], undefined],
])('%s keeps %j and uses up %j', (riteId, kept, usedUp, band) => {
  expect(() =>
    celebrant(riteId).dare('performRite', { ...celebrant(riteId).args, monsterId: 'wolf' }),
  ).toThrow('no one carries it')
  const { send, dare, args, carried, bands, placeId } = celebrant(riteId, [...kept, ...usedUp])
  const how = { ...args, monsterId: RITES[riteId].monsterId ?? 'wolf' }
  dare('performRite', how)
  send('performRite', how)
  expect(carried()).toEqual(kept)
  expect(bands()).toMatchObject(band ? [{ ...band, placeId }] : [])
})

test('Death Spirits with rolls of 7, 4 and 1 gives 12 skeletons in 3 hours, and dries the site', () => {
  const { campaign, send, dare, advance, args, bands } = celebrant('death-spirits', ['Hood'])
  const workingId = send('performRite', { ...args, realRoll: 7 }).madeId
  expect(() => send('continueRite', { workingId, realRoll: 7 })).toThrow('1d6 gives at most 6')
  for (const realRoll of [4, 1]) send('continueRite', { workingId, realRoll })
  expect([bands()[0].count, campaign.get('clock').elapsed]).toEqual([12, 3 * 3600])
  advance('1d')
  expect(bands()[0].count).toBe(12)
  expect(() => dare('performRite', args)).toThrow('The Fen is dry')
})

test('a 1 on the d12 brings its skeleton and dries the site too', () => {
  const { campaign, send, args, bands, placeId } = celebrant('death-spirits', ['Hood'])
  send('performRite', { ...args, realRoll: 1 })
  expect([bands()[0].count, campaign.get('place', placeId).dryFor]).toEqual([1, ['death-spirits']])
})

test('breaking off keeps the finished hours, and wastes the present one', () => {
  const { campaign, send, advance, args, bands, placeId } = celebrant('death-spirits', ['Hood'])
  const workingId = send('performRite', { ...args, realRoll: 9 }).madeId
  advance('59min')
  send('endRite', { workingId })
  advance('1d')
  expect([bands()[0].count, campaign.get('place', placeId).dryFor]).toEqual([9, []])
})

test.each([
  ['', 60],
  ['3 hours', 180],
])('with "%s" for its length, the candle burns %d minutes', (lasts, minutes) => {
  const { send, advance, args, bands } = celebrant('imbue-with-soul', ['Candle, hair'])
  send('performRite', { ...args, lasts })
  advance(`${minutes - 1}min`)
  expect(bands()).toHaveLength(1)
  advance('1min')
  expect(bands()).toEqual([])
})

test('a Scare-Circle needs daylight, and a servant that goes mad turns on the bell-ringer', () => {
  const circle = celebrant('scare-circle', ['Copper stick', 'Clove spirit, flask'])
  circle.advance('12h')
  expect(() => circle.dare('performRite', circle.args)).toThrow('Not met: Daylight (it is dark).')

  const { send, args, bands } = celebrant('waking-the-servant')
  send('riteGoesWrong', { workingId: send('performRite', args).madeId })
  expect(bands()).toMatchObject([{ hostile: true, characterId: args.characterId }])
})

test('no rite can jam the clock, and one whose performer dies is interrupted', () => {
  const { send, advance, args, bands, lastLine } = celebrant('imbue-with-soul')
  send('performRite', { ...args, passTime: false })
  send('edit', { id: args.riteId, fields: { lasts: '20000 years' } })
  advance('1y')
  expect(bands()).toHaveLength(1)

  send('performRite', { ...args, passTime: false })
  send('edit', { id: args.characterId, fields: { status: 'dead' } })
  advance('1h')
  expect([bands().length, lastLine().summaries[0].text]).toEqual([
    1,
    'Pell’s Imbue with Soul was interrupted',
  ])
})

test.each([
  ['moon', 'new', true],
  ['moon', 'full', false],
  ['site', 'graveyard', true],
  ['site', 'battlefield', false],
  ['night', '', false],
])(
  'at noon in a graveyard under a new moon, the %s need "%s" is met: %s',
  (check, words, isMet) => {
    const { campaign, send, person, args } = celebrant('scare-circle')
    const [calendar, clock] = [calendarOf(campaign), campaign.get('clock')]
    const anchor = { day: Math.round(calendar.definition.moons[0].newOnDay), second: 12 * 3_600 }
    campaign.put({ ...clock, anchor })
    const needs = [{ text: 'It', check, words }]
    const rite = campaign.get(
      'rite',
      send('create', { kind: 'rite', fields: { name: 'Mine', needs } }).madeId,
    )
    expect(examineNeeds(campaign, rite, person(args.characterId))).toMatchObject([{ isMet }])
  },
)
