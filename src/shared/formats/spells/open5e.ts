import { asLine, LONGEST_LINE } from '../../rules/limits'
import type { SpellDraft } from '../../rules/magic/spell'
import { refuse } from '../../rules/refusal'
import { capitalise } from '../../rules/wording'
import {
  fieldsOf,
  isYes,
  labelled,
  numberOf,
  paragraphs,
  textOf,
  type Fields,
} from '../monsters/loose'
import { open5eCandidates } from '../monsters/open5e'
import { spellInFirstKeys } from '../monsters/open5e-v2'
import type { Reader } from '../reader'
import { gatherSpells } from './gather'

const COMPONENTS = { V: 'verbal', S: 'somatic', M: 'material' }

function levelOf({ spell_level, level_int, level }: Fields): number {
  const stated = numberOf(spell_level) ?? numberOf(level_int) ?? numberOf(level)
  return stated ?? (/cantrip/i.test(textOf(level)) ? 0 : refuse('It has no level.'))
}

function componentsOf(record: Fields): string {
  const needed = Object.entries(COMPONENTS).filter(([, name]) =>
    isYes(record[`requires_${name}_components`]),
  )
  const letters = textOf(record.components) || needed.map(([letter]) => letter).join(', ')
  const material = textOf(record.material).replace(/\.$/, '')
  return letters && `Components: ${letters}${material && ` (${material})`}.`
}

function durationOf(record: Fields): string {
  const duration = textOf(record.duration)
  const concentrates = isYes(record.requires_concentration ?? record.concentration)
  return concentrates && !/concentration/i.test(duration)
    ? textOf(['Concentration', duration.toLowerCase()])
    : duration
}

function namesIn(value: unknown): string[] {
  const names = textOf(fieldsOf(value).name ?? value).split(',')
  return names.map((name) => capitalise(name.trim().toLowerCase())).filter(Boolean)
}

/** From a record with Open5e's keys. */
export function fifthEditionSpell(record: Fields): SpellDraft {
  const castingTime = textOf(record.casting_time)
  return {
    name: textOf(record.name),
    level: levelOf(record),
    schools: namesIn(record.school),
    lists: namesIn(textOf(record.dnd_class) || record.spell_lists),
    castingTime: asLine(castingTime),
    range: textOf(record.range),
    duration: durationOf(record),
    ritualTag: isYes(record.can_be_cast_as_ritual ?? record.ritual),
    text: paragraphs(
      textOf(record.desc, '\n\n'),
      labelled('At higher levels', record.higher_level),
      castingTime.length > LONGEST_LINE && labelled('Casting time', castingTime),
      componentsOf(record),
      labelled('Also for', record.archetype),
    ),
  }
}

export const open5eSpells: Reader = {
  format: 'open5e-spells',
  label: 'Open5e',
  read({ json }, context) {
    const candidates = open5eCandidates(json, ['casting_time', 'school'], (record) =>
      fifthEditionSpell(spellInFirstKeys(record)),
    )
    return candidates && gatherSpells(candidates, '5e', context)
  },
}
