import { z } from 'zod'
import { wrongTurns } from '../../../rules/dungeons/getting-lost'
import type { Exit } from '../../../rules/dungeons/ways'
import { refuse } from '../../../rules/refusal'
import { joinDetails, writeCount, writeList } from '../../../rules/wording'
import { defineCommand, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { membersOf } from '../../groups/queries'
import { warnIfAway, warnIfBusy, warnIfFighting } from '../../groups/warnings'
import { log } from '../../log/writing'
import { isOn } from '../../settings/queries'
import {
  ableMembersOf,
  delvesOf,
  isPassable,
  roomOf,
  turnsSince,
  unmetIn,
  whichGroup,
  whyUnguided,
  type Delve,
} from '../delves'
import { delveFor, firstMetIn, withRoomMapped } from '../knowledge'
import { exitsOf, writeRoom, type Room, type Way } from '../queries'
import { aTurn, d6Schema, delving, inDelve } from '../turns'

function begin(scene: Scene, groupId: string, dungeonId: string): Delve {
  const { campaign } = scene
  const now = campaign.get('clock').elapsed
  const earlier = delveFor(scene, groupId, dungeonId)
  const able = ableMembersOf(campaign, campaign.get('group', groupId))
  const wits = ({ abilities }: (typeof able)[number]): number => abilities.INT ?? 0
  const mapper =
    able.find(({ id }) => id === earlier.mapperId) ?? able.toSorted((a, b) => wits(b) - wits(a))[0]
  for (const other of delvesOf(campaign, groupId)) {
    if (other.roomId) campaign.put({ ...other, roomId: null, wanderer: null })
  }
  return {
    ...earlier,
    roomId: null,
    cameFromId: null,
    mapperId: mapper?.id ?? null,
    isFleeing: false,
    lost: null,
    enteredAt: now,
    checkedAt: now,
    restedAt: now,
    actedUntil: now,
    isTired: false,
    wanderer: null,
  }
}

function warnAtTheDoor({ campaign, warn }: Scene, { groupId }: Delve, room: Room): void {
  const names = unmetIn(campaign, groupId, room).map(({ name }) => name)
  if (names.length > 0)
    warn(
      `Room ${room.number} is a challenge, and the players have not met ${writeList(names)}.`,
      'Go in',
    )
}

/** Puts the party in a room, with all that it sees, maps and learns there. */
function arrive({ campaign }: Scene, delve: Delve, room: Room, how: string | false): void {
  const unguided = whyUnguided(campaign, delve, room)
  const isOnMap = delve.mappedIds.includes(room.id)
  const mapped = withRoomMapped(campaign, delve, room)
  const isMapped = mapped.mappedIds !== delve.mappedIds
  const fresh = firstMetIn(campaign, delve, room)

  campaign.put({
    ...mapped,
    roomId: room.id,
    cameFromId: delve.roomId,
    lost: isOnMap ? null : delve.lost,
    metIds: [...delve.metIds, ...fresh],
    ...(delve.wanderer && { wanderer: null, checkedAt: campaign.get('clock').elapsed }),
  })
  if (!room.isSeen) campaign.put({ ...room, isSeen: true })
  log(campaign, {
    type: room.isSeen ? 'move' : 'discovery',
    brief: room.name || writeRoom(room),
    text: `Entered ${writeRoom(room)}`,
    detail: joinDetails(
      whichGroup(campaign, delve),
      delve.roomId && `turn ${turnsSince(campaign, delve.enteredAt) + 1}`,
      how,
      isMapped
        ? `mapped by ${campaign.get('character', delve.mapperId ?? '').name}`
        : isOn(campaign, 'mapping') && unguided,
      isOnMap && delve.lost && 'they know their place again',
      fresh.length > 0 && `met ${writeList(fresh.map((id) => campaign.get('concept', id).name))}`,
    ),
    about: { kind: 'dungeon', id: room.dungeonId },
  })
}

/** It takes no time, so that a light can be lit at the threshold. */
export const enterDungeon = defineCommand(
  z.object({ groupId: idSchema, roomId: idSchema }),
  (scene, { groupId, roomId }) => {
    const { campaign } = scene
    const room = campaign.get('room', roomId)
    const dungeon = campaign.get('dungeon', room.dungeonId)
    const group = campaign.get('group', groupId)
    warnIfAway(scene, group)
    if (!room.isEntrance) {
      const hasOne = campaign.belongingTo('room', dungeon.id).some(({ isEntrance }) => isEntrance)
      const doubt = hasOne ? `Room ${room.number} is not an entrance.` : 'No room is an entrance.'
      scene.warn(doubt, `Start in ${room.number}`)
    }
    const place = campaign.find('place', dungeon.placeId ?? '')
    if (place && group.placeId !== place.id) {
      scene.warn(`${dungeon.name} is in ${place.name}, and ${group.name} is not.`, 'Put them there')
      campaign.put({ ...group, placeId: place.id })
    }
    const delve = begin(scene, groupId, dungeon.id)
    warnAtTheDoor(scene, delve, room)
    arrive(scene, delve, room, dungeon.name)
    return { step: `Enter ${dungeon.name}` }
  },
)

function warnIfShut({ warn }: Scene, { way }: Exit<Way>): void {
  if (isPassable(way)) return
  warn(way.type === 'locked' ? 'That way is locked.' : 'That way has not been found.', 'Open it')
}

/** The secret check, for a party that has a choice and nothing to steer by. */
function stray(scene: Scene, delve: Delve, from: Room, meant: Exit<Way>, face?: number) {
  const { campaign, dice } = scene
  const why = isOn(campaign, 'mapping') && whyUnguided(campaign, delve, from)
  const passable = exitsOf(campaign, from).filter(({ way }) => isPassable(way) || way === meant.way)
  const others = wrongTurns(passable, meant, delve.cameFromId)
  if (!why || others.length === 0) return { check: false as const }

  const { lostChance } = campaign.get('dungeonRules')
  const shown = face ?? dice(6)
  const check = `d6 ${shown}, lost on ${lostChance} or less`
  return { check, why, exit: shown <= lostChance ? others[dice(others.length) - 1] : undefined }
}

export const moveParty = defineCommand(
  inDelve.extend({ roomId: idSchema, face: d6Schema }),
  (scene, args) => {
    const { campaign, warn } = scene
    const { delve, group, room: from } = delving(campaign, args.delveId)
    const meant = campaign.get('room', args.roomId)
    if (meant.dungeonId !== from.dungeonId) refuse('That room is in another dungeon.')
    if (meant === from) refuse(`${group.name} is already in room ${from.number}.`)
    warnIfFighting(scene)
    for (const member of membersOf(campaign, group)) warnIfBusy(scene, member)

    const exit = exitsOf(campaign, from).find(({ toId }) => toId === meant.id)
    if (exit) warnIfShut(scene, exit)
    else warn(`No way leads from ${from.number} to ${meant.number}.`, 'Put them there')
    // Of the room that they mean to enter, so that asking does not give the secret check away.
    warnAtTheDoor(scene, delve, meant)

    const {
      check,
      why,
      exit: taken,
    } = exit ? stray(scene, delve, from, exit, args.face) : { check: false as const }
    const room = taken ? campaign.get('room', taken.toId) : meant
    if (exit && !taken && !isPassable(exit.way)) campaign.put({ ...exit.way, isOpened: true })
    const lost = taken ? { meantId: meant.id } : delve.lost && { meantId: null }
    arrive(scene, { ...delve, lost }, room, !taken && check)
    if (taken) {
      const text = `A wrong turn: they meant to go to ${meant.number}, and are in ${room.number}`
      log(campaign, { text, detail: joinDetails(why, check) })
    }
    return aTurn(campaign, delve.id, `Go to room ${room.number}`)
  },
)

/** The GM's word that they know where they are. With a mapper at work, the room goes on their map. */
export const findPlace = defineCommand(inDelve, (scene, { delveId }) => {
  const { campaign } = scene
  const { delve, group, room } = delving(campaign, delveId)
  campaign.put({ ...withRoomMapped(campaign, delve, room), lost: null })
  log(campaign, { text: `${group.name} knows its place again` })
  return { step: 'Find their place' }
})

export const leaveDungeon = defineCommand(inDelve, ({ campaign, warn }, { delveId }) => {
  const delve = campaign.get('delve', delveId)
  const room = roomOf(campaign, delve)
  const { name } = campaign.get('dungeon', delve.dungeonId)
  if (room && !room.isEntrance) warn(`Room ${room.number} is not an entrance.`, 'Leave anyway')
  campaign.put({ ...delve, roomId: null, lost: null, wanderer: null, isFleeing: false })
  const text = `${campaign.get('group', delve.groupId).name} left ${name}`
  log(campaign, {
    text,
    detail: `after ${writeCount(turnsSince(campaign, delve.enteredAt), 'turn')}`,
  })
  return { step: `Leave ${name}` }
})
