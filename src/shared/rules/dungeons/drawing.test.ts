import fc from 'fast-check'
import { expect, test } from 'vitest'
import { draw } from './drawing'

const roomAt = ([x, y], index) => ({ id: `r${index}`, x, y, level: 1, tone: 'plain' })
const place = fc.tuple(fc.integer({ min: 0, max: 1_200 }), fc.integer({ min: 0, max: 600 }))
const places = fc.array(place, { minLength: 12, maxLength: 12 })
const WAYS = Array.from({ length: 11 }, (_, index) => ({
  id: `w${index}`,
  fromId: `r${index}`,
  toId: `r${index + 1}`,
  type: 'open',
}))
const chartOf = (rooms) => ({ rooms, ways: WAYS, sections: [] })

test('a map that is drawn again after a move and a deletion is as if drawn afresh', () => {
  fc.assert(
    fc.property(places, place, fc.nat(11), fc.nat(11), (all, to, moved, deleted) => {
      const before = all.map(roomAt)
      const after = before.with(moved, roomAt(to, moved)).toSpliced(deleted, 1)
      expect(draw(chartOf(after), 1, draw(chartOf(before), 1))).toEqual(draw(chartOf(after), 1))
    }),
  )
})

test('every way that has a point in sight is drawn, and a far one is not', () => {
  const sight = { x: 0, y: 0, width: 300, height: 200 }
  const isInSight = ({ x, y }) => x >= 0 && x <= 300 && y >= 0 && y <= 200
  fc.assert(
    fc.property(places, (all) => {
      const chart = chartOf(all.map(roomAt))
      const seen = draw(chart, 1).ways.filter(({ points }) => points.some(isInSight))
      expect(draw(chart, 1, undefined, sight).ways).toEqual(expect.arrayContaining(seen))
    }),
  )
  const inLine = chartOf(
    [
      [0, 0],
      [1_000, 0],
      [2_000, 0],
    ].map(roomAt),
  )
  expect(draw(inLine, 1, undefined, sight).ways.map(({ id }) => id)).toEqual(['w0'])
})
