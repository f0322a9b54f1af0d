import { describe, expect, test } from 'vitest'
import { diceFor } from '../../rules/dice/source'
import { playing } from '../campaign.fixture'
import { COMMANDS } from '../commands'
import { ARGS } from '../random-gm.fixture'
import { runCommand } from '../run-command'
import { trashItemsOf } from './queries'

function vell() {
  const play = playing()
  const city = play.addMarket('city', 'Vell')
  const guild = play.addMarket('guild', 'vell ')
  return { ...play, city, guild, place: play.market(city).placeId }
}

test('the random GM of the property tests knows every command', () => {
  expect(Object.keys(ARGS).sort()).toEqual(Object.keys(COMMANDS).sort())
})

describe('editing', () => {
  test('changes only the fields sent, at any depth', () => {
    const { campaign, send } = playing()
    send('edit', { id: 'marketRules', fields: { terms: { town: { baseChance: 60 } } } })
    expect(campaign.get('marketRules').terms.town).toMatchObject({ baseChance: 60, amount: '1d6' })
  })

  test('can take an entry out of an object that is sent whole', () => {
    const { campaign, send } = playing()
    const fields = { name: 'Ogre', saves: { Death: 10, Spells: 14 } }
    const id = send('create', { kind: 'monster', fields }).madeId
    send('edit', { id, fields: { saves: { Spells: 14 } }, whole: ['saves'] })
    expect(campaign.get('monster', id).saves).toEqual({ Spells: 14 })
  })

  test('names a kind with the right article', () => {
    const { send } = playing()
    const { madeId } = send('create', { kind: 'encounter', fields: { name: 'Toll' } })
    expect(() => send('edit', { id: madeId, fields: { id: 'x' } })).toThrow('of an encounter')
  })

  test('to the same value is no change', () => {
    expect(playing().send('edit', { id: 'settings', fields: { name: ' Test ' } }).changes).toEqual(
      [],
    )
  })

  test.each([
    ['clock', { elapsed: 5 }, 'The elapsed of a clock cannot be edited.'],
    ['settings', { name: ' ' }, 'Type a name.'],
    ['marketRules', { terms: { town: { amount: '1d4-1' } } }, 'can give less than 1'],
    ['marketRules', { terms: { town: { lookTime: 'ages' } } }, 'Cannot read "ages" as a span.'],
    ['nothing', { name: 'X' }, 'no longer in the campaign'],
  ])('%s with %j is refused', (id, fields, message) => {
    expect(() => playing().send('edit', { id, fields })).toThrow(message)
  })

  test('cannot point a market at something that is not a place', () => {
    const { send, city } = vell()
    expect(() => send('edit', { id: city, fields: { placeId: 'illusion' } })).toThrow('Its place')
  })
})

test('a duplicate takes its parts along, and they get stock of their own', () => {
  const { campaign, send, place, city, market } = vell()
  const { madeId } = send('duplicate', { id: place })
  const copies = campaign.referrersOf(madeId)
  expect(campaign.get('place', madeId).name).toBe('Vell (copy)')
  expect(copies.map(({ marketKind }) => marketKind).sort()).toEqual(['city', 'guild'])
  const [period] = copies.find(({ marketKind }) => marketKind === 'city').periods
  expect(period.from).toEqual(market(city).periods[0].from)
  expect(period.tests).not.toEqual(market(city).periods[0].tests)
})

describe('the Trash', () => {
  test('says what else would go', () => {
    const { campaign, place } = vell()
    expect(() => runCommand(campaign, { name: 'trash', args: { id: place } }, diceFor(1))).toThrow(
      /also puts .*the market Guild of Vell.* in the Trash/,
    )
  })

  test('gives back what went together, and not what went before', () => {
    const { campaign, send, place, city, guild } = vell()
    send('trash', { id: guild })
    send('trash', { id: place })
    expect(trashItemsOf(campaign).map(({ name, parts }) => [name, parts])).toEqual([
      ['Guild of Vell', ''],
      ['Vell', 'the market Vell'],
    ])
    send('restore', { id: place })
    expect(campaign.ofKind('market').map(({ id }) => id)).toEqual([city])
  })

  test('brings a place back with its market', () => {
    const { campaign, send, place, guild } = vell()
    send('trash', { id: guild })
    send('trash', { id: place })
    send('restore', { id: guild })
    expect(campaign.inTrash()).toEqual([])
  })

  test('leaves no market behind when its place goes for good', () => {
    const { campaign, send, place, guild } = vell()
    send('trash', { id: guild })
    send('trash', { id: place })
    send('deleteForGood', { id: place })
    expect([...campaign.inTrash(), ...campaign.ofKind('market')]).toEqual([])
  })

  test('does not take the clock', () => {
    expect(() => playing().send('trash', { id: 'clock' })).toThrow('cannot do without')
  })
})
