import { around, boxOf, overlap, sectionBoxOf, touches, type Box, type Point } from './geometry'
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

/** The places where a room has come, gone or moved. */
function differences(before: readonly DrawnRoom[], after: readonly DrawnRoom[]): Point[] {
  const notIn = (others: readonly DrawnRoom[]) => {
    const byId = new Map(others.map((room) => [room.id, room]))
    return ({ id, x, y, tone }: DrawnRoom) => {
      const other = byId.get(id)
      return other?.x !== x || other.y !== y || other.tone !== tone
    }
  }
  return [...before.filter(notIn(after)), ...after.filter(notIn(before))]
}

const drawnFrom = new WeakMap<DrawnWay, Link>()

/**
 * A way stays as it was in `earlier` unless it, or a room near it, has changed. Those that cannot be
 * in `sight` are left out.
 */
export function draw(chart: Chart, level: number, earlier?: Drawing, sight?: Box): Drawing {
  const byId = new Map(chart.rooms.map((room) => [room.id, room]))
  const rooms = chart.rooms.filter((room) => room.level === level)
  const changed = earlier ? differences(earlier.rooms, rooms) : []
  const drawn = new Map(earlier?.ways.map((way) => [drawnFrom.get(way), way]))

  const ways = chart.ways.flatMap((link) => {
    const { id, fromId, toId, type, isOpened = false } = link
    const [from, to] = [byId.get(fromId), byId.get(toId)]
    if (from?.level !== level || to?.level !== level) return []
    const reach = reachOf(from, to)
    if (sight && !overlap(reach, sight)) return []
    const kept = drawn.get(link)
    if (kept && !changed.some((room) => touches(room, reach))) return kept

    const isOfHub = from.tone === 'hub' || to.tone === 'hub'
    const way = { id, type, isOpened, ...pathBetween(from, to, rooms, isOfHub) }
    drawnFrom.set(way, link)
    return way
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
