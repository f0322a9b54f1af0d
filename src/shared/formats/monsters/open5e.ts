import { refuse } from '../../rules/refusal'
import type { Candidate } from '../gather'
import type { Reader } from '../reader'
import { actionsIn, fifthEditionMonster, prefixed, writeNature, writeSkills } from './fifth-edition'
import type { Found } from './found'
import { gatherMonsters } from './gather'
import { fieldsOf, isYes, itemsOf, labelled, paragraphs, textOf, type Fields } from './loose'
import { creatureInFirstKeys } from './open5e-v2'

const SCORES = ['strength', 'dexterity', 'constitution', 'intelligence', 'wisdom', 'charisma']

/** The records of an API page, a data file, a bare list or one record, if any has all the `keys`. */
export function open5eCandidates<Read>(
  json: unknown,
  keys: string[],
  read: (record: Fields) => Read,
): Candidate<Read>[] | undefined {
  if (json === undefined) return undefined
  const list = Array.isArray(json) ? json : (fieldsOf(json).results ?? [json])
  const records = itemsOf(list).map((item) => fieldsOf(fieldsOf(item).fields ?? item))
  if (!records.some((record) => keys.every((key) => key in record))) return undefined
  return records.map((record, index) => ({
    where: textOf(record.name) || `entry ${index + 1}`,
    read: () => (textOf(record.name) ? read(record) : refuse('It has no name.')),
  }))
}

function writeSpeed(speed: unknown): string {
  const { walk, hover, notes, ...others } = fieldsOf(speed)
  const inFeet = (value: unknown) => textOf(value).replace(/^\d+$/, '$& ft.')
  const modes = Object.entries(others).flatMap(([mode, feet]) =>
    feet ? `${mode} ${inFeet(feet)}` : [],
  )
  return textOf([inFeet(walk), ...modes, isYes(hover) ? 'hover' : '', notes]) || textOf(speed)
}

function monsterOf(record: Fields): Found {
  const packed = (key: string) => record[key] ?? record[`${key}_json`]
  const armour = textOf(record.armor_desc)
  return fifthEditionMonster({
    name: textOf(record.name),
    nature: writeNature(record),
    armourClass:
      textOf(record.armor_class) && textOf([record.armor_class, armour && `(${armour})`], ' '),
    hp: record.hit_points,
    hitDice: record.hit_dice,
    scores: SCORES.map((name) => record[name]),
    saves: SCORES.map((name) => [name, record[`${name}_save`]]),
    speed: writeSpeed(packed('speed')),
    challenge: textOf(record.challenge_rating) || record.cr,
    skills: writeSkills(Object.entries(fieldsOf(packed('skills')))),
    senses: record.senses,
    languages: record.languages,
    resistances: record.damage_resistances,
    vulnerabilities: record.damage_vulnerabilities,
    immunities: record.damage_immunities,
    conditionImmunities: record.condition_immunities,
    traits: [
      ...actionsIn(packed('special_abilities')),
      ...prefixed('Mythic', actionsIn(packed('mythic_actions'))),
    ],
    actions: actionsIn(packed('actions')),
    bonusActions: actionsIn(packed('bonus_actions')),
    reactions: actionsIn(packed('reactions')),
    legendaryActions: actionsIn(packed('legendary_actions')),
    legendaryText: textOf(record.legendary_desc),
    notes: paragraphs(
      textOf(record.desc),
      labelled('Found in', itemsOf(packed('environments'))),
      labelled('Source', record.document__title),
    ),
  })
}

export const open5eMonsters: Reader = {
  format: 'open5e-monsters',
  label: 'Open5e',
  read({ json }, context) {
    const candidates = open5eCandidates(json, ['hit_points', 'armor_class'], (record) =>
      monsterOf(creatureInFirstKeys(record)),
    )
    return candidates && gatherMonsters(candidates, context)
  },
}
