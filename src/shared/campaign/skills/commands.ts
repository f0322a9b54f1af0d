import { z } from 'zod'
import { faceOf } from '../../rules/dice/typed-line'
import { refuse } from '../../rules/refusal'
import { passes, writeNeed } from '../../rules/skills/checks'
import { TRADECRAFT } from '../../rules/skills/standard-skills'
import { levelOf } from '../characters/queries'
import { defineCommand } from '../core/command'
import { shortText } from '../../rules/fields'
import { idSchema } from '../core/kind'
import { log } from '../log/writing'
import { isSame, withRolledPast, withSkill } from './learning'
import { checkOf, pointsLeftOf, skillsAmong, standingsOf } from './queries'
import { DIFFICULTIES } from './terms'

const whichSkill = z.object({ characterId: idSchema, skillId: idSchema, trade: shortText })

export const spendSkillPoint = defineCommand(
  whichSkill.extend({ change: z.literal([1, -1]) }),
  ({ campaign, warn }, { characterId, change, ...which }) => {
    const before = campaign.get('character', characterId)
    const { name } = campaign.get('skill', which.skillId)
    if (which.skillId === TRADECRAFT && !which.trade)
      refuse(`Name the trade that ${before.name} learns.`)
    const character = withSkill(before, which, ({ points }) => ({
      points: Math.max(0, points + change),
    }))
    const standing = standingsOf(campaign, character).find((entry) => isSame(entry, which))

    if (change > 0) {
      if (standing?.kind === 'class') refuse(`${name} is a class skill, which follows the level.`)
      if (pointsLeftOf(campaign, character) < 0) warn(`${character.name} has no skill points left.`)
      if (standing?.isOverCap)
        warn(`At level ${levelOf(character)}, ${name} cannot be higher than that.`)
    }
    campaign.put(character)
    return { step: `${change > 0 ? 'Raise' : 'Lower'} ${character.name}’s ${name}` }
  },
)

export const markSecondary = defineCommand(
  whichSkill.extend({ secondary: z.boolean() }),
  ({ campaign, warn }, { characterId, secondary, ...which }) => {
    const character = campaign.get('character', characterId)
    const { name } = campaign.get('skill', which.skillId)
    if (secondary && character.skills.some((entry) => entry.secondary)) {
      warn(`${character.name} already has a secondary skill.`)
    }
    campaign.put(withSkill(character, which, () => ({ secondary })))
    return { step: `Change ${character.name}’s ${name}` }
  },
)

export const rollPast = defineCommand(
  z.object({ characterId: idSchema, real: z.int().optional() }),
  (scene, args) => {
    const character = scene.campaign.get('character', args.characterId)
    scene.campaign.put(withRolledPast(scene, character, args.real))
    return { step: `Roll ${character.name}’s past` }
  },
)

export const checkSkill = defineCommand(
  z.object({
    key: z.string(),
    difficulty: z.enum(DIFFICULTIES),
    /** With the face of a real die, for those who rolled one. */
    tries: z
      .array(z.object({ characterId: idSchema, face: z.int().optional() }))
      .min(1)
      .max(100),
  }),
  ({ campaign, dice }, { key, difficulty, tries }) => {
    const characters = tries.map(({ characterId }) => campaign.get('character', characterId))
    const skill =
      skillsAmong(campaign, characters).find(({ figure }) => figure.key === key) ??
      refuse('No one here has that skill.')

    const results = characters.flatMap((character, index) => {
      const check = checkOf(campaign, character, key, difficulty)
      if (!check) return []
      const face = faceOf(dice, check.sides, tries[index]?.face)
      const passed = passes(check, face)
      const text = `${character.name} ${passed ? 'succeeds' : 'fails'}`
      return { passed, text, detail: `d${check.sides} ${face}, ${writeNeed(check)}` }
    })

    const what =
      skill.figure.style === 'bonus' ? `${skill.figure.label}, ${difficulty}` : skill.figure.label
    const [only] = results
    const passing = results.filter(({ passed }) => passed).length
    if (only && results.length === 1)
      log(campaign, { type: 'roll', text: `${what}: ${only.text}`, detail: only.detail })
    else
      log(campaign, {
        type: 'roll',
        text: `${what}: ${passing} of ${results.length} succeed`,
        summaries: results,
      })
    return { step: `Check ${skill.figure.label}` }
  },
)
