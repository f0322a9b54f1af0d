import { expect, test } from 'vitest'
import { recognise } from '../recognise'

const draftsOf = (record) =>
  recognise('page', JSON.stringify({ count: 1, results: [record] }), { game: '5e' }).drafts

const PECK = 'Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: 4 (1d6 + 1) piercing damage.'
const SHRIEK =
  'Each creature near it must make a DC 11 Constitution saving throw, taking 7 (2d6) thunder damage on a failed save, or half as much on a successful one.'

const HERON = {
  name: 'Heron',
  alignment: 'unaligned',
  armor_class: 12,
  hit_points: 9,
  hit_dice: '2d8',
  challenge_rating_text: '1/4',
  ability_scores: { strength: 8, dexterity: 14 },
  saving_throws: { dexterity: 4 },
  skill_bonuses: { stealth: 6 },
  speed: { walk: 10, unit: 'feet', fly: 40 },
  darkvision_range: 60,
  passive_perception: 11,
  traits: [{ name: 'Wader', desc: 'It wades.' }],
}

const actions = (limit, cost) => [
  { name: 'Bob', action_type: 'REACTION', desc: 'It ducks.' },
  { name: 'Peck', action_type: 'ACTION', desc: PECK },
  { name: 'Shriek', action_type: 'ACTION', desc: SHRIEK, ...limit },
  { name: 'Flap', action_type: 'LEGENDARY_ACTION', desc: 'It rises.', ...cost },
]

test.each([
  {
    shape: 'objects',
    size: { key: 'small', name: 'Small' },
    type: { key: 'beast', name: 'Beast' },
    languages: { as_string: 'Auran', data: [] },
    resistances_and_immunities: {
      damage_resistances: [{ name: 'Cold' }],
      damage_resistances_display: '',
    },
    actions: actions(
      { usage_limits: { type: 'RECHARGE_ON_ROLL', param: 5 } },
      { legendary_action_cost: 2 },
    ),
  },
  {
    shape: 'addresses',
    size: 'https://example.org/v2/sizes/small/',
    type: 'https://example.org/v2/creaturetypes/beast/',
    languages: [{ name: 'Auran' }],
    damage_resistances: ['https://example.org/v2/damagetypes/cold/'],
    actions: actions({ uses_type: 'RECHARGE_ON_ROLL', uses_param: 5 }, { legendary_cost: 2 }),
  },
])('a creature whose relations are $shape is read', (fields) => {
  expect(draftsOf({ ...HERON, ...fields }).monsters).toMatchObject([
    {
      nature: 'Small beast, unaligned',
      xp: 50,
      abilities: { STR: 8, DEX: 14 },
      saves: { DEX: 4 },
      speed: '10 ft., fly 40 ft.',
      skills: 'Stealth +6',
      senses: 'darkvision 60 ft., passive Perception 11',
      languages: 'Auran',
      resistances: ['cold'],
      traits: [{ name: 'Wader' }],
      reactions: [{ name: 'Bob' }],
      attacks: [
        { name: 'Peck', count: 1, toHit: 3, damage: '1d6+1' },
        { name: 'Shriek', count: 0, recharge: 5, save: { dc: 11, halves: true } },
      ],
      legendaryActions: [{ name: 'Flap', cost: 2 }],
    },
  ])
})

test.each([
  ['action', '1 action'],
  ['bonus-action', '1 bonus action'],
  ['10minutes', '10 minutes'],
])('a spell cast in "%s" takes %s', (casting_time, castingTime) => {
  const spell = {
    name: 'Fen Light',
    desc: 'A light bobs.',
    level: 2,
    school: { key: 'illusion', name: 'Illusion' },
    classes: ['https://example.org/v2/classes/srd_wizard/', { name: 'Druid' }],
    casting_time,
    range: 60,
    range_text: '60 feet',
    duration: '1 minute',
    concentration: true,
    ritual: true,
    verbal: true,
    somatic: false,
    material: true,
    material_specified: 'A wick.',
  }
  expect(draftsOf(spell).spells).toMatchObject([
    {
      level: 2,
      schools: ['Illusion'],
      lists: ['Wizard', 'Druid'],
      castingTime,
      range: '60 feet',
      duration: 'Concentration, 1 minute',
      ritualTag: true,
      text: 'A light bobs.\n\nComponents: V, M (A wick).',
    },
  ])
})
