import { expect, test } from 'vitest'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { playing } from '../../campaign/campaign.fixture'
import { keyLinesOf } from '../../campaign/dungeons/key'
import { roomsOf } from '../../campaign/dungeons/queries'
import { sendTo } from '../../campaign/run-command'
import { diceFor } from '../../rules/dice/source'
import { attempt } from '../../rules/refusal'
import { recognise } from '../recognise'
import { imagesCarriedBy } from './reading'
import { sharedFileOf } from './writing'

const theirs = await sampleCampaign('old-school', 7)
const send = sendTo(theirs, diceFor('theirs'))
const IMAGE = `image:${'a'.repeat(64)}`
const [{ id: dungeonId }] = theirs.ofKind('dungeon')
const tables = [
  { name: 'Outer', text: '[[Inner]]' },
  { name: 'Inner', text: 'Mud' },
  { name: 'Unused', text: 'Dust' },
]
send('importDrafts', { drafts: { tables } })
send('edit', { id: dungeonId, fields: { wandering: '[[Outer]]', notes: `![](${IMAGE})` } })
send('edit', { id: roomsOf(theirs, dungeonId)[0].id, fields: { isSeen: true, isLooted: true } })

const fileOf = (id, from = theirs) => sharedFileOf(from, id, () => 'Ynl0ZXM=').text
function bring(gm, text) {
  const reading = recognise('', text, { game: gm.campaign.get('settings').game })
  gm.send('importDrafts', { drafts: reading.drafts })
  return reading
}
const namesOf = (campaign, kind) => campaign.ofKind(kind).map(({ name }) => name)
const countOf = (campaign) =>
  campaign.changes().filter(({ after }) => after.kind !== 'logLine').length

test('a dungeon arrives whole and unplayed, and an update keeps the other GM’s play', () => {
  const gm = playing()
  const text = fileOf(dungeonId)
  expect(text).not.toMatch(/"is(Seen|Cleared|Looted|Opened)": true|delve/)
  const { drafts, skipped } = bring(gm, text)
  expect(skipped).toEqual([])
  expect(imagesCarriedBy(drafts.sharedDungeons[0])).toEqual({ [IMAGE]: 'Ynl0ZXM=' })
  expect(namesOf(gm.campaign, 'table').sort()).toEqual(['Inner', 'Outer'])

  const [{ id }] = gm.campaign.ofKind('dungeon')
  const keyOf = (campaign, dungeon) =>
    roomsOf(campaign, dungeon).map((room) => {
      const { Teaches, Uses, Monsters } = keyLinesOf(campaign, room)
      return [room.number, room.text, room.x, room.y, Teaches, Uses, Monsters]
    })
  expect(keyOf(gm.campaign, id)).toEqual(keyOf(theirs, dungeonId))
  expect(gm.campaign.ofKind('way')).toHaveLength(theirs.belongingTo('way', dungeonId).length)

  const [first, second] = roomsOf(gm.campaign, id)
  gm.send('edit', { id: first.id, fields: { isCleared: true, text: 'Mine' } })
  gm.send('trash', { id: second.id })
  const count = countOf(gm.campaign)
  bring(gm, text)
  expect(countOf(gm.campaign)).toBe(count)
  expect(gm.campaign.get('room', first.id)).toMatchObject({ isCleared: true, text: first.text })
  expect(gm.campaign.find('room', second.id)).toBeUndefined()

  // Once ours has another name, the file makes a second dungeon, and takes none of our rooms.
  gm.send('edit', { id, fields: { name: 'Renamed' } })
  bring(gm, text)
  const twice = countOf(gm.campaign)
  bring(gm, text)
  expect(countOf(gm.campaign)).toBe(twice)
  expect(gm.campaign.ofKind('room')).toHaveLength(2 * roomsOf(theirs, dungeonId).length - 1)
})

test('a rite brings its monster', () => {
  const [from, gm] = [playing(), playing()]
  const monsterId = 'eel'
  from.campaign.put({ ...from.campaign.ofKind('monster')[0], id: monsterId, name: 'Eel' })
  const { madeId } = from.send('create', { kind: 'rite', fields: { name: 'Call', monsterId } })
  for (let times = 0; times < 2; times++) bring(gm, fileOf(madeId, from.campaign))
  const calls = gm.campaign.ofKind('rite').filter(({ name }) => name === 'Call')
  expect(calls.map((rite) => gm.campaign.get('monster', rite.monsterId).name)).toEqual(['Eel'])
})

test('a calendar brings only the events that repeat', () => {
  const gm = playing()
  bring(gm, fileOf('calendar'))
  bring(gm, fileOf('calendar'))
  const repeating = theirs.ofKind('event').filter(({ repeat }) => repeat)
  expect(repeating.length).toBeLessThan(theirs.ofKind('event').length)
  expect(namesOf(gm.campaign, 'event').sort()).toEqual(repeating.map(({ name }) => name).sort())
})

test('house rules replace ours, but for those of another base game', () => {
  const from = playing()
  from.send('edit', { id: 'marketRules', fields: { setCost: 77 } })
  from.send('edit', { id: 'partyRules', fields: { sellPercent: 33 } })
  from.send('create', { kind: 'school', fields: { name: 'Bog lore' } })
  const text = fileOf('settings', from.campaign)
  for (const [game, sellPercent] of [
    ['old-school', 33],
    ['5e', 50],
  ]) {
    const gm = playing({ game })
    const classes = namesOf(gm.campaign, 'class')
    bring(gm, text)
    bring(gm, text)
    expect(gm.campaign.get('marketRules').setCost).toBe(77)
    expect(gm.campaign.get('partyRules').sellPercent).toBe(sellPercent)
    expect(namesOf(gm.campaign, 'class')).toEqual(classes)
    expect(namesOf(gm.campaign, 'school').sort()).toEqual(namesOf(from.campaign, 'school').sort())
  }
})

test('a mangled file ends in a refusal, or in drafts that import', () => {
  const dice = diceFor('mangling')
  const outcomes = { imported: 0, refused: 0 }
  const junk = ['null', '"x"', '-1', '[]', '{}', `"${dungeonId}"`]
  for (const id of [dungeonId, 'settings', 'calendar', theirs.ofKind('rite')[0].id]) {
    const lines = fileOf(id).split('\n')
    for (let run = 0; run < 12; run++) {
      const place = dice(lines.length) - 1
      const line = lines[place].replace(/: [^[{]*?(,?)$/, `: ${junk[dice(junk.length) - 1]}$1`)
      if (line === lines[place]) continue
      const text = lines.with(place, line).join('\n')
      const reading = attempt(() => recognise('', text, { game: 'old-school' }))
      if (reading.ok) playing().send('importDrafts', { drafts: reading.value.drafts })
      outcomes[reading.ok ? 'imported' : 'refused']++
    }
  }
  expect(outcomes.imported).toBeGreaterThan(0)
  expect(outcomes.refused).toBeGreaterThan(0)
})
