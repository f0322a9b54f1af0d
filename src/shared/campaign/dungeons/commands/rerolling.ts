import { z } from 'zod'
import type { Purpose } from '../../../rules/dungeons/furnishing'
import { refuse } from '../../../rules/refusal'
import { defineCommand, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { conceptIdsOf, roomsOf, usedIdsOf, type Room } from '../queries'
import { ALL_FIELDS, canReroll, isWritten, PARTS, type Part } from '../rolled'
import { bestiarySchema, Stocker } from '../stocking'

function purposeOf({ campaign }: Scene, room: Room, rooms: readonly Room[]): Purpose {
  const conceptsOf = (ids: string[]) => ids.flatMap((id) => campaign.find('concept', id) ?? [])
  const used = conceptsOf(usedIdsOf(campaign, room))
  const section = campaign.find('section', room.sectionId ?? '')
  const [introduced] = conceptsOf([room.introducesId ?? ''])
  if (room.role === 'challenge') {
    const ofSection = section ? conceptsOf(conceptIdsOf(campaign, section, rooms)) : []
    return { type: 'challenge', concepts: used.length > 0 ? used : ofSection }
  }
  if (introduced) return { type: 'introduction', concept: introduced }
  if (used[0]) return { type: 'echo', concept: used[0] }
  if (room.role === 'hub') return { type: 'hub' }
  const isDeadEnd = campaign.belongingTo('way', room.id).length === 1 && !room.isEntrance
  return { type: isDeadEnd ? 'deadEnd' : 'filler' }
}

/** The fields that were written for a first pass, or a twist, go with it. */
function rerolled(stocker: Stocker, room: Room, purpose: Purpose, part: Part | undefined): Room {
  const { furnisher } = stocker
  const contents = furnisher.furnish(purpose)
  const isChallenge = purpose.type === 'challenge'
  if (part === 'detail') return stocker.stock(room, { detail: furnisher.detail() }, ['detail'])
  if (part === 'treasure') return stocker.stock(room, { treasure: furnisher.hoard() }, ['treasure'])
  if (part === 'twist') return stocker.stock(room, contents, ['twist', 'foes'])
  if (part === 'foes') {
    const own = isChallenge
      ? contents.foes.filter(({ name }) => purpose.concepts.some(({ monster }) => monster === name))
      : []
    return stocker.stock(room, { foes: [...own, ...furnisher.crowd()] }, ['foes'])
  }
  if (part === 'firstPass') {
    return stocker.stock(room, contents, isChallenge ? PARTS.firstPass : ALL_FIELDS)
  }
  // What the GM wrote of its first pass would not fit another.
  if (!PARTS.firstPass.some((field) => isWritten(room, field)))
    return stocker.stock(room, contents, ALL_FIELDS)
  const detail = { ...contents, detail: furnisher.detail() }
  return stocker.stock(
    room,
    detail,
    isChallenge ? ['detail', 'twist', 'treasure', 'foes'] : ['detail'],
  )
}

/** One part of a room, or all of it. What the GM wrote stays. */
export const rerollRoom = defineCommand(
  z.object({
    roomId: idSchema,
    part: z.enum(Object.keys(PARTS) as Part[]).optional(),
    bestiary: bestiarySchema,
  }),
  (scene, { roomId, part, bestiary }) => {
    const { campaign } = scene
    const room = campaign.get('room', roomId)
    if (part && !canReroll(room, part)) refuse('You wrote that. Empty it to have it rolled.')
    const rooms = roomsOf(campaign, room.dungeonId)
    const { partyLevel } = campaign.get('dungeon', room.dungeonId)
    const stocker = new Stocker(scene, bestiary, scene.dice, rooms, partyLevel)
    const after = rerolled(stocker, room, purposeOf(scene, room, rooms), part)
    if (ALL_FIELDS.every((field) => JSON.stringify(after[field]) === JSON.stringify(room[field])))
      refuse('There is nothing else to roll here. What you wrote is never rerolled.')
    campaign.put(after)
    return { step: `Reroll room ${room.number}` }
  },
)
