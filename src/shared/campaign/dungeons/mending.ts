import { numberer } from '../../rules/dungeons/order'
import { refuse } from '../../rules/refusal'
import type { Campaign, Change } from '../core/campaign'
import type { AnyRecord } from '../records'
import { isOnIn } from '../settings/queries'
import { delvesUnderWay, type Delve } from './delves'
import { pool } from './knowledge'
import { waysAt, type Room, type Way } from './queries'

function putOutside(campaign: Campaign, delves: readonly Delve[]): void {
  for (const delve of delves) {
    if (delve.roomId) campaign.put({ ...delve, roomId: null, wanderer: null })
  }
}

function mendRoom(campaign: Campaign, room: Room, before: AnyRecord): void {
  if (room.trashedWith) {
    const inside = campaign.belongingTo('delve', room.id).filter(({ roomId }) => roomId === room.id)
    return putOutside(campaign, inside)
  }
  // Its number may have been given away while it was in the Trash.
  if (!before.trashedWith || before.trashedWith === room.dungeonId) return
  const others = campaign.belongingTo('room', room.dungeonId).filter(({ id }) => id !== room.id)
  const numbers = others.map(({ number }) => number)
  if (numbers.includes(room.number))
    campaign.put({ ...room, number: numberer(numbers)(room.role === 'hub') })
}

export function checkUnjoined(campaign: Campaign, from: Room, toId: string, butId?: string): void {
  const twin = waysAt(campaign, from).find(
    ({ way, beyond }) => way.id !== butId && beyond.id === toId,
  )
  if (twin) refuse(`A way already joins ${from.number} and ${twin.beyond.number}.`)
}

function mendWay(campaign: Campaign, way: Way, before: Way): void {
  if (way.trashedWith) return
  // A door that was forced is not thereby a secret way that has been found.
  if (way.type !== before.type && before.isOpened) campaign.put({ ...way, isOpened: false })
  checkUnjoined(campaign, campaign.get('room', way.fromId), way.toId, way.id)
}

function mendDelve(campaign: Campaign, delve: Delve, before: AnyRecord): void {
  if (delve.trashedWith) return putOutside(campaign, [delve])
  // Two groups may have become one while the dungeon was in the Trash.
  if (!before.trashedWith || !campaign.find('delve', delve.id)) return
  const twins = campaign
    .belongingTo('delve', delve.groupId)
    .filter(({ id, dungeonId }) => id !== delve.id && dungeonId === delve.dungeonId)
  for (const twin of twins) pool(campaign, twin, campaign.get('delve', delve.id))
}

/** No checks are owed for the time that the module was off. */
function resume(campaign: Campaign): void {
  const now = campaign.get('clock').elapsed
  for (const delve of delvesUnderWay(campaign))
    campaign.put({ ...delve, checkedAt: now, restedAt: now })
}

/** Keeps the dungeons' rules true after plain edits, journeys and the Trash. */
export function keepSound(campaign: Campaign, { before, after }: Change): void {
  if (!before || !after) return
  if (after.kind === 'group' && after.away)
    putOutside(campaign, campaign.belongingTo('delve', after.id))
  if (before.kind === 'settings' && !isOnIn(before, 'dungeons')) resume(campaign)
  if (after.kind === 'room') mendRoom(campaign, after, before)
  if (after.kind === 'way' && before.kind === 'way') mendWay(campaign, after, before)
  if (after.kind === 'delve') mendDelve(campaign, after, before)
}
