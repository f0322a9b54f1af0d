import type { z } from 'zod'
import { validate } from '../../campaign/core/validation'
import { monsterSchema } from '../../rules/combat/monster'
import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { GAMES, type GameId } from '../../rules/games/games'
import { attempt } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import type { Context, Reading, Skipped } from '../reader'
import { converted, CONVERTING, hitDiceIn } from './conversion'
import { doubtsAboutAttacks } from './doubts'
import type { Found } from './found'
import { namesApart } from '../namesakes'

/** One thing in a file. Reading it may refuse, which spoils none of the others. */
export interface Candidate<Read> {
  where: string
  read(): Read
}

/** Checks each draft, and numbers namesakes. */
export function gather<Draft extends { name: string }>(
  candidates: Candidate<{ draft: unknown; remarks?: string[] }>[],
  schema: z.ZodType<Draft>,
) {
  const drafts: Draft[] = []
  const skipped: Skipped[] = []
  const nameFor = namesApart()

  for (const { where, read } of candidates) {
    const tell = (reason: string) => skipped.push({ where: shorten(where, 80), reason })
    const reading = attempt(() => {
      const { draft, remarks = [] } = read()
      return { draft: validate(schema, draft), remarks }
    })
    if (!reading.ok) {
      tell(`Left out. ${reading.problem}`)
      continue
    }
    const { draft, remarks } = reading.value
    remarks.forEach(tell)
    const name = nameFor(draft.name)
    if (name !== draft.name) tell(`Another has that name, so this one is “${name}”.`)
    drafts.push({ ...draft, name })
  }
  return { drafts, skipped }
}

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
