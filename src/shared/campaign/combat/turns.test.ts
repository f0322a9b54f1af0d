import fc from 'fast-check'
import { expect, test } from 'vitest'
import { attempt } from '../../rules/refusal'
import { playersOrderOf } from '../../sheets/players/order'
import { fighting } from './fighting.fixture'

const named = (...names) => names.map((name) => ({ name, hp: 9 }))

function three(rules) {
  const gm = fighting('5e', rules)
  gm.start(...named('Scout', 'Priest', 'Ghoul'))
  gm.roll({ Scout: 17, Priest: 12, Ghoul: 4 })
  return gm
}

test('a tie stays as the GM ordered it', () => {
  const gm = fighting('5e')
  gm.start(...named('Archer', 'Witch'))
  gm.roll({ Archer: 12, Witch: 11 })
  gm.roll({ Archer: 11 })
  gm.send('moveInOrder', { id: gm.id('Witch'), by: -1 })
  gm.add(...named('Ogre'))
  gm.roll({ Ogre: 15 })
  gm.next(3)
  expect(gm.order()).toEqual(['Ogre', 'Witch', 'Archer'])
})

test('removing the last on its own turn starts the next round', () => {
  const gm = three()
  gm.next(5)
  expect(gm.turn()).toEqual([2, 'Ghoul'])
  gm.send('leaveFight', { ids: [gm.id('Ghoul')] })
  expect(gm.turn()).toEqual([3, 'Scout'])
  expect(gm.elapsed()).toBe(12)
})

test('a round with new initiative starts on its winner', () => {
  const gm = three({ eachRound: true })
  gm.next(3)
  expect(gm.turn()).toEqual([2, gm.order()[0]])
  gm.roll({ Scout: 2, Priest: 3, Ghoul: 5 })
  const turns = [0, 1, 1].map((times) => (gm.next(times), gm.turn()))
  expect(turns).toEqual([
    [2, 'Ghoul'],
    [2, 'Priest'],
    [2, 'Scout'],
  ])
})

test('numbers are not used again', () => {
  const gm = fighting('5e')
  gm.start({ name: 'Stirge', hp: 5, number: '3' })
  gm.hurt('Stirge 2', 2)
  gm.send('leaveFight', { ids: [gm.id('Stirge 1')] })
  gm.add({ name: 'Stirge', hp: 5 })
  expect(
    gm
      .order()
      .sort()
      .map((name) => [name, gm.who(name).hp]),
  ).toEqual([
    ['Stirge 2', 3],
    ['Stirge 3', 5],
    ['Stirge 4', 5],
  ])
  const shown = playersOrderOf(gm.campaign, gm.fight()).entrants.map(({ name }) => name)
  expect(shown.sort()).toEqual(['Stirge 2', 'Stirge 3', 'Stirge 4'])
})

test('one who delays steps in when ready, or else goes last', () => {
  const gm = three()
  gm.send('delayTurn', {})
  gm.next(2)
  expect(gm.turn()).toEqual([1, 'Scout'])
  gm.next()
  gm.send('delayTurn', {})
  gm.next()
  gm.send('actNow', { id: gm.id('Scout') })
  gm.next()
  expect(gm.turn()).toEqual([2, 'Ghoul'])
})

test('the surprised lose the first round, and the fallen every round', () => {
  const gm = three()
  gm.send('setSurprise', { ids: [gm.id('Scout')] })
  gm.hurt('Ghoul', 9)
  const turns = [0, 1, 1, 1].map((times) => (gm.next(times), gm.turn()))
  expect(turns).toEqual([
    [1, 'Priest'],
    [2, 'Scout'],
    [2, 'Priest'],
    [3, 'Scout'],
  ])
})

test('by sides, players act in any order, and an absent one is left out', () => {
  const gm = fighting('old-school')
  for (const name of ['Ana', 'Bo', 'Cy']) gm.hero(name, 'fighter')
  gm.hero('Dee', 'fighter', 1, { absent: true })
  gm.start({ name: 'Orc', hp: 99, number: '2' })
  gm.roll({ Ana: 5, 'Orc 1': 2 })
  expect(gm.order()).toEqual(['Ana', 'Bo', 'Cy', 'Orc 1', 'Orc 2'])

  gm.attack('Cy', 0, ['Orc 1'])
  gm.attack('Ana', 0, ['Orc 1'])
  gm.next()
  expect(gm.turn()).toEqual([1, 'Bo'])
  gm.next()
  gm.send('nextSide', {})
  expect([gm.fight().round, gm.elapsed()]).toEqual([2, 10])
})

const MOVES = {
  next: (gm) => gm.next(),
  delay: (gm) => gm.send('delayTurn', {}),
  add: (gm) => gm.add({ name: 'Rat', hp: 1 }),
  remove: (gm, id) => gm.send('leaveFight', { ids: [id] }),
  stepIn: (gm, id) => gm.campaign.apply(gm.dare('actNow', { id }).changes),
  reorder: (gm, id, n) => gm.send('setInitiative', { rolls: [{ id, initiative: n }] }),
  nudge: (gm, id, n) => gm.send('moveInOrder', { id, by: n % 2 ? 1 : -1 }),
}

test('no run of adding, removing and delaying skips or repeats a turn', () => {
  const move = fc.tuple(fc.constantFrom('next', 'next', ...Object.keys(MOVES)), fc.nat(20))
  fc.assert(
    fc.property(
      fc.boolean(),
      fc.boolean(),
      fc.array(move, { minLength: 30, maxLength: 60 }),
      (bySides, eachRound, moves) => {
        const gm = three({ bySides, eachRound })
        const ids = () => gm.fight().order.map(({ id }) => id)
        let owed = ids()
        let finished = []

        for (const [name, n] of moves) {
          const { round, turnId } = gm.fight()
          if (name === 'remove' && ids().length === 1) continue
          if (!attempt(() => MOVES[name](gm, ids()[n % ids().length], n)).ok) continue
          if (name === 'next') {
            expect(finished).not.toContain(turnId)
            finished.push(turnId)
          }
          expect(ids()).toContain(gm.fight().turnId)
          if (gm.fight().round === round) continue

          // Everyone who saw the round through had a turn in it.
          expect(gm.fight().round).toBe(round + 1)
          expect(finished).toEqual(expect.arrayContaining(owed.filter((id) => ids().includes(id))))
          owed = ids()
          finished = []
        }
      },
    ),
    { numRuns: 60 },
  )
})
