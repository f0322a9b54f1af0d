import { validate } from '../../campaign/core/validation'
import { dungeons } from '../../campaign/importing/dungeons'
import type { Point } from '../../rules/dungeons/geometry'
import { numberer } from '../../rules/dungeons/order'
import { MOST_ROOMS, WAY_TYPES, type WayType } from '../../rules/dungeons/terms'
import { asName } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { compareNames, shorten, writeNumber } from '../../rules/wording'
import type { Reading, Skipped } from '../reader'
import type { Floor, Mark } from './floor'
import { networkOf, type Area, type Passage } from './network'
import { spread } from './spreading'

const EASIEST_FIRST: WayType[] = ['open', 'stairs', 'door', 'locked', 'secret']
const LONGEST_NOTE = 200

/** The area's own square that is nearest to its middle. */
function middleOf({ squares }: Area): Point {
  const mean = (axis: 'x' | 'y'): number =>
    squares.reduce((sum, square) => sum + square[axis], 0) / squares.length
  const [x, y] = [mean('x'), mean('y')]
  const distance = (square: Point): number => Math.hypot(square.x - x, square.y - y)
  return squares.reduce((best, square) => (distance(square) < distance(best) ? square : best))
}

function nameOf({ chamber, squares, marks, passages }: Area): string {
  if (chamber) return chamber.name
  if (squares.length > 1) return 'Open ground'
  const place = marks.find((mark) => mark.place)?.place
  return place ?? (passages.size > 2 ? 'Junction' : passages.size === 2 ? 'Corridor' : 'Dead end')
}

const textsOf = (marks: Mark[]): string[] => [...new Set(marks.map(({ text }) => text))]

/** A passage is as hard as its hardest door. */
function hardnessOf({ marks }: Passage): number {
  return marks.reduce((most, { door = 'open' }) => Math.max(most, EASIEST_FIRST.indexOf(door)), 0)
}

/** Two rooms have one way between them, so the easiest passage is it, and tells of the rest. */
function wayOf(passages: Passage[]): { type: WayType; note: string } {
  const [easiest, ...others] = passages
    .toSorted((a, b) => hardnessOf(a) - hardnessOf(b))
    .map((passage) => {
      const type = EASIEST_FIRST[hardnessOf(passage)] ?? 'open'
      const texts = textsOf(passage.marks).filter((text) => text !== WAY_TYPES[type])
      return { type, note: texts.join('; ') }
    })
  const also = others.map(({ type, note }) =>
    [`another way (${WAY_TYPES[type].toLowerCase()})`, note].filter(Boolean).join(': '),
  )
  return {
    type: easiest?.type ?? 'open',
    note: [easiest?.note, ...also].filter(Boolean).join('; '),
  }
}

/** The generator's numbered rooms, then its other rooms, then the places in its corridors. */
function inKeyOrder(areas: Area[]): Area[] {
  const rank = ({ chamber }: Area): number => (chamber ? (chamber.number ? 0 : 1) : 2)
  return areas.toSorted(
    (a, b) => rank(a) - rank(b) || compareNames(a.chamber?.number ?? '', b.chamber?.number ?? ''),
  )
}

function roomsOf(areas: Area[]) {
  const places = spread(areas.map(middleOf))
  const unused = new Set(areas.map(({ chamber }) => chamber?.number ?? ''))
  unused.delete('')
  const nextNumber = numberer(unused)
  return areas.map((area, index) => {
    const { number = '', paragraphs = [], treasure = [] } = area.chamber ?? {}
    return {
      ...places[index],
      number: unused.delete(number) ? number : nextNumber(false),
      name: nameOf(area),
      text: [...paragraphs, ...textsOf(area.marks)].filter(Boolean).join('\n\n'),
      treasure: treasure.join('\n'),
      isEntrance: area.marks.some(({ isEntrance }) => isEntrance),
    }
  })
}

function waysOf(areas: Area[]) {
  const places = new Map(areas.map((area, index) => [area, index]))
  return areas.flatMap((area, from) => {
    const byEnd = Map.groupBy(
      area.passages,
      ({ ends }) => places.get(ends[0] === area ? ends[1] : ends[0]) ?? from,
    )
    return [...byEnd].flatMap(([to, passages]) =>
      to > from ? { from, to, ...wayOf(passages) } : [],
    )
  })
}

export function draftDungeon(
  floor: Floor,
  about: { name: string; notes: string; wandering?: string },
  skipped: Skipped[],
): Reading {
  const network = networkOf(floor)
  const areas = inKeyOrder(network.areas)
  if (areas.length > MOST_ROOMS) {
    refuse(`A dungeon is limited to ${writeNumber(MOST_ROOMS)} rooms, counting its junctions.`)
  }
  const rooms = roomsOf(areas)
  const first = rooms[0] ?? refuse('That map has no rooms.')

  const ways = waysOf(areas)
  for (const way of ways.filter(({ note }) => note.length > LONGEST_NOTE)) {
    const [from = first, to = first] = [rooms[way.from], rooms[way.to]]
    from.text = `${from.text}\n\nThe way to ${to.number}: ${way.note}`.trim()
    const pointer = ` (see room ${from.number})`
    way.note = shorten(way.note, LONGEST_NOTE - pointer.length) + pointer
  }

  if (network.hasDeadEnds) {
    skipped.push({ where: 'Dead ends', reason: 'Those with nothing in them are not drawn.' })
  }
  if (!rooms.some(({ isEntrance }) => isEntrance)) {
    first.isEntrance = true
    const reason = `The map has none, so room ${first.number} is marked as the entrance.`
    skipped.push({ where: 'The entrance', reason })
  }
  const name = asName(about.name || 'Imported dungeon')
  const draft = validate(dungeons.schema, { ...about, name, rooms, ways })
  return { drafts: { dungeons: [draft] }, skipped }
}
