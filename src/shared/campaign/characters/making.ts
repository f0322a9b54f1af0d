import { rowOf } from '../../rules/characters/figures'
import { refuse } from '../../rules/refusal'
import { newId, type Scene } from '../core/command'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'
import { modelClassOf, type Character } from './queries'

type Class = RecordOf<'class'>

export function makeClass({ campaign, dice }: Scene, name: string, likeId?: string): Class {
  const model = modelClassOf(campaign, likeId)
  const made = { ...(model ?? refuse('There is no class to start from.')), id: newId(dice), name }
  campaign.put(made)
  return made
}

export function withClass(
  { campaign, dice }: Scene,
  blank: Character,
  rules: Class,
  level: number,
  rolled: boolean,
): Character {
  let maxHp = 0
  for (let reached = 1; reached <= level; reached++) {
    const face = rolled ? dice(rules.hitDie) : Math.floor(rules.hitDie / 2) + 1
    maxHp += gameOf(campaign).hitPointsAt(reached, rules, blank.abilities, face, reached === 1)
  }
  const { languages, proficiencies } = rules
  const classes = [{ classId: rules.id, level, subclass: '', hitDiceSpent: 0 }]
  return {
    ...blank,
    classes,
    maxHp,
    hp: maxHp,
    xp: rowOf({ rules, level })?.xp ?? 0,
    languages,
    proficiencies,
  }
}
