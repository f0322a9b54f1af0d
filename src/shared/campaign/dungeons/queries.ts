import { checkPlan, type Finding, type Plan } from '../../rules/dungeons/checks'
import { exitsByRoom } from '../../rules/dungeons/ways'
import { WAY_TYPES } from '../../rules/dungeons/terms'
import { compareNames, joinDetails } from '../../rules/wording'
import { CampaignSource, type CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'

export type Dungeon = RecordOf<'dungeon'>
export type Section = RecordOf<'section'>
export type Room = RecordOf<'room'>
export type Way = RecordOf<'way'>
export type Concept = RecordOf<'concept'>

/** Hubs first, and then by number. */
export function roomsOf(campaign: CampaignView, dungeonId: string): Room[] {
  const rank = ({ number }: Room): number => parseInt(number) || 0
  return campaign
    .belongingTo('room', dungeonId)
    .toSorted((a, b) => rank(a) - rank(b) || compareNames(a.number, b.number))
}

export function waysOf(campaign: CampaignView, dungeonId: string): readonly Way[] {
  return campaign.belongingTo('way', dungeonId)
}

export function sectionsOf(campaign: CampaignView, dungeonId: string): readonly Section[] {
  return campaign.belongingTo('section', dungeonId)
}

export function roomNumbered(rooms: readonly Room[], text: string): Room | undefined {
  return rooms.find(({ number }) => number.toLowerCase() === text.trim().toLowerCase())
}

export function writeRoom({ number, name }: Room): string {
  return name ? `${number}. ${name}` : `Room ${number}`
}

/** Those that it was given, and then any that its rooms introduce. */
export function conceptIdsOf(
  campaign: CampaignView,
  section: Section,
  rooms: readonly Room[],
): string[] {
  const introduced = rooms.flatMap(
    (room) => (room.sectionId === section.id && room.introducesId) || [],
  )
  const ids = [...new Set([...section.conceptIds, ...introduced])]
  return ids.filter((id) => campaign.find('concept', id)).slice(0, 2)
}

/** Those that it names, and any whose monster is in it. */
export function usedIdsOf(campaign: CampaignView, { usesIds, foes, introducesId }: Room): string[] {
  const monsters = foes.flatMap(({ monsterId }) => campaign.find('monster', monsterId)?.name ?? [])
  const byMonster =
    monsters.length > 0
      ? campaign.ofKind('concept').filter(({ monster }) => monsters.includes(monster))
      : []
  const ids = new Set([...usesIds, ...byMonster.map(({ id }) => id)])
  return [...ids].filter((id) => id !== introducesId && campaign.find('concept', id))
}

export function planOf(
  campaign: CampaignView,
  dungeonId: string,
  rooms = roomsOf(campaign, dungeonId),
): Plan {
  const ways = waysOf(campaign, dungeonId)
  const exits = exitsByRoom(ways)
  const sectionIds = new Map(rooms.map(({ id, sectionId }) => [id, sectionId]))
  const leadsOnward = ({ id, sectionId }: Room): boolean =>
    (exits.get(id) ?? []).some(({ toId }) => sectionIds.get(toId) !== sectionId)
  const bySection = Map.groupBy(rooms, ({ sectionId }) => sectionId)
  const taught = campaign.ofKind('concept').filter(({ isBasic }) => !isBasic)

  return {
    ways,
    rooms: rooms.map((room) => ({
      id: room.id,
      number: room.number,
      sectionId: room.sectionId,
      role: room.role,
      isEntrance: room.isEntrance,
      introducesId: room.introducesId,
      usesIds: usedIdsOf(campaign, room),
      hasTwist: room.twist.trim() !== '',
      hasReward: room.treasure.trim() !== '' || leadsOnward(room),
    })),
    sections: sectionsOf(campaign, dungeonId).map((section) => ({
      id: section.id,
      name: section.name,
      conceptIds: conceptIdsOf(campaign, section, bySection.get(section.id) ?? []),
    })),
    concepts: new Map(taught.map(({ id, name }) => [id, name])),
  }
}

export function findingsOf(campaign: CampaignView, dungeonId: string): Finding[] {
  return checkPlan(planOf(campaign, dungeonId))
}

const wayIndexes = new WeakMap<readonly Way[], Map<string, Way[]>>()

/** A window keeps one list of a dungeon's ways until they change, so it is indexed once. */
function waysTouching(campaign: CampaignView, { id, dungeonId }: Room): readonly Way[] {
  if (campaign instanceof CampaignSource) return campaign.belongingTo('way', id)
  const ways = waysOf(campaign, dungeonId)
  if (!wayIndexes.has(ways)) {
    const ends = ways.flatMap((way) => [way.fromId, way.toId].map((roomId) => ({ roomId, way })))
    const byRoom = [...Map.groupBy(ends, ({ roomId }) => roomId)]
    wayIndexes.set(
      ways,
      new Map(byRoom.map(([roomId, some]) => [roomId, some.map(({ way }) => way)])),
    )
  }
  return wayIndexes.get(ways)?.get(id) ?? []
}

/** Every way of a room, even one that only leads in, by the number of the room beyond. */
export function waysAt(campaign: CampaignView, room: Room): { way: Way; beyond: Room }[] {
  return waysTouching(campaign, room)
    .flatMap((way) => {
      const beyond = campaign.find('room', way.fromId === room.id ? way.toId : way.fromId)
      return beyond ? { way, beyond } : []
    })
    .sort((a, b) => compareNames(a.beyond.number, b.beyond.number))
}

/** "secret, found, behind the altar". Empty for a plain opening. */
export function writeWay({ type, isOpened, note }: Way): string {
  const state = isOpened && ((type === 'secret' && 'found') || (type === 'locked' && 'opened'))
  return [type !== 'open' && WAY_TYPES[type].toLowerCase(), state, note].filter(Boolean).join(', ')
}

/** "2 stairs, ladder · 4 arch" */
export function writeExits(campaign: CampaignView, room: Room): string {
  return joinDetails(
    ...exitsOf(campaign, room).map(({ way, beyond }) =>
      writeWay(way) ? `${beyond.number} (${writeWay(way)})` : beyond.number,
    ),
  )
}

/** The ways that lead out, with the secret and the locked. */
export function exitsOf(campaign: CampaignView, room: Room) {
  return waysAt(campaign, room)
    .filter(({ way }) => way.type !== 'oneWay' || way.fromId === room.id)
    .map((exit) => ({ ...exit, toId: exit.beyond.id }))
}
