import { describe, expect, test } from 'vitest'
import { troopsInEncounter } from '@shared/campaign/combat/queries'
import { ALL_KINDS, brokenReferenceOf } from '@shared/campaign/core/reflection'
import { textsOf } from '@shared/campaign/notes/mentions'
import { aliasesOf, ownNameOf } from '@shared/campaign/notes/targets'
import { decisiveOf, gameOf } from '@shared/campaign/settings/queries'
import { forecast } from '@shared/rules/combat/forecast'
import { diceFor } from '@shared/rules/dice/source'
import { GAME_IDS } from '@shared/rules/games/games'
import { linksIn } from '@shared/rules/notes/marks'
import { sampleCampaign } from './quickbog-marches'

/** A sample opens between sessions, with no fight, ritual or exploring going on. */
const ONLY_IN_PLAY = ['fight', 'creature', 'condition', 'ritual', 'delve', 'light']
/** Into the Odd has no spells, and so no one looks for their materials. */
const UNUSED = { odd: ['spell', 'search'] }

describe.each(GAME_IDS)('the %s sample', async (game) => {
  const campaign = await sampleCampaign(game, 7)
  const records = ALL_KINDS.flatMap((kind) => campaign.ofKind(kind))

  test('has every kind of record that its game uses', () => {
    const missing = ALL_KINDS.filter((kind) => campaign.ofKind(kind).length === 0)
    expect(missing.sort()).toEqual([...ONLY_IN_PLAY, ...(UNUSED[game] ?? [])].sort())
    expect(records.flatMap((record) => brokenReferenceOf(campaign, record) ?? [])).toEqual([])
  })

  test('has only one link that leads nowhere, to show how a note is made from it', () => {
    const names = records.flatMap((record) => [ownNameOf(record), ...aliasesOf(record)])
    const linked = records
      .filter(({ kind }) => kind !== 'table')
      .flatMap(textsOf)
      .flatMap(linksIn)
    expect(linked.map(({ name }) => name).filter((name) => !names.includes(name))).toEqual([
      'The Eel Fair',
    ])
  })

  test('has encounters that the party usually survives, even wounded and without spells', () => {
    const rules = gameOf(campaign).fighting
    const table = { rules, decisive: decisiveOf(campaign), dice: diceFor('sample') }
    for (const encounter of campaign.ofKind('encounter')) {
      const troops = troopsInEncounter(campaign, encounter, campaign.get('group', 'party'))
      const { partyFalls } = forecast(table, troops, campaign.get('combatRules'), 200)
      expect(partyFalls / 200, encounter.name).toBeLessThan(0.4)
    }
  })
})
