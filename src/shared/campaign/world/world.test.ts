import { describe, expect, test } from 'vitest'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { diceFor } from '../../rules/dice/source'
import { runningWorkOf } from '../calendar/running-work'
import { sendTo } from '../run-command'
import { journeysFrom } from './journeys'
import { placeNamed, placeTreeOf } from './queries'

const DAY = 86_400

async function playing() {
  const campaign = await sampleCampaign('old-school', 7)
  const send = sendTo(campaign, diceFor('world'))
  const began = campaign.get('clock').elapsed
  return {
    campaign,
    send,
    edit: (id, fields) => send('edit', { id, fields }),
    advance: (span) => send('advanceClock', { span }),
    only: (kind) => campaign.ofKind(kind)[0],
    place: (name) => placeNamed(campaign, name),
    days: () => (campaign.get('clock').elapsed - began) / DAY,
    digest: () => JSON.stringify(campaign.ofKind('logLine').at(-1)),
  }
}

describe('a faction’s clock', () => {
  test('ticks once a week from 3 of 6, and stops time only if it is told to', async () => {
    const gm = await playing()
    gm.advance('9d')
    expect(gm.digest()).toMatch(/Raise the bell” ticked.*4 of 6/)
    gm.edit(gm.only('scheme').id, { halts: true })
    gm.advance('1y')
    expect([gm.days(), gm.only('scheme').filled, gm.only('scheme').nextAt]).toEqual([21, 6, null])
    expect(gm.digest()).toContain('Sedge End is an island')
  })

  test('stands still in the Trash, and without a pace', async () => {
    const gm = await playing()
    const { id, factionId } = gm.only('scheme')
    gm.send('trash', { id: factionId })
    gm.advance('10w')
    gm.send('restore', { id: factionId })
    gm.advance('8d')
    gm.edit(id, { every: '' })
    gm.advance('10w')
    expect(gm.only('scheme').filled).toBe(4)
  })

  test('with a chance of 2 in 6, ticks on about a third of its days', async () => {
    const gm = await playing()
    gm.edit(gm.only('scheme').id, { every: '1d', chance: 2, segments: 100, filled: 0 })
    gm.advance('210d')
    // 70 are expected, with a standard deviation of 6.8.
    expect(Math.abs(gm.only('scheme').filled - 70)).toBeLessThan(21)
  })
})

test('a project keeps its time while it is paused, and finishes on its day', async () => {
  const gm = await playing()
  const { id } = gm.only('project')
  gm.advance('10d')
  gm.send('pauseProject', { id })
  const copyId = gm.send('duplicate', { id }).madeId
  expect(gm.campaign.get('project', copyId)).toMatchObject({ dueAt: null, secondsLeft: 0 })
  gm.send('trash', { id: copyId })
  gm.advance('30d')
  gm.send('pauseProject', { id })
  gm.advance('7d')
  expect(gm.only('project').isDone).toBe(false)
  gm.advance('1d')
  expect(gm.digest()).toContain('A flat-bottomed boat is finished')
})

test.each([
  ['taken', true],
  ['done', false],
])('the time runs out for a quest that is %s: %s', async (state, isOverdue) => {
  const gm = await playing()
  gm.edit(gm.only('quest').id, { state })
  expect(runningWorkOf(gm.campaign).some(({ name }) => name.includes('clapper'))).toBe(isOverdue)
  gm.advance('2mo')
  expect(gm.only('quest').isOverdue).toBe(isOverdue)
})

test('places lie within places, but never within themselves', async () => {
  const gm = await playing()
  const [town, inn] = [gm.place('Harrowgate'), gm.place('The Patient Heron')]
  expect(placeTreeOf(gm.campaign).slice(0, 2)).toMatchObject([
    { name: town.name, depth: 0 },
    { name: inn.name, depth: 1 },
  ])
  expect(journeysFrom(gm.campaign, inn.id).get(gm.place('Vell').id).seconds).toBe(3 * DAY)
  expect(() => gm.edit(town.id, { parentId: inn.id })).toThrow(/itself/)
  expect(() => gm.edit(town.id, { parentId: town.id })).toThrow(/itself/)
})

describe('a journey of three days', () => {
  async function setOut(perils, passTime = true) {
    const gm = await playing()
    gm.edit('travelRules', { perils: { road: perils } })
    gm.send('travel', { groupId: 'party', placeId: gm.place('Vell').id, passTime })
    return gm
  }

  test('takes just that, on a safe road', async () => {
    const gm = await setOut({ encounter: 0, lost: 0 })
    expect([gm.days(), gm.only('group').placeId]).toEqual([3, gm.place('Vell').id])
    expect(gm.digest()).toContain('"3 days passed"')
  })

  test('stops at each day’s encounter, until the party carries on', async () => {
    const gm = await setOut({ encounter: 6, lost: 0 })
    const stops = [1, 2, 3].map(() => {
      const stop = [gm.days(), Boolean(gm.only('group').away.road.encounter)]
      gm.send('carryOn', { groupId: 'party' })
      return stop
    })
    expect(stops).toEqual([
      [0.5, true],
      [1.5, true],
      [2.5, true],
    ])
    expect([gm.days(), gm.only('group').away]).toEqual([3, null])
  })

  test('takes a day more for each day lost', async () => {
    const gm = await setOut({ encounter: 0, lost: 3 })
    const daysLost = gm.digest().match(/lost for a day/g).length
    expect([gm.days(), gm.only('group').away]).toEqual([3 + daysLost, null])
  })
})

test('a rolled NPC has a trade, and a secret that is marked as one', async () => {
  const gm = await playing()
  const npc = gm.campaign.get('character', gm.send('rollNpc', {}).madeId)
  expect(npc).toMatchObject({ role: 'npc', groupId: null })
  expect(npc.about).toMatch(/, who \w/)
  expect(npc.notes).toMatch(/^Wants .+\n\n%%Secretly .+%%$/)
})

test.each(['project', 'quest'])(
  'a %s whose day passed in the Trash comes back over',
  async (kind) => {
    const gm = await playing()
    const { id } = gm.only(kind)
    gm.send('trash', { id })
    gm.advance('2mo')
    gm.send('restore', { id })
    expect(gm.only(kind)).toMatchObject(kind === 'quest' ? { isOverdue: true } : { isDone: true })
  },
)
