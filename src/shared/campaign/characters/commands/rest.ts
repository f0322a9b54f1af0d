import { z } from 'zod'
import { parseSpan } from '../../../rules/calendar/span'
import type { Resting } from '../../../rules/games/resting'
import { refuse } from '../../../rules/refusal'
import { writeCount, writeSigned } from '../../../rules/wording'
import { calendarOf } from '../../calendar/queries'
import { secondsOf } from '../../clock/queries'
import { defineCommand, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { restDelves } from '../../dungeons/knowledge'
import { membersOf } from '../../groups/queries'
import { warnIfBusy, warnIfFighting } from '../../groups/warnings'
import { log } from '../../log/writing'
import type { Character } from '../queries'
import { afterNights, afterShortRest, hitDiceLeftOf, restingOf } from '../resting'

const spendingSchema = z.object({
  characterId: idSchema,
  count: z.int().min(0),
  /** What real dice showed, one for each. */
  faces: z.array(z.int()).optional(),
})
type Spending = z.output<typeof spendingSchema>

interface Rested {
  member: Character
  /** The arithmetic of its hit dice. */
  how?: string
}

function spendHitDice(scene: Scene, member: Character, resting: Resting, asked: Spending): Rested {
  const left = hitDiceLeftOf(scene.campaign, member)
  if (asked.count > left.length)
    refuse(`${member.name} has ${writeCount(left.length, 'hit die', 'hit dice')} left.`)

  const spent = left.slice(0, asked.count)
  const bonus = resting.hitDieBonus(member.abilities)
  const faces = spent.map(({ sides }, index) => {
    const face = resting.hitDice === 'most' ? sides : (asked.faces?.[index] ?? scene.dice(sides))
    return face >= 1 && face <= sides ? face : refuse(`A d${sides} cannot show ${face}.`)
  })
  const healed = faces.reduce((sum, face) => sum + Math.max(0, face + bonus), 0)
  const classes = member.classes.map((taken) => ({
    ...taken,
    hitDiceSpent:
      taken.hitDiceSpent + spent.filter(({ classId }) => classId === taken.classId).length,
  }))
  return {
    member: {
      ...member,
      classes,
      hp: Math.max(member.hp, Math.min(member.maxHp, member.hp + healed)),
    },
    how: faces.map((face) => `${face}${bonus ? writeSigned(bonus) : ''}`).join(', '),
  }
}

function restBriefly(scene: Scene, member: Character, resting: Resting, asked?: Spending): Rested {
  const hp = Math.max(member.hp, resting.afterShortRest(member.hp, member.maxHp))
  const rested = { ...afterShortRest(member), hp }
  return asked && resting.hitDice !== 'none'
    ? spendHitDice(scene, rested, resting, asked)
    : { member: rested }
}

function sleep({ campaign, warn }: Scene, member: Character, resting: Resting): Rested {
  const { elapsed } = campaign.get('clock')
  const sinceLast = elapsed - (member.lastLongRest ?? -Infinity)
  if (resting.isLongRestOnceADay && sinceLast < calendarOf(campaign).secondsPerDay) {
    warn('There has been a long rest within the last day.')
  }
  return {
    member: {
      ...afterNights(member, 1, resting),
      hp: Math.max(member.hp, resting.afterLongRest(member.hp, member.maxHp)),
      abilitiesLost: resting.daysToRestoreAbilities > 1 ? member.abilitiesLost : {},
      // Otherwise the same night would bring hit dice back again, as part of a whole day.
      restingSince: resting.hitDice === 'none' ? member.restingSince : elapsed,
      lastLongRest: elapsed,
    },
  }
}

export const rest = defineCommand(
  z.object({
    groupId: idSchema,
    length: z.enum(['short', 'long']),
    /** As the house rules have it, if left out. */
    isDecisive: z.boolean().optional(),
    hitDice: z.array(spendingSchema).default([]),
  }),
  (scene, { groupId, length, isDecisive, hitDice }) => {
    const { campaign } = scene
    const group = campaign.get('group', groupId)
    const resting = restingOf(campaign, isDecisive)
    warnIfFighting(scene)

    const results = membersOf(campaign, group).flatMap((before) => {
      warnIfBusy(scene, before)
      if (!resting.canRecover(before.hp)) return `${before.name} gains nothing at 0 hp`
      const asked = hitDice.find(({ characterId }) => characterId === before.id)
      const { member, how } =
        length === 'long'
          ? sleep(scene, before, resting)
          : restBriefly(scene, before, resting, asked)
      campaign.put(member)
      const gained = member.hp - before.hp
      return gained > 0 || how ? `${member.name} +${gained} hp${how ? ` (${how})` : ''}` : []
    })
    log(campaign, {
      text: `${group.name} took a ${length} rest`,
      detail: results.join(', ') || undefined,
    })
    const spends = parseSpan(length === 'long' ? resting.longRest : resting.shortRest)
    restDelves(campaign, groupId, secondsOf(campaign, spends))
    return { step: `Take a ${length} rest`, spends }
  },
)
