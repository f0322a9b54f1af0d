import { hasDice, parseDice } from '../../rules/dice/notation'
import { checkTotal } from '../../rules/dice/typed-line'
import type { Character } from '../characters/queries'
import type { Campaign } from '../core/campaign'
import type { Scene } from '../core/command'
import { takeFrom } from '../inventory/stacks'
import { examineNeeds, type Rite } from './queries'

/** A number that is not rolled, such as the size of a litter, is the GM's to name. */
export function checkRealRoll(notation: string, roll: number | null): void {
  if (roll !== null && hasDice(notation)) checkTotal(parseDice(notation), roll)
}

/** Takes one of each thing that is burnt, poured or ground, and says what went. */
export function useUpNeeds(campaign: Campaign, rite: Rite, performer: Character) {
  const names: string[] = []
  for (const need of examineNeeds(campaign, rite, performer)) {
    const stack = need.usedUp && need.item && campaign.find('item', need.item.id)
    if (!stack) continue
    takeFrom(campaign, stack, 1)
    names.push(stack.name)
  }
  return names.length > 0 ? `Used up ${names.join(', ')}` : undefined
}

export function warnUnlessLearned({ warn }: Scene, rite: Rite, performer: Character): void {
  if (!performer.riteIds.includes(rite.id)) warn(`${performer.name} has not learned ${rite.name}.`)
}
