import { boxOf, centreOf, ROOM, touches, type Box, type Point } from './geometry'

/** How a way is drawn: from the edge of one room to the edge of the other. */
export interface Path {
  points: Point[]
  /** Where its door or its arrow goes, and which way the line runs there, in degrees. */
  mark: Point & { angle: number }
}

const CLEARANCE = 6
const OFF_CENTRE = 8
/** How far beside its rooms a way runs, when it has to go round others. */
const DETOURS = [12, 22]

/** The part of a segment that is inside a box, as shares of its length. */
function clip(from: Point, to: Point, box: Box): { enters: number; leaves: number } {
  const across = (start: number, end: number, near: number, size: number): [number, number] => {
    if (start === end) return start >= near && start <= near + size ? [0, 1] : [1, 0]
    const [a, b] = [(near - start) / (end - start), (near + size - start) / (end - start)]
    return [Math.min(a, b), Math.max(a, b)]
  }
  const [left, right] = across(from.x, to.x, box.x, box.width)
  const [top, bottom] = across(from.y, to.y, box.y, box.height)
  return { enters: Math.max(0, left, top), leaves: Math.min(1, right, bottom) }
}

function along(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }
}

function segmentsOf(points: Point[]): [Point, Point][] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to])
}

function crossings(points: Point[], boxes: Box[]): number {
  const segments = segmentsOf(points)
  const crosses = (box: Box): boolean =>
    segments.some(([from, to]) => {
      const { enters, leaves } = clip(from, to, box)
      return enters < leaves
    })
  return boxes.filter(crosses).length
}

/** From centre to centre: straight, round one corner, or round the side. */
function candidates(from: Point, to: Point, prefersCorners: boolean): Point[][] {
  const straight = [from, to]
  const isInLine = Math.abs(from.x - to.x) < ROOM.width || Math.abs(from.y - to.y) < ROOM.height
  // A little off centre, so that a way that turns up is not taken for one that turns down.
  const aside = Math.sign(to.y - from.y) * OFF_CENTRE
  const [start, end] = [
    { ...from, y: from.y + aside },
    { ...to, y: to.y - aside },
  ]
  const corners = isInLine
    ? []
    : [
        [start, { x: to.x, y: start.y }, to],
        [from, { x: from.x, y: end.y }, end],
      ]
  const detours = DETOURS.flatMap((gap) => {
    const xs = [
      Math.min(from.x, to.x) - ROOM.width / 2 - gap,
      Math.max(from.x, to.x) + ROOM.width / 2 + gap,
    ]
    // The side away from the hubs' lane first, which is the outside of a section.
    const ys = [
      Math.min(from.y, to.y) - ROOM.height / 2 - gap,
      Math.max(from.y, to.y) + ROOM.height / 2 + gap,
    ].sort((a, b) => Math.abs(b) - Math.abs(a))
    return [
      ...xs.map((x) => [from, { x, y: from.y }, { x, y: to.y }, to]),
      ...ys.map((y) => [from, { x: from.x, y }, { x: to.x, y }, to]),
    ]
  })
  return prefersCorners ? [...corners, straight, ...detours] : [straight, ...corners, ...detours]
}

function trimmed(points: Point[], from: Point, to: Point): Point[] {
  const edgeOf = (centre: Point, next: Point, room: Point): Point =>
    along(centre, next, clip(centre, next, boxOf(room)).leaves)
  const start = edgeOf(points[0] ?? from, points[1] ?? to, from)
  const end = edgeOf(points.at(-1) ?? to, points.at(-2) ?? from, to)
  return [start, ...points.slice(1, -1), end]
}

/** On the last stretch after a corner, since ways from a hub share their first. */
function markOf(points: Point[]): Path['mark'] {
  const segments = segmentsOf(points)
  const [from, to] = segments[Math.floor(segments.length / 2)] ?? [
    { x: 0, y: 0 },
    { x: 0, y: 0 },
  ]
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI
  return { ...along(from, to, 0.5), angle }
}

/** No path between two rooms leaves this box. */
export function reachOf(from: Point, to: Point): Box {
  return {
    x: Math.min(from.x, to.x) - ROOM.height,
    y: Math.min(from.y, to.y) - ROOM.height,
    width: Math.abs(from.x - to.x) + ROOM.width + 2 * ROOM.height,
    height: Math.abs(from.y - to.y) + ROOM.height + 2 * ROOM.height,
  }
}

/** The simplest path that passes through no other room, or else through the fewest. */
export function pathBetween(
  from: Point,
  to: Point,
  rooms: readonly Point[],
  prefersCorners = false,
): Path {
  const reach = reachOf(from, to)
  const boxes = rooms
    .filter((room) => touches(room, reach) && room !== from && room !== to)
    .map(({ x, y }) => ({
      x: x - CLEARANCE,
      y: y - CLEARANCE,
      width: ROOM.width + 2 * CLEARANCE,
      height: ROOM.height + 2 * CLEARANCE,
    }))

  let best = { points: [centreOf(from), centreOf(to)], crossed: Infinity }
  for (const points of candidates(centreOf(from), centreOf(to), prefersCorners)) {
    const crossed = crossings(points, boxes)
    if (crossed < best.crossed) best = { points, crossed }
    if (crossed === 0) break
  }
  const points = trimmed(best.points, from, to)
  return { points, mark: markOf(points) }
}
