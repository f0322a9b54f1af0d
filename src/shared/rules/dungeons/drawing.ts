import { around, boxOf, overlap, sectionBoxOf, type Box, type Point } from './geometry'
import { pathBetween, reachOf, type Path } from './paths'
import type { WayType } from './terms'
import type { Link } from './ways'

export type Tone = 'plain' | 'first' | 'second' | 'challenge' | 'hub'

/** A room as a map shows it, for the GM or for the players. */
export interface DrawnRoom extends Point {
  id: string
  level: number
  number: string
  name: string
  /** Its step, in words. */
  caption: string
  tone: Tone
  sectionId?: string | null
  isEntrance?: boolean
}

export interface DrawnWay extends Path {
  id: string
  type: WayType
  isOpened: boolean
}

/** One level of a map. */
export interface Drawing {
  rooms: DrawnRoom[]
  ways: DrawnWay[]
  sections: (Box & { id: string; name: string })[]
  /** By room, where its ways to other levels lead: "↓ 14". */
  stairs: Record<string, string>
  bounds: Box
}

export interface Chart {
  rooms: readonly DrawnRoom[]
  ways: readonly (Link & { isOpened?: boolean })[]
  sections: readonly { id: string; name: string }[]
}

function stairsOf(
  { ways }: Chart,
  rooms: Map<string, DrawnRoom>,
  level: number,
): Record<string, string> {
  const stairs = new Map<string, string>()
  for (const { fromId, toId } of ways) {
    const ends = [rooms.get(fromId), rooms.get(toId)]
    const [here, there] = ends[0]?.level === level ? ends : ends.reverse()
    if (here?.level !== level || !there || there.level === level) continue
    stairs.set(
      here.id,
      `${stairs.get(here.id) ?? ''} ${there.level > level ? '↓' : '↑'}${there.number}`.trim(),
    )
  }
  return Object.fromEntries(stairs)
}

/**
 * Ways whose ends are the very rooms that they were in `earlier` keep their paths, as during a drag.
 * Those that cannot be in `sight` are left out.
 */
export function draw(chart: Chart, level: number, earlier?: Drawing, sight?: Box): Drawing {
  const byId = new Map(chart.rooms.map((room) => [room.id, room]))
  const rooms = chart.rooms.filter((room) => room.level === level)
  const unmoved = new Set(earlier?.rooms)
  const drawn = new Map(earlier?.ways.map((way) => [way.id, way]))

  const ways = chart.ways.flatMap(({ id, fromId, toId, type, isOpened = false }) => {
    const [from, to] = [byId.get(fromId), byId.get(toId)]
    if (from?.level !== level || to?.level !== level) return []
    if (sight && !overlap(reachOf(from, to), sight)) return []
    const kept = unmoved.has(from) && unmoved.has(to) && drawn.get(id)
    const isOfHub = from.tone === 'hub' || to.tone === 'hub'
    return kept || { id, type, isOpened, ...pathBetween(from, to, rooms, isOfHub) }
  })
  const bySection = Map.groupBy(rooms, ({ sectionId }) => sectionId)
  const sections = chart.sections.flatMap(({ id, name }) => {
    const members = bySection.get(id)
    return members ? { id, name, ...sectionBoxOf(members) } : []
  })
  const bounds = around(
    rooms.length > 0 ? [...rooms.map(boxOf), ...sections] : [boxOf({ x: 0, y: 0 })],
  )
  return { rooms, ways, sections, stairs: stairsOf(chart, byId, level), bounds }
}
