import { isDeepStrictEqual } from 'node:util'
import { expect, test } from 'vitest'
import { playing } from '@shared/campaign/campaign.fixture'
import { examineNeeds } from '@shared/campaign/rites/queries'
import { monsterSchema } from '@shared/rules/combat/monster'
import { parseDice } from '@shared/rules/dice/notation'
import { GAME_IDS, GAMES } from '@shared/rules/games/games'
import { builtInEntries } from './packs'
import { AMENDMENTS, PACK_CONTENTS, WEAPON_PROPERTIES } from './srd/amendments'
import { EQUIPMENT } from './srd/equipment'

test.each(GAME_IDS)('%s has entries with ids of their own, and dice that roll', async (game) => {
  const entries = await builtInEntries(game)
  expect(entries.length).toBeGreaterThan(0)
  const ids = entries.map(({ id }) => id)
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([])
  for (const { type, facts } of entries) {
    if (type === 'gear' && facts.damage) expect(() => parseDice(facts.damage)).not.toThrow()
  }
})

test.each([
  ['Fireball', { level: 3, schools: ['Evocation'], lists: ['Sorcerer', 'Wizard'] }],
  ['Detect Magic', { ritualTag: true, duration: 'Concentration, up to 10 minutes' }],
  ['Longsword', { type: 'weapon', damage: '1d8', handling: 'melee', cost: 1_500, weight: 3_000 }],
  ['Rapier', { handling: 'finesse' }],
  ['Longbow', { handling: 'ranged' }],
  ['Spear', { damage: '1d6' }],
  ['Leather Armor', { type: 'armour', bonus: 1, dexCap: null }],
  ['Half Plate', { bonus: 5, dexCap: 2 }],
  ['Plate Armor', { bonus: 8, dexCap: 0 }],
  ['Shield', { type: 'shield', bonus: 2 }],
  ['Arrow', { bundle: 20, cost: 100, weight: 50 }],
  ['Rations (1 day)', { type: 'ration', cost: 50, weight: 2_000 }],
  ['Backpack', { type: 'container', capacity: 30_000 }],
  ["Explorer's Pack", { weight: 59_000 }],
  ["Thieves' tools", { type: 'gear', cost: 2_500 }],
])('the SRD has %s', async (name, facts) => {
  const named = (await builtInEntries('5e')).filter((entry) => entry.facts.name === name)
  expect(named.map((entry) => entry.facts)).toContainEqual(expect.objectContaining(facts))
})

test.each(GAME_IDS)('no %s monster has a part that its editor hides', async (game) => {
  const blank: Record<string, unknown> = monsterSchema.parse({ name: 'Blank' })
  const hidden = (await builtInEntries(game))
    .filter(({ type }) => type === 'monster')
    .flatMap(({ facts }) =>
      Object.entries(facts)
        .filter(([part]) => GAMES[game].monsters.lacks.some((lacked) => lacked === part))
        .filter(([part, value]) => !isDeepStrictEqual(value, blank[part]))
        .map(([part]) => `${facts.name}: ${part}`),
    )
  expect(hidden).toEqual([])
})

test('every amendment is to something that the package has', () => {
  const amended = [AMENDMENTS, WEAPON_PROPERTIES, PACK_CONTENTS, ...Object.values(PACK_CONTENTS)]
  const names = EQUIPMENT.map(({ name }) => name)
  expect(amended.flatMap(Object.keys).filter((name) => !names.includes(name))).toEqual([])
})

test.each(GAME_IDS)('in %s, the Library’s gear meets every need of the rites', async (game) => {
  const { campaign, send, hero, person } = playing({ game })
  const holderId = hero('Pell')
  const gear = (await builtInEntries(game)).filter(({ type }) => type === 'gear')
  send('addItems', { holderId, stacks: gear.map(({ facts }) => ({ gear: facts, quantity: 1 })) })
  const needs = campaign
    .ofKind('rite')
    .flatMap((rite) => examineNeeds(campaign, rite, person(holderId)))
  expect(needs.filter(({ check, isMet }) => check === 'item' && !isMet)).toEqual([])
})
