// Open5e's second API, put into the keys of its first. Its parsed attacks are passed over, since
// they lack damage bonuses and the prose has everything.
import { capitalise } from '../../rules/wording'
import { fieldsOf, isYes, itemsOf, numberOf, textOf, type Fields } from './loose'

const ACTION_LISTS = {
  actions: 'ACTION',
  bonus_actions: 'BONUS_ACTION',
  reactions: 'REACTION',
  legendary_actions: 'LEGENDARY_ACTION',
}
const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight']
const MUNDANE = 'bludgeoning, piercing, and slashing from nonmagical attacks'

/** A related thing is an object, or only its address: `…/classes/srd_wizard/`. */
function nameOf(related: unknown): string {
  const key = textOf(related).split('/').findLast(Boolean) ?? ''
  return textOf(fieldsOf(related).name) || capitalise(key.replace(/^.*_/, ''))
}

const namesOf = (list: unknown): string[] => itemsOf(list).map(nameOf)

/** As a stat block would print it after the name. */
function limitOf(action: Fields): string {
  const { type = action.uses_type, param = action.uses_param } = fieldsOf(action.usage_limits)
  const cost = numberOf(action.legendary_action_cost ?? action.legendary_cost) ?? 1
  if (type === 'PER_DAY') return ` (${textOf(param)}/Day)`
  if (type === 'RECHARGE_AFTER_REST') return ' (Recharges after a rest)'
  if (textOf(type).startsWith('RECHARGE')) return ` (Recharge ${numberOf(param) ?? 6})`
  return cost > 1 ? ` (Costs ${cost} Actions)` : ''
}

function actionsOf(record: Fields, type: string) {
  const placeOf = (action: Fields): number => numberOf(action.order_in_statblock) ?? 0
  return itemsOf(record.actions)
    .map(fieldsOf)
    .filter((action) => (action.action_type ?? 'ACTION') === type)
    .sort((a, b) => placeOf(a) - placeOf(b))
    .map((action) => {
      const name = textOf(action.name)
      return { name: name.includes('(') ? name : name + limitOf(action), desc: action.desc }
    })
}

function defencesOf(record: Fields): Fields {
  const given = { ...record, ...fieldsOf(record.resistances_and_immunities) }
  const written = (key: string, isMundane?: unknown): string =>
    textOf(given[`${key}_display`]) ||
    textOf([textOf(namesOf(given[key])), isYes(isMundane) ? MUNDANE : ''], '; ')
  return {
    damage_resistances: written('damage_resistances', record.nonmagical_attack_resistance),
    damage_immunities: written('damage_immunities', record.nonmagical_attack_immunity),
    damage_vulnerabilities: written('damage_vulnerabilities'),
    condition_immunities: written('condition_immunities'),
  }
}

function sensesOf(record: Fields): string {
  const ranges = SENSES.map((sense) => {
    const feet = numberOf(record[`${sense}_range`])
    return feet ? `${sense} ${feet} ft.` : ''
  })
  const passive = textOf(record.passive_perception)
  return textOf([...ranges, passive && `passive Perception ${passive}`])
}

export function creatureInFirstKeys(record: Fields): Fields {
  if (!('ability_scores' in record)) return record
  const saves = Object.entries(fieldsOf(record.saving_throws)).map(([name, bonus]) => [
    `${name}_save`,
    bonus,
  ])
  const lists = Object.entries(ACTION_LISTS).map(([key, type]) => [key, actionsOf(record, type)])
  return {
    ...record,
    ...fieldsOf(record.ability_scores),
    ...Object.fromEntries([...saves, ...lists]),
    ...defencesOf(record),
    size: nameOf(record.size),
    type: nameOf(record.type),
    armor_desc: record.armor_detail,
    challenge_rating: record.challenge_rating_text ?? record.challenge_rating,
    speed: { ...fieldsOf(record.speed), unit: undefined },
    skills: record.skill_bonuses,
    senses: sensesOf(record),
    languages: fieldsOf(record.languages).as_string ?? namesOf(record.languages),
    special_abilities: record.traits,
    environments: namesOf(record.environments),
    document__title: fieldsOf(record.document).name,
  }
}

/** "action" is 1 action, and "10minutes" is 10 minutes. */
function castingTimeOf({ casting_time, reaction_condition }: Fields): string {
  const time = textOf(casting_time)
    .replace(/[-_]/g, ' ')
    .replace(/^(\d*) ?/, (_, count) => `${count || 1} `)
  return textOf([time, reaction_condition])
}

export function spellInFirstKeys(record: Fields): Fields {
  if (!('verbal' in record)) return record
  return {
    ...record,
    school: nameOf(record.school),
    dnd_class: namesOf(record.classes),
    casting_time: castingTimeOf(record),
    range: record.range_text ?? record.range,
    duration: capitalise(textOf(record.duration)),
    requires_verbal_components: record.verbal,
    requires_somatic_components: record.somatic,
    requires_material_components: record.material,
    material: record.material_specified,
  }
}
