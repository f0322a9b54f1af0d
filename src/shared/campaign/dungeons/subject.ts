import type { Campaign } from '../core/campaign'
import type { Due, Subject } from '../core/subject'
import {
  companyOf,
  delvesUnderWay,
  nextCheckOf,
  turnSecondsOf,
  type Delve,
  type Light,
} from './delves'
import { keepSound } from './mending'
import { checkWandering } from './wandering'

function burningOut(campaign: Campaign, { id, name, holderId, endsAt }: Light): Due[] {
  function happen() {
    campaign.remove(id)
    return { text: `${campaign.get('character', holderId).name}’s ${name.toLowerCase()} burnt out` }
  }
  return endsAt === null ? [] : [{ at: endsAt, id, happen }]
}

function wandering(campaign: Campaign, delve: Delve): Due[] {
  if (delve.wanderer || campaign.get('dungeonRules').wanderingChance === 0) return []
  const happen: Due['happen'] = (dice) => {
    // Groups in one room make one check between them.
    if (companyOf(campaign, delve).some(({ id }) => id < delve.id)) {
      campaign.put({ ...delve, checkedAt: campaign.get('clock').elapsed })
      return undefined
    }
    const { hasCome, remark } = checkWandering(campaign, delve, dice)
    return { ...remark, halts: hasCome }
  }
  return [{ at: nextCheckOf(campaign, delve), id: delve.id, happen }]
}

/** The last turn of every six is for rest. */
function tiring(campaign: Campaign, delve: Delve): Due[] {
  const { restsEvery } = campaign.get('dungeonRules')
  if (delve.isTired || restsEvery === 0) return []
  function happen() {
    campaign.put({ ...delve, isTired: true })
    return { text: `${campaign.get('group', delve.groupId).name} needs a turn of rest` }
  }
  return [
    {
      at: delve.restedAt + (restsEvery - 1) * turnSecondsOf(campaign),
      id: `${delve.id} rest`,
      happen,
    },
  ]
}

export const dungeons: Subject = {
  name: 'dungeons',
  watch: (campaign) => ({
    dues: () => [
      ...campaign.ofKind('light').flatMap((light) => burningOut(campaign, light)),
      ...delvesUnderWay(campaign).flatMap((delve) => [
        ...wandering(campaign, delve),
        ...tiring(campaign, delve),
      ]),
    ],
  }),
  respond: keepSound,
}
