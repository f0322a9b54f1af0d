export interface Point {
  x: number
  y: number
}

export interface Box extends Point {
  width: number
  height: number
}

export const ROOM = { width: 130, height: 60 }
export const GRID = 10
/** Around a section's rooms, with its name along the top. */
const MARGIN = { side: 20, top: 30 }

export function snap(value: number): number {
  return Math.round(value / GRID) * GRID || 0
}

/** A room's position is its top left corner. */
export function boxOf({ x, y }: Point): Box {
  return { x, y, ...ROOM }
}

export function centreOf({ x, y }: Point): Point {
  return { x: x + ROOM.width / 2, y: y + ROOM.height / 2 }
}

export function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x))
  const y = Math.min(...boxes.map((box) => box.y))
  const right = Math.max(...boxes.map((box) => box.x + box.width))
  const bottom = Math.max(...boxes.map((box) => box.y + box.height))
  return { x, y, width: right - x, height: bottom - y }
}

export function sectionBoxOf(rooms: readonly Point[]): Box {
  const { x, y, width, height } = around(rooms.map(boxOf))
  const { side, top } = MARGIN
  return { x: x - side, y: y - top, width: width + 2 * side, height: height + top + side }
}

export function overlap(a: Box, b: Box, gap = 0): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  )
}

/** Whether a room overlaps a box. It makes no box of its own, since every way asks of every room. */
export function touches({ x, y }: Point, box: Box): boolean {
  return (
    x < box.x + box.width &&
    box.x < x + ROOM.width &&
    y < box.y + box.height &&
    box.y < y + ROOM.height
  )
}

const STRIDE = { x: ROOM.width + 30, y: ROOM.height + 30 }

/** The nearest place for a room that is clear of some boxes: below first, then right, left and above. */
export function freeSpotNear(start: Point, taken: readonly Box[]): Point {
  for (let ring = 0; ; ring++) {
    const steps = Array.from({ length: 2 * ring + 1 }, (_, index) => ring - index)
    const [spot] = steps
      .flatMap((down) => steps.map((across) => ({ across, down })))
      .filter(({ across, down }) => Math.max(Math.abs(across), Math.abs(down)) === ring)
      .sort((a, b) => Math.hypot(a.across, a.down) - Math.hypot(b.across, b.down))
      .map(({ across, down }) => ({ x: start.x + across * STRIDE.x, y: start.y + down * STRIDE.y }))
      .filter((point) => !taken.some((box) => overlap(boxOf(point), box, 2 * GRID)))
    if (spot) return spot
  }
}

/** The nearest of some rooms that lies mostly in one direction. */
export function nearestToward<Room extends Point>(
  from: Point,
  direction: Point,
  rooms: readonly Room[],
) {
  const costs = rooms.flatMap((room) => {
    const [dx, dy] = [room.x - from.x, room.y - from.y]
    const along = dx * direction.x + dy * direction.y
    const aside = Math.abs(dx * direction.y + dy * direction.x)
    return along > 0 ? { room, cost: along + 2 * aside } : []
  })
  return costs.sort((a, b) => a.cost - b.cost)[0]?.room
}
