import type { DiceSource } from '../../rules/dice/source'
import { drawOrExplain } from '../../rules/tables/drawing'
import { readTable } from '../../rules/tables/table'
import { joinDetails, shorten } from '../../rules/wording'
import type { Campaign } from '../core/campaign'
import type { Remark } from '../log/records'
import { roomOf, whichGroup, type Delve } from './delves'
import { tablesIn } from '../tables/queries'

/** On the table of the section that the party is in, or else the dungeon's. */
export function checkWandering(
  campaign: Campaign,
  delve: Delve,
  dice: DiceSource,
  realFace?: number,
) {
  const { wanderingChance } = campaign.get('dungeonRules')
  const at = campaign.get('clock').elapsed
  const face = realFace ?? dice(6)
  const needs = `${wanderingChance}${wanderingChance > 1 ? ' or less' : ''}`
  const check = joinDetails(whichGroup(campaign, delve), `d6 ${face}, needs ${needs}`)
  if (face > wanderingChance) {
    campaign.put({ ...delve, checkedAt: at })
    return {
      hasCome: false,
      remark: { text: 'No wandering monster', detail: check } satisfies Remark,
    }
  }

  const section = campaign.find('section', roomOf(campaign, delve)?.sectionId ?? '')
  const table = section?.wandering.trim() || campaign.get('dungeon', delve.dungeonId).wandering
  const draw = drawOrExplain(readTable(table), dice, tablesIn(campaign))
  const text = shorten(draw?.text ?? 'Something of your choosing, since there is no table', 1_000)
  campaign.put({ ...delve, checkedAt: at, wanderer: { text, at } })
  return {
    hasCome: true,
    remark: { text: `Wandering: ${text}`, detail: joinDetails(check, draw?.detail) },
  }
}
