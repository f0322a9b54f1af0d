import { inNameOrder } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'

export type Place = RecordOf<'place'>

export function placesOf(campaign: CampaignView): Place[] {
  return inNameOrder(campaign.ofKind('place'))
}

export function placeNamed(campaign: CampaignView, name: string): Place | undefined {
  const wanted = name.trim().toLowerCase()
  return campaign.ofKind('place').find((place) => place.name.toLowerCase() === wanted)
}

/** Each place is followed by those within it. */
export function placeTreeOf(campaign: CampaignView): (Place & { depth: number })[] {
  const within = Map.groupBy(placesOf(campaign), ({ parentId }) => parentId)
  const branch = (parentId: string | null, depth: number): (Place & { depth: number })[] =>
    (within.get(parentId) ?? []).flatMap((place) => [
      { ...place, depth },
      ...branch(place.id, depth + 1),
    ])
  return branch(null, 0)
}

const DEEPEST = 17

/** A place, and those that it lies in, outward. */
export function placesAround(campaign: CampaignView, id: string | null): Place[] {
  const places: Place[] = []
  for (
    let place = campaign.find('place', id ?? '');
    place && places.length < DEEPEST;
    place = campaign.find('place', place.parentId ?? '')
  ) {
    places.push(place)
  }
  return places
}

export function isOpen({ state }: RecordOf<'quest'>): boolean {
  return state === 'offered' || state === 'taken'
}

/** Undefined unless its time has yet to run out, and that would matter. */
export function deadlineOf(quest: RecordOf<'quest'>): number | undefined {
  return isOpen(quest) && !quest.isOverdue ? (quest.dueAt ?? undefined) : undefined
}

/** The world's people: those who are in no one's party. */
export function npcsOf(campaign: CampaignView): RecordOf<'character'>[] {
  return campaign.ofKind('character').filter(({ role }) => role === 'npc')
}

export function schemesOf(campaign: CampaignView, factionId: string): RecordOf<'scheme'>[] {
  return campaign.ofKind('scheme').filter((scheme) => scheme.factionId === factionId)
}
