import type { GameId } from '../../rules/games/games'
import { spellSchema, type SpellDraft } from '../../rules/magic/spell'
import { gather, type Candidate } from '../gather'
import type { Context, Reading } from '../reader'

export function gatherSpells(
  candidates: Candidate<SpellDraft>[],
  writtenFor: GameId,
  { game }: Context,
): Reading {
  const { drafts, skipped } = gather(
    candidates.map(({ where, read }) => ({ where, read: () => ({ draft: read() }) })),
    spellSchema,
  )
  if (writtenFor !== game && drafts.length > 0) {
    const reason = 'Written for another game. Levels, saves and damage are not converted.'
    skipped.push({ where: drafts.length === 1 ? (drafts[0]?.name ?? '') : 'every spell', reason })
  }
  return { drafts: { spells: drafts }, skipped }
}
