import type { DiceSource } from '../../rules/dice/source'
import type { Campaign } from '../core/campaign'
import type { Subject } from '../core/subject'
import type { Remark } from '../log/records'
import { writeWorking, type Working } from './queries'
import { breakOff, endWorking, finishStretch } from './stretches'

function happen(campaign: Campaign, working: Working, dice: DiceSource): Remark {
  const rite = campaign.get('rite', working.riteId)
  const whose = writeWorking(campaign, working)
  const about = { kind: 'rite', id: rite.id }
  if (working.stage === 'inEffect') {
    endWorking(campaign, working, rite)
    return { text: `${whose} ran out`, about }
  }
  if (campaign.get('character', working.characterId).status === 'dead') {
    breakOff(campaign, working, rite)
    return { text: `${whose} was interrupted`, about }
  }
  const detail = finishStretch(campaign, working, rite, dice)
  const goesOn = campaign.get('working', working.id).stage === 'performing'
  return { text: `${whose} ${goesOn ? 'goes on' : 'took effect'}`, detail, about }
}

export const rites: Subject = {
  name: 'rites',
  watch: (campaign) => ({
    dues: () =>
      campaign.ofKind('working').flatMap((working) =>
        working.dueAt === null
          ? []
          : {
              at: working.dueAt,
              id: working.id,
              happen: (dice: DiceSource) => happen(campaign, working, dice),
            },
      ),
  }),
}
