import type { Campaign } from '../core/campaign'
import { newId, type Scene } from '../core/command'
import { isOn } from '../settings/queries'
import { delveOf, roomOf, whyUnguided, type Delve } from './delves'
import { usedIdsOf, type Room } from './queries'

/** A new one is outside, and knows nothing. */
export function delveFor({ campaign, dice }: Scene, groupId: string, dungeonId: string): Delve {
  return (
    delveOf(campaign, groupId, dungeonId) ?? {
      id: newId(dice),
      kind: 'delve',
      dungeonId,
      groupId,
      mappedIds: [],
      markerId: null,
      metIds: [],
      roomId: null,
      cameFromId: null,
      mapperId: null,
      isFleeing: false,
      lost: null,
      enteredAt: 0,
      checkedAt: 0,
      restedAt: 0,
      actedUntil: 0,
      isTired: false,
      wanderer: null,
    }
  )
}

/** The concepts in a room that are new to a party. */
export function firstMetIn(campaign: Campaign, delve: Delve, room: Room): string[] {
  const met = [room.introducesId ?? [], usedIdsOf(campaign, room)].flat()
  return met.filter((id) => !delve.metIds.includes(id) && campaign.find('concept', id))
}

/** Those who split off stand where the group stood, and take its maps with them. */
export function shareDelves({ campaign, dice }: Scene, fromId: string, groupId: string): void {
  for (const delve of campaign.belongingTo('delve', fromId)) {
    campaign.put({ ...delve, id: newId(dice), groupId, wanderer: null })
  }
}

/** Two maps of one dungeon become one. */
export function pool(campaign: Campaign, going: Delve, kept: Delve): void {
  campaign.remove(going.id)
  campaign.put({
    ...kept,
    mappedIds: [...new Set([...kept.mappedIds, ...going.mappedIds])],
    metIds: [...new Set([...kept.metIds, ...going.metIds])],
  })
}

/** The place is that of the group that is joined. */
export function poolDelves(campaign: Campaign, fromId: string, intoId: string): void {
  for (const delve of campaign.belongingTo('delve', fromId)) {
    const kept = campaign
      .belongingTo('delve', intoId)
      .find(({ dungeonId }) => dungeonId === delve.dungeonId)
    if (kept) pool(campaign, delve, kept)
    else campaign.put({ ...delve, roomId: null, wanderer: null })
  }
}

/** Its turns count again from when the rest will be over. */
export function restDelves(campaign: Campaign, groupId: string, seconds: number): void {
  const restedAt = campaign.get('clock').elapsed + seconds
  for (const delve of campaign.belongingTo('delve', groupId)) {
    if (delve.roomId) campaign.put({ ...delve, restedAt, isTired: false, isFleeing: false })
  }
}

/** A light lit in a room that they have just entered lets the mapper draw it, unless they are lost. */
export function mapIfAble(campaign: Campaign, groupId: string): void {
  for (const delve of campaign.belongingTo('delve', groupId)) {
    const room = roomOf(campaign, delve)
    if (room && !delve.lost) campaign.put(withRoomMapped(campaign, delve, room))
  }
}

/** A room goes on the map only with a mapper at work, and light to work by. */
export function withRoomMapped(campaign: Campaign, delve: Delve, room: Room): Delve {
  if (delve.mappedIds.includes(room.id)) return { ...delve, markerId: room.id }
  if (!isOn(campaign, 'mapping') || whyUnguided(campaign, delve, room)) return delve
  return { ...delve, mappedIds: [...delve.mappedIds, room.id], markerId: room.id }
}
