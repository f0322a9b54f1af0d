import { expect, test } from 'vitest'
import { diceFor } from '../dice/source'
import { fighter, tableFor } from './fighters.fixture'
import { forecast, writeVerdict } from './forecast'

const FIGHTS = 20_000
/** Four standard errors of an even chance. */
const TOLERANCE = 4 * Math.sqrt(0.25 / FIGHTS)

const HERO = { hp: 14, defence: 14, toHit: 5, sides: 8, bonus: 2 }
const ORC = { hp: 15, defence: 13, toHit: 4, sides: 6, bonus: 3 }
const upTo = (most) => Array.from({ length: most }, (_, index) => index + 1)

/** Every [chance, hit points left] of one 5e attack, written out from the rules. */
function outcomesOf({ toHit, sides, bonus }, { defence }, hp, isDecisive) {
  return upTo(20).flatMap((face) => {
    const hits = face + toHit >= defence
    const glanced = Math.max(1, hp - 1 - bonus)
    if (face === 1) return [[1 / 20, hp]]
    if (isDecisive && face === 20) return [[1 / 20, glanced - sides - bonus]]
    if (isDecisive) return [[1 / 20, hits ? hp - sides - bonus : glanced]]
    if (face === 20)
      return upTo(sides).flatMap((a) =>
        upTo(sides).map((b) => [1 / 20 / sides ** 2, hp - a - b - bonus]),
      )
    return hits ? upTo(sides).map((a) => [1 / 20 / sides, hp - a - bonus]) : [[1 / 20, hp]]
  })
}

/** The chance that the attacker's nth attack is the one that fells the other. */
function fellingChances(attacker, target, isDecisive) {
  let standing = new Map([[target.hp, 1]])
  return upTo(60).map(() => {
    const next = new Map()
    let felled = 0
    for (const [hp, chance] of standing) {
      for (const [share, left] of outcomesOf(attacker, target, hp, isDecisive)) {
        if (left <= 0) felled += chance * share
        else next.set(left, (next.get(left) ?? 0) + chance * share)
      }
    }
    standing = next
    return felled
  })
}

function exactDuel(isDecisive) {
  // The party wins a tie of two d20.
  const heroFirst = 210 / 400
  const odds = { falls: 0, endedIn: Array(60).fill(0) }
  fellingChances(HERO, ORC, isDecisive).forEach((heroChance, heroRound) => {
    fellingChances(ORC, HERO, isDecisive).forEach((orcChance, orcRound) => {
      const chance = heroChance * orcChance
      odds.endedIn[Math.min(heroRound, orcRound)] += chance
      if (orcRound <= heroRound)
        odds.falls += orcRound < heroRound ? chance : chance * (1 - heroFirst)
    })
  })
  return odds
}

function run(game, decisive, ...troops) {
  const table = { ...tableFor(game, decisive), dice: diceFor('forecast', decisive) }
  const whole = troops.map((troop) => ({ number: '1', hitDice: '', ...troop }))
  return forecast(table, whole, table.rules.initiative, FIGHTS)
}

function duellist({ hp, defence, toHit, sides, bonus }, side) {
  const attacks = [{ name: 'Blade', toHit, damage: `1d${sides}+${bonus}` }]
  return { fighter: fighter('5e', { hp, defence, attacks, side, isCharacter: side === 'party' }) }
}

test.each(['off', 'full'])('a duel agrees with its exact odds, Decisive Combat %s', (decisive) => {
  const exact = exactDuel(decisive === 'full')
  const result = run('5e', decisive, duellist(HERO, 'party'), duellist(ORC, 'foes'))
  expect(exact.falls).toBeGreaterThan(0.2)
  expect(Math.abs(result.partyFalls / FIGHTS - exact.falls)).toBeLessThan(TOLERANCE)
  expect(result.someoneDrops).toBe(result.partyFalls)
  result.endedIn.forEach((count, round) => {
    expect(Math.abs(count / FIGHTS - exact.endedIn[round])).toBeLessThan(TOLERANCE)
  })
})

test('those who cannot hurt each other are a stalemate', () => {
  const ghost = (side) => ({ fighter: fighter('odd', { side }) })
  expect(run('odd', 'off', ghost('party'), ghost('foes'))).toMatchObject({ stalemates: FIGHTS })
})

test('a gaze that petrifies half the time ends half of the fights in their first round', () => {
  const gaze = { name: 'Gaze', save: { against: 'Paralysis' }, inflicts: 'petrified' }
  const victim = fighter('old-school', { side: 'party', saves: { Paralysis: 11 } })
  const result = run(
    'old-school',
    'off',
    { fighter: victim },
    { fighter: fighter('old-school', { attacks: [gaze] }) },
  )
  expect(Math.abs(result.endedIn[0] / FIGHTS - 0.5)).toBeLessThan(TOLERANCE)
})

test.each([
  [10, 0, 'Probably no one drops'],
  [11, 0, 'Someone may drop'],
  [51, 50, 'Someone will probably drop'],
  [90, 51, 'The whole party will probably fall'],
])('in 100 fights, %d with a loss and %d lost read "%s"', (someoneDrops, partyFalls, verdict) => {
  expect(writeVerdict({ fights: 100, someoneDrops, partyFalls })).toBe(verdict)
})
