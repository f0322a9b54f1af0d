import { z } from 'zod'
import { parseSpan } from '../../rules/calendar/span'
import { shortText } from '../../rules/fields'
import { refuse } from '../../rules/refusal'
import { secondsOf, spanOf } from '../clock/queries'
import type { Campaign } from '../core/campaign'
import { defineCommand } from '../core/command'
import { idSchema } from '../core/kind'
import { warnIfBusy } from '../groups/warnings'
import { log } from '../log/writing'
import { checkRealRoll, useUpNeeds, warnUnlessLearned } from './needs'
import {
  bandIdOf,
  examineNeeds,
  nextDiceOf,
  writeWorking,
  type Rite,
  type Working,
} from './queries'
import { breakOff, endWorking, newWorking, startStretch } from './stretches'

const realRoll = z.int().min(1).nullable().default(null)

function timeLeft(campaign: Campaign, id: string) {
  const { elapsed } = campaign.get('clock')
  return spanOf(campaign, Math.max(1, (campaign.get('working', id).dueAt ?? elapsed) - elapsed))
}

export const performRite = defineCommand(
  z.object({
    riteId: idSchema,
    characterId: idSchema,
    /** The places in the list of the needs that the GM vouches for. */
    ticked: z.array(z.int()).default([]),
    monsterId: idSchema.nullable().default(null),
    realRoll,
    lasts: shortText,
    passTime: z.boolean().default(true),
  }),
  (scene, { riteId, characterId, ticked, realRoll, lasts, passTime, ...args }) => {
    const { campaign, warn } = scene
    const [rite, performer] = [campaign.get('rite', riteId), campaign.get('character', characterId)]
    warnIfBusy(scene, performer)
    warnUnlessLearned(scene, rite, performer)
    for (const span of [rite.takes, lasts].filter(Boolean)) secondsOf(campaign, parseSpan(span))
    checkRealRoll(rite.summons, realRoll)
    if ((realRoll ?? 0) > (rite.mostAtOnce ?? Infinity))
      warn(`${rite.name} brings at most ${rite.mostAtOnce}.`)
    const monsterId = args.monsterId ?? rite.monsterId
    if (rite.summons && !monsterId) refuse('Choose the creature.')

    for (const [index, need] of examineNeeds(campaign, rite, performer).entries()) {
      if (!need.isMet && !ticked.includes(index))
        warn(`Not met: ${need.text}${need.note && ` (${need.note})`}.`)
    }
    const detail = useUpNeeds(campaign, rite, performer)

    const working = { ...newWorking(scene, rite, performer), monsterId, lasts, realRoll }
    startStretch(campaign, working, rite.takes)
    log(campaign, {
      text: `${performer.name} began ${rite.name}`,
      detail,
      about: { kind: 'rite', id: riteId },
    })
    return {
      step: `Perform ${rite.name}`,
      madeId: working.id,
      spends: passTime ? timeLeft(campaign, working.id) : undefined,
      mayHalt: true,
    }
  },
)

function workingWithId(
  campaign: Campaign,
  id: string,
): { working: Working; rite: Rite; whose: string } {
  const working = campaign.get('working', id)
  const rite = campaign.get('rite', working.riteId)
  return { working, rite, whose: writeWorking(campaign, working) }
}

/** Passes the time to the end of its present stretch. */
export const continueRite = defineCommand(
  z.object({ workingId: idSchema, realRoll }),
  ({ campaign }, args) => {
    const { working, rite } = workingWithId(campaign, args.workingId)
    if (working.dueAt === null) refuse(`${rite.name} has no timer running.`)
    checkRealRoll(nextDiceOf(rite, working), args.realRoll)
    if (args.realRoll !== null) campaign.put({ ...working, realRoll: args.realRoll })
    return { step: `Continue ${rite.name}`, spends: timeLeft(campaign, working.id), mayHalt: true }
  },
)

/** Breaks off one that is being performed, and ends one that is in effect. */
export const endRite = defineCommand(
  z.object({ workingId: idSchema }),
  ({ campaign }, { workingId }) => {
    const { working, rite, whose } = workingWithId(campaign, workingId)
    const isPerforming = working.stage === 'performing'
    if (isPerforming) breakOff(campaign, working, rite)
    else endWorking(campaign, working, rite)
    log(campaign, {
      text: `${whose} ${isPerforming ? 'was interrupted' : 'ended'}`,
      about: { kind: 'rite', id: rite.id },
    })
    return { step: `End ${rite.name}` }
  },
)

export const riteGoesWrong = defineCommand(
  z.object({ workingId: idSchema }),
  ({ campaign }, { workingId }) => {
    const { working, rite, whose } = workingWithId(campaign, workingId)
    const band = campaign.find('band', bandIdOf(working))
    if (band && rite.mishapTurnsThem) {
      campaign.put({ ...band, hostile: true })
      campaign.remove(working.id)
    } else endWorking(campaign, working, rite)
    log(campaign, {
      text: `${whose} went wrong`,
      detail: rite.mishap || undefined,
      about: { kind: 'rite', id: rite.id },
    })
    return { step: `Let ${rite.name} go wrong` }
  },
)
