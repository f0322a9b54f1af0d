import type { Figure } from '../../rules/characters/figures'
import { checkFor, type Check } from '../../rules/skills/checks'
import { TRADECRAFT } from '../../rules/skills/standard-skills'
import { compareNames } from '../../rules/wording'
import { classesOf, figuresOf, levelOf, settlerFor, type Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import { isOn } from '../settings/queries'
import type { Difficulty } from './terms'

export interface SkillStanding {
  skillId: string
  trade: string
  covers: string
  kind: 'class' | 'secondary' | 'other'
  /** Those in a class skill are not counted: it gives them back. */
  points: number
  isOverCap: boolean
  figure: Figure
}

export function standingsOf(campaign: CampaignView, character: Character): SkillStanding[] {
  const level = levelOf(character)
  const { secondaryStart } = campaign.get('skillRules')
  const classSkills = new Set(classesOf(campaign, character).flatMap(({ rules }) => rules.skillIds))

  const standings = campaign.ofKind('skill').flatMap(({ id: skillId, name, covers }) => {
    const learned = character.skills.filter((entry) => entry.skillId === skillId)
    const untrained = { trade: '', points: 0, secondary: false }
    const entries = learned.some(({ trade }) => trade === '') ? learned : [...learned, untrained]

    return entries.map(({ trade, points: spent, secondary }): SkillStanding => {
      const kind = classSkills.has(skillId) ? 'class' : secondary ? 'secondary' : 'other'
      const points = kind === 'class' ? 0 : spent
      const start = { class: level, secondary: secondaryStart, other: 0 }[kind]
      const figure = settlerFor(character)({
        key: `skill.${skillId}.${trade.toLowerCase()}`,
        label: trade ? `${name} (${trade})` : name,
        value: start + points,
        style: 'bonus',
        how: kind === 'class' ? 'class skill: the level' : `${start} + ${points} from points`,
      })
      return {
        skillId,
        trade,
        covers,
        kind,
        points,
        isOverCap: kind === 'other' && points > level,
        figure,
      }
    })
  })
  return standings.sort((a, b) => compareNames(a.figure.label, b.figure.label))
}

/** Negative after lost levels. */
export function pointsLeftOf(campaign: CampaignView, character: Character): number {
  const earned = levelOf(character) * campaign.get('skillRules').pointsPerLevel
  return standingsOf(campaign, character).reduce((left, { points }) => left - points, earned)
}

export interface UsableSkill {
  figure: Figure
  covers: string
}

/** The house rules' skills, or with that module off the base game's own. */
function skillsOf(campaign: CampaignView, character: Character): UsableSkill[] {
  if (isOn(campaign, 'skills')) return standingsOf(campaign, character)
  return figuresOf(campaign, character).ownSkills.map((figure) => ({ figure, covers: '' }))
}

/** Undefined for a talent that the character lacks. Anyone may try another's trade, untrained. */
export function checkOf(
  campaign: CampaignView,
  character: Character,
  key: string,
  difficulty: Difficulty,
): Check | undefined {
  const skills = skillsOf(campaign, character)
  const withKey = (wanted: string) => skills.find(({ figure }) => figure.key === wanted)
  const untrained = `skill.${TRADECRAFT}.`
  const skill = withKey(key) ?? (key.startsWith(untrained) ? withKey(untrained) : undefined)
  const rules = campaign.get('skillRules')
  const repeats = rules.repeating20 && isOn(campaign, 'skills')
  return skill && checkFor(skill.figure, rules[difficulty], repeats ? rules.times20Stands : 1)
}

/** Every skill that any of them has, once. */
export function skillsAmong(
  campaign: CampaignView,
  characters: readonly Character[],
): UsableSkill[] {
  const skills = characters.flatMap((character) => skillsOf(campaign, character))
  return [...new Map(skills.map((skill) => [skill.figure.key, skill])).values()].sort((a, b) =>
    compareNames(a.figure.label, b.figure.label),
  )
}

const BEST_SHOWN = 3

/** Only bonuses: chances of other kinds cannot be ranked beside them. */
export function bestSkillsOf(campaign: CampaignView, character: Character): Figure[] {
  return skillsOf(campaign, character)
    .map(({ figure }) => figure)
    .filter(({ style, value }) => style === 'bonus' && value > 0)
    .sort((a, b) => b.value - a.value)
    .slice(0, BEST_SHOWN)
}
