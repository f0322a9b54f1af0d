import { validate } from '../../campaign/core/validation'
import { monsterSchema } from '../../rules/combat/monster'
import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { GAMES, type GameId } from '../../rules/games/games'
import { shorten } from '../../rules/wording'
import { gather, type Candidate } from '../gather'
import type { Context, Reading } from '../reader'
import { converted, CONVERTING, hitDiceIn } from './conversion'
import { doubtsAboutAttacks } from './doubts'
import type { Found } from './found'

function withXp(found: Found, game: GameId): Found {
  const { xpByHitDice } = CONVERTING[game]
  if (found.draft.xp !== undefined || !xpByHitDice) return found
  const usual = found.usualXp ?? xpByHitDice(hitDiceIn(validate(monsterSchema, found.draft)))
  return { ...found, draft: { ...found.draft, xp: Math.min(usual, MONSTER_RANGES.xp.max) } }
}

export function gatherMonsters(candidates: Candidate<Found>[], { game }: Context): Reading {
  const worthless: string[] = []
  const inGame = candidates.map(({ where, read }) => ({
    where,
    read() {
      const found = withXp(read(), game)
      found.remarks.push(...doubtsAboutAttacks(found))
      if (found.draft.xp === undefined) worthless.push(where)
      return converted(found, game)
    },
  }))
  const { drafts, skipped } = gather(inGame, monsterSchema)
  if (worthless.length > 0 && !GAMES[game].monsters.lacks.includes('xp')) {
    const reason = 'A monster with no XP or challenge rating is worth 0 XP.'
    skipped.push({ where: shorten(worthless.join(', '), 80), reason })
  }
  return { drafts: { monsters: drafts }, skipped }
}
