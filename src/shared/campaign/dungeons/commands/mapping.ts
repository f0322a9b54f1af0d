import { z } from 'zod'
import { around, boxOf, freeSpotNear, snap } from '../../../rules/dungeons/geometry'
import { inWalkingOrder, numberer } from '../../../rules/dungeons/order'
import { DUNGEON_RANGES, WAY_TYPES } from '../../../rules/dungeons/terms'
import { keyOf, nameSchema, wholeNumber } from '../../../rules/fields'
import { refuse } from '../../../rules/refusal'
import { writeCount } from '../../../rules/wording'
import { defineCommand, newId, type Scene } from '../../core/command'
import { duplicate } from '../../core/editing'
import { idSchema } from '../../core/kind'
import { partsOf } from '../../core/reflection'
import { removeAll } from '../../core/removing'
import { arrange, checkRoomFor } from '../arranging'
import { adopt, conceptNamesSchema } from '../concepts'
import { delvesUnderWay } from '../delves'
import { checkUnjoined } from '../mending'
import { roomsOf, sectionsOf, waysOf, type Room, type Way } from '../queries'
import { positionSchema, room as roomKind } from '../records'

const inDungeon = z.object({ dungeonId: idSchema })
const someRooms = z.object({ ids: z.array(idSchema).min(1, 'Choose some rooms.') })

function roomsWith({ campaign }: Scene, ids: string[]): [Room, ...Room[]] {
  const [first, ...others] = [...new Set(ids)].map((id) => campaign.get('room', id))
  if (!first || others.some(({ dungeonId }) => dungeonId !== first.dungeonId))
    refuse('Those rooms are not in one dungeon.')
  return [first, ...others]
}

const writeRooms = (rooms: Room[]): string =>
  rooms.length === 1 ? `room ${rooms[0]?.number}` : writeCount(rooms.length, 'room')

function link({ campaign, dice }: Scene, from: Room, to: Room, type?: Way['type']): string {
  const id = newId(dice)
  const ends = { dungeonId: from.dungeonId, fromId: from.id, toId: to.id }
  const usual = from.level === to.level ? 'open' : 'stairs'
  campaign.put({ id, kind: 'way', ...ends, type: type ?? usual, note: '', isOpened: false })
  return id
}

/** With `fromId` it is joined to that room, in its section, and beside it unless it is given a place. */
export const addRoom = defineCommand(
  inDungeon.extend({
    level: wholeNumber(DUNGEON_RANGES.level).default(1),
    at: positionSchema.optional(),
    fromId: idSchema.optional(),
  }),
  (scene, { dungeonId, level, at, fromId }) => {
    const { campaign } = scene
    const rooms = roomsOf(campaign, campaign.get('dungeon', dungeonId).id)
    checkRoomFor(rooms, 1)
    const from = rooms.find(({ id }) => id === fromId)
    const neighbours = rooms.filter((room) => room.level === level)
    const spot =
      at ?? freeSpotNear(from ?? neighbours.at(-1) ?? { x: 0, y: 0 }, neighbours.map(boxOf))
    const room = roomKind.schema.parse({
      id: newId(scene.dice),
      kind: 'room',
      dungeonId,
      level,
      x: snap(spot.x),
      y: snap(spot.y),
      number: numberer(rooms.map(({ number }) => number))(false),
      sectionId: from?.level === level ? from.sectionId : null,
      isPlaced: at !== undefined,
      isEntrance: rooms.length === 0,
    })
    campaign.put(room)
    if (from) link(scene, from, room)
    return { step: `Add room ${room.number}`, madeId: room.id }
  },
)

export const moveRooms = defineCommand(
  someRooms.extend({ by: positionSchema }),
  (scene, { ids, by }) => {
    const rooms = roomsWith(scene, ids)
    for (const room of rooms) {
      scene.campaign.put({
        ...room,
        x: snap(room.x + by.x),
        y: snap(room.y + by.y),
        isPlaced: true,
      })
    }
    return { step: `Move ${writeRooms(rooms)}` }
  },
)

export const changeLevel = defineCommand(
  someRooms.extend({ level: wholeNumber(DUNGEON_RANGES.level) }),
  (scene, { ids, level }) => {
    const { campaign } = scene
    const rooms = roomsWith(scene, ids)
    const taken = roomsOf(campaign, rooms[0].dungeonId)
      .filter((other) => other.level === level)
      .map(boxOf)
    for (const room of rooms.filter((room) => room.level !== level)) {
      const spot = freeSpotNear(room, taken)
      taken.push(boxOf(spot))
      campaign.put({ ...room, level, ...spot })
    }
    return { step: `Move ${writeRooms(rooms)} to level ${level}` }
  },
)

export const connectRooms = defineCommand(
  z.object({ fromId: idSchema, toId: idSchema, type: keyOf(WAY_TYPES).optional() }),
  (scene, { fromId, toId, type }) => {
    const [from, to] = roomsWith(scene, [fromId, toId])
    if (!to) refuse('A way joins two different rooms.')
    checkUnjoined(scene.campaign, from, toId)
    return { step: `Join ${from.number} and ${to.number}`, madeId: link(scene, from, to, type) }
  },
)

/** Their ways go with them unasked. */
export const deleteRooms = defineCommand(someRooms, (scene, { ids }) => {
  const { campaign } = scene
  const rooms = roomsWith(scene, ids)
  for (const { groupId, roomId } of delvesUnderWay(campaign)) {
    if (roomId && ids.includes(roomId))
      scene.warn(
        `${campaign.get('group', groupId).name} is in there, and will be put outside.`,
        'Delete',
      )
  }
  for (const room of rooms) {
    for (const going of [room, ...partsOf(campaign, room)].filter(
      ({ trashedWith }) => !trashedWith,
    ))
      campaign.put({ ...going, trashedWith: room.id })
  }
  return { step: `Delete ${writeRooms(rooms)}` }
})

/** A section that is left with no rooms goes: to the Trash, if there is anything in it to keep. */
function dropIfEmpty({ campaign }: Scene, sectionId: string | null): void {
  const section = campaign.find('section', sectionId ?? '')
  if (!section || campaign.belongingTo('room', section.id).length > 0) return
  if (section.wandering || campaign.referrersOf(section.id).length > 0)
    campaign.put({ ...section, trashedWith: section.id })
  else removeAll(campaign, [section])
}

/** Into a section, out of any with null, or into a new one if that is left out. */
export const groupRooms = defineCommand(
  someRooms.extend({ sectionId: idSchema.nullable().optional() }),
  (scene, { ids, ...args }) => {
    const { campaign } = scene
    const rooms = roomsWith(scene, ids)
    const { dungeonId } = rooms[0]
    const sectionId = args.sectionId === undefined ? newId(scene.dice) : args.sectionId
    if (sectionId && args.sectionId === undefined) {
      const name = `Section ${sectionsOf(campaign, dungeonId).length + 1}`
      campaign.put({
        id: sectionId,
        kind: 'section',
        dungeonId,
        name,
        conceptIds: [],
        wandering: '',
      })
    }
    if (sectionId && campaign.get('section', sectionId).dungeonId !== dungeonId)
      refuse('That section is in another dungeon.')
    for (const room of rooms) campaign.put({ ...room, sectionId })
    for (const room of rooms) dropIfEmpty(scene, room.sectionId)
    return {
      step: `${sectionId ? 'Group' : 'Ungroup'} ${writeRooms(rooms)}`,
      madeId: sectionId ?? undefined,
    }
  },
)

/** A room or a section, with numbers and a place of its own. */
export const duplicateRooms = defineCommand(z.object({ id: idSchema }), (scene, { id }) => {
  const { campaign } = scene
  const { dungeonId, kind } = campaign.find('section', id) ?? campaign.get('room', id)
  const before = roomsOf(campaign, dungeonId)
  const done = duplicate.handle(scene, { id })
  const oldIds = new Set(before.map((room) => room.id))
  const copies = roomsOf(campaign, dungeonId).filter((room) => !oldIds.has(room.id))
  checkRoomFor(before, copies.length)

  const nextNumber = numberer(before.map(({ number }) => number))
  const [all, copied] = [around(before.map(boxOf)), around(copies.map(boxOf))]
  for (const copy of copies) {
    const taken = before.filter(({ level }) => level === copy.level).map(boxOf)
    const spot =
      kind === 'room'
        ? freeSpotNear(copy, taken)
        : { x: copy.x - copied.x + all.x + all.width + 90 }
    campaign.put({ ...copy, ...spot, number: nextNumber(copy.role === 'hub') })
  }
  return done
})

export const tidyMap = defineCommand(
  inDungeon.extend({ /** Those placed by hand too. */ all: z.boolean().default(false) }),
  ({ campaign }, { dungeonId, all }) => {
    for (const room of all ? roomsOf(campaign, dungeonId) : []) {
      if (room.isPlaced) campaign.put({ ...room, isPlaced: false })
    }
    arrange(campaign, dungeonId, ({ isPlaced }) => !isPlaced)
    return { step: 'Tidy the map' }
  },
)

export const renumberRooms = defineCommand(inDungeon, ({ campaign }, { dungeonId }) => {
  const nextNumber = numberer([])
  const walked = inWalkingOrder(roomsOf(campaign, dungeonId), waysOf(campaign, dungeonId))
  for (const room of walked.toSorted((a, b) => Math.abs(a.level) - Math.abs(b.level))) {
    const number = nextNumber(room.role === 'hub')
    if (number !== room.number) campaign.put({ ...room, number })
  }
  return { step: 'Renumber the rooms' }
})

/** What a room introduces or uses, or a section teaches. A name that is new makes a concept. */
export const setConcepts = defineCommand(
  z.object({
    id: idSchema,
    field: z.enum(['introducesId', 'usesIds', 'conceptIds']),
    names: conceptNamesSchema,
  }),
  (scene, { id, field, names }) => {
    const { campaign } = scene
    const ids = [...new Set(names.map((name) => adopt(scene, name).id))]
    if (field === 'conceptIds') {
      if (ids.length > 2) refuse('A section takes two concepts.')
      campaign.put({ ...campaign.get('section', id), conceptIds: ids })
    } else {
      const value = field === 'usesIds' ? { usesIds: ids } : { introducesId: ids.at(-1) ?? null }
      campaign.put({ ...campaign.get('room', id), ...value })
    }
    return { step: 'Change the concepts' }
  },
)

export const adoptConcept = defineCommand(z.object({ name: nameSchema }), (scene, { name }) => {
  const concept = adopt(scene, name)
  return { step: `Add ${concept.name}`, madeId: concept.id }
})
