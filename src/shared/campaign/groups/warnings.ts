import type { Character } from '../characters/queries'
import type { Scene } from '../core/command'
import { placesAround } from '../world/queries'
import { groupOf, placeOf, writeAbsence, type Group } from './queries'

export function warnIfAway({ campaign, warn }: Scene, group: Group): void {
  if (group.away) warn(`${group.name}: ${writeAbsence(campaign, group)}.`)
}

export function warnUnlessAt(
  { campaign, warn }: Scene,
  who: Character | Group,
  placeId: string,
): void {
  const group = who.kind === 'group' ? who : groupOf(campaign, who)
  const around = placesAround(campaign, placeOf(campaign, group)?.id ?? null)
  if (!around.some(({ id }) => id === placeId))
    warn(`${who.name} is not in ${campaign.get('place', placeId).name}.`)
}

/** A ritual, a search or a rite takes all of someone's time. */
export function warnIfBusy({ campaign, warn }: Scene, character: Character): void {
  if (character.status !== 'alive') warn(`${character.name} is ${character.status}.`)
  for (const work of campaign.referrersOf(character.id).filter((record) => !record.trashedWith)) {
    if (work.kind === 'ritual') warn(`${character.name} is in the middle of a ritual.`)
    if (work.kind === 'search' && work.endsAt !== null) warn(`${character.name} is out searching.`)
    if (work.kind === 'working' && work.stage === 'performing')
      warn(`${character.name} is in the middle of a rite.`)
  }
}

export function warnIfFighting({ campaign, warn }: Scene): void {
  if (campaign.ofKind('fight').length > 0) warn('A fight is still going on.')
}
