import { z } from 'zod'
import { faceOf } from '../../../rules/dice/typed-line'
import type { Task } from '../../../rules/dungeons/exploring-rules'
import { countOf } from '../../../rules/inventory/money'
import { refuse } from '../../../rules/refusal'
import { passes, writeNeed } from '../../../rules/skills/checks'
import { joinDetails, writeList } from '../../../rules/wording'
import { writeFoes } from '../../combat/queries'
import { defineCommand, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import type { Group } from '../../groups/queries'
import { warnIfFighting } from '../../groups/warnings'
import { lootSchema, takeLoot } from '../../inventory/loot'
import { log } from '../../log/writing'
import { bestAt, checkForTask, delvesOf, hasLight, isKnown } from '../delves'
import { delveFor, restDelves } from '../knowledge'
import { exitsOf, writeRoom, type Room } from '../queries'
import { aTurn, d6Schema, delving, inDelve, secondsForTurn } from '../turns'
import { checkWandering } from '../wandering'

/** By whoever is best at it, unless the GM says who. */
const attemptSchema = inDelve.extend({ characterId: idSchema.optional(), face: z.int().optional() })

function tryTask(
  scene: Scene,
  group: Group,
  task: Task,
  { characterId, face }: z.output<typeof attemptSchema>,
) {
  const { campaign, dice } = scene
  const character = characterId
    ? campaign.get('character', characterId)
    : (bestAt(campaign, group, task) ?? refuse('No one is in a state to try.'))
  const check = checkForTask(campaign, character, task)
  if (!check) return { name: character.name, isDone: true }
  const shown = faceOf(dice, check.sides, face)
  return {
    name: character.name,
    isDone: passes(check, shown),
    roll: `d${check.sides} ${shown}, ${writeNeed(check)}`,
  }
}

function wayOut({ campaign }: Scene, room: Room, wayId: string) {
  const exit =
    exitsOf(campaign, room).find(({ way }) => way.id === wayId) ??
    refuse('That way is not in this room.')
  return { way: exit.way, beyond: campaign.get('room', exit.toId) }
}

export const searchRoom = defineCommand(attemptSchema, (scene, args) => {
  const { campaign } = scene
  const { group, room } = delving(campaign, args.delveId)
  if (!hasLight(campaign, group, room)) scene.warn('There is no light to search by.')
  const { name, isDone, roll } = tryTask(scene, group, 'search', args)
  const hidden = exitsOf(campaign, room).filter(({ way }) => !isKnown(way))
  for (const { way } of isDone ? hidden : []) campaign.put({ ...way, isOpened: true })

  const numbers = hidden.map(({ toId }) => campaign.get('room', toId).number)
  const finds = [
    ...(numbers.length > 0 ? [`the secret way to ${writeList(numbers)}`] : []),
    ...(room.treasure && !room.isLooted ? ['the treasure'] : []),
  ]
  const found = (isDone && writeList(finds)) || 'nothing'
  log(campaign, {
    type: 'move',
    text: `${name} searched room ${room.number}, and found ${found}`,
    detail: roll,
  })
  return aTurn(campaign, args.delveId, `Search room ${room.number}`)
})

/** It takes no time to speak of. */
export const listenAt = defineCommand(attemptSchema.extend({ wayId: idSchema }), (scene, args) => {
  const { campaign } = scene
  const { group, room } = delving(campaign, args.delveId)
  const { beyond } = wayOut(scene, room, args.wayId)
  const { name, isDone, roll } = tryTask(scene, group, 'listen', args)
  const foes = beyond.isCleared ? '' : writeFoes(campaign, beyond)
  const heard = isDone ? foes || 'what there is to hear' : 'nothing'
  log(campaign, {
    type: 'move',
    text: `${name} listened towards ${beyond.number}, and heard ${heard}`,
    detail: joinDetails(roll, isDone && !foes && 'no monsters'),
  })
  return { step: `Listen towards room ${beyond.number}` }
})

export const forceWay = defineCommand(attemptSchema.extend({ wayId: idSchema }), (scene, args) => {
  const { campaign } = scene
  const { group, room } = delving(campaign, args.delveId)
  const { way, beyond } = wayOut(scene, room, args.wayId)
  if (way.type !== 'locked' || way.isOpened) refuse('That way is not locked.')
  const { name, isDone, roll } = tryTask(scene, group, 'force', args)
  if (isDone) campaign.put({ ...way, isOpened: true })
  log(campaign, {
    type: 'move',
    text: `${name} ${isDone ? 'forced' : 'failed to force'} the door to ${beyond.number}`,
    detail: roll,
  })
  return aTurn(campaign, args.delveId, `Force the door to ${beyond.number}`)
})

/** A turn spent where they are, which counts as their rest if it is one. */
export const passTurn = defineCommand(
  inDelve.extend({ isRest: z.boolean() }),
  (scene, { delveId, isRest }) => {
    const { campaign } = scene
    const { delve, group } = delving(campaign, delveId)
    warnIfFighting(scene)
    if (isRest) restDelves(campaign, group.id, secondsForTurn(campaign, delve))
    log(campaign, { type: 'move', text: `${group.name} ${isRest ? 'rested for' : 'spent'} a turn` })
    return aTurn(campaign, delveId, isRest ? 'Rest for a turn' : 'Spend a turn')
  },
)

/** For a noise, or with real dice. The usual checks keep their beat. */
export const checkWanderers = defineCommand(
  inDelve.extend({ face: d6Schema }),
  ({ campaign, dice }, { delveId, face }) => {
    log(campaign, {
      type: 'roll',
      ...checkWandering(campaign, delving(campaign, delveId).delve, dice, face).remark,
    })
    return { step: 'Check for wandering monsters' }
  },
)

export const dismissWanderer = defineCommand(inDelve, ({ campaign }, { delveId }) => {
  const delve = campaign.get('delve', delveId)
  campaign.put({ ...delve, wanderer: null, checkedAt: campaign.get('clock').elapsed })
  return { step: 'Deal with the wanderer' }
})

export const lootRoom = defineCommand(
  lootSchema.extend({ roomId: idSchema, groupId: idSchema }),
  (scene, { roomId, groupId, ...loot }) => {
    const room = scene.campaign.get('room', roomId)
    if (room.isLooted) scene.warn(`Room ${room.number} has been looted already.`)
    scene.campaign.put({ ...room, isLooted: true })
    if (countOf(loot.coins) === 0 && loot.xp === 0 && loot.stacks.length === 0)
      log(scene.campaign, { text: `Looted ${writeRoom(room)}` })
    takeLoot(scene, groupId, loot, writeRoom(room))
    return { step: `Loot room ${room.number}` }
  },
)

/** The GM's word on whether the players have really met a concept. */
export const markMet = defineCommand(
  z.object({ groupId: idSchema, dungeonId: idSchema, conceptId: idSchema, isMet: z.boolean() }),
  (scene, { groupId, dungeonId, conceptId, isMet }) => {
    const { campaign } = scene
    for (const delve of delvesOf(campaign, groupId)) {
      campaign.put({ ...delve, metIds: delve.metIds.filter((id) => id !== conceptId) })
    }
    const delve = delveFor(scene, groupId, dungeonId)
    if (isMet) campaign.put({ ...delve, metIds: [...delve.metIds, conceptId] })
    return {
      step: `Mark ${campaign.get('concept', conceptId).name} as ${isMet ? 'met' : 'not met'}`,
    }
  },
)
