import { refuse } from '../../rules/refusal'
import { joinDetails } from '../../rules/wording'
import type { Scene } from '../core/command'
import { log } from '../log/writing'
import { checkRealRoll, useUpNeeds, warnUnlessLearned } from '../rites/needs'
import { nextDiceOf, type Rite, type Working } from '../rites/queries'
import { breakOff, finishStretch, newWorking } from '../rites/stretches'
import type { Night } from './night'

/** One stretch for each roll, and then it stops, since the table rolled no more. */
function playOut({ campaign, dice }: Scene, rite: Rite, begun: Working, rolls: number[]) {
  let working = begun
  let outcome: string | undefined
  for (const realRoll of rolls.length > 0 ? rolls : [null]) {
    const notation = nextDiceOf(rite, working)
    if (realRoll !== null && (!notation || working.stage !== 'performing'))
      refuse(`${rite.name} has no use for the roll of ${realRoll}.`)
    checkRealRoll(notation, realRoll)
    outcome = finishStretch(campaign, { ...working, realRoll }, rite, dice)
    working = campaign.get('working', working.id)
  }
  if (working.stage === 'performing') breakOff(campaign, working, rite)
  return outcome
}

/** Its needs were judged at the table, and its time is part of the time that passed. */
export function recordRite(scene: Scene, performed: Night['rites'][number]): void {
  const { campaign } = scene
  const rite = campaign.get('rite', performed.riteId)
  const performer = campaign.get('character', performed.characterId)
  warnUnlessLearned(scene, rite, performer)

  const usedUp = useUpNeeds(campaign, rite, performer)
  const begun = newWorking(scene, rite, performer)
  const working = { ...begun, placeId: performed.placeId ?? begun.placeId }
  const outcome = playOut(scene, rite, working, performed.rolls)
  log(campaign, {
    text: `${performer.name} performed ${rite.name}`,
    detail: joinDetails(outcome, usedUp) || undefined,
    about: { kind: 'rite', id: rite.id },
  })
}
