import type { Character } from '../../campaign/characters/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import type { Night } from '../../campaign/morning/night'
import { isOn } from '../../campaign/settings/queries'
import { hasDice } from '../../rules/dice/notation'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { thingsCalled } from '../../rules/inventory/names'
import { refuse } from '../../rules/refusal'
import { parseWholeNumber } from '../../rules/wording'
import { oneCalled, splitWho } from './lines'

const ROLLS = /[,(]?\s?\b(?:rolled|rolls?)\b([^)]*)\)?$/i

/** "Pell: Death Spirits in The Fen, rolled 7, 4, 1". Undefined if the line names no rite. */
export function readRite(
  campaign: CampaignView,
  people: readonly Character[],
  line: string,
): Night['rites'][number] | undefined {
  const rites = isOn(campaign, 'rites') ? campaign.ofKind('rite') : []
  const { who, rest } = splitWho(people, line)
  const deed = rest.replace(/^performed\s+/i, '').replace(ROLLS, '')
  // A rite's own name may have an "in".
  const isWhole = thingsCalled(rites, deed).length > 0
  const [, name = deed, where] = (!isWhole && /^(.+?) (?:in|at) (.+)$/i.exec(deed)) || []
  if (thingsCalled(rites, name).length === 0) return undefined

  const rite = oneCalled(rites, name, 'is not a rite')
  const performer =
    who ??
    people.find(({ riteIds }) => riteIds.includes(rite.id)) ??
    refuse(`No one in the party knows ${rite.name}. Put a name and a colon before it.`)
  const [, typed = ''] = ROLLS.exec(rest) ?? []
  const rolls = typed.split(/[\s,]+|and/).filter(Boolean)
  if (rolls.length === 0 && hasDice(rite.summons))
    refuse(`Say how many came, as in “${rite.name}, rolled 2”.`)
  return {
    characterId: performer.id,
    riteId: rite.id,
    placeId: where && oneCalled(campaign.ofKind('place'), where, 'is not a place').id,
    rolls: rolls.map((roll) => parseWholeNumber(roll, GEAR_RANGES.quantity)),
  }
}
