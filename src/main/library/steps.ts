import { randomUUID } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { validate } from '@shared/campaign/core/validation'
import type { Change } from '@shared/library/contract'
import { entrySchema, type Entry, type EntryType } from '@shared/library/entry'
import { ENTRY_TYPES } from '@shared/library/entry-types'
import { GAMES, type GameId } from '@shared/rules/games/games'
import { copyNameOf } from '@shared/rules/limits'
import { refuse } from '@shared/rules/refusal'
import { shorten } from '@shared/rules/wording'
import type { Override } from './own-file'
import { updatedFacts } from './updating'

export interface Step {
  name: string
  /** The entry to show afterwards. */
  id: string
  /** Sets each id's override, or with none, takes it away. */
  overrides: Map<string, Override | undefined>
  visit?: string
}

/** Two spells of one name are told apart by their levels and lists. */
export interface Named {
  type: EntryType
  facts: { name: string; level?: number; lists?: string[] }
}

interface Entries {
  entry(id: string): Entry | undefined
  original(id: string): Entry | undefined
  ownFinder(game: GameId): (entry: Named) => string | undefined
}

type Edit = Exclude<Change, { verb: 'turn' }>

function step(verb: string, entry: Entry, override?: Override): Step {
  const name = `${verb} ${shorten(entry.facts.name)}`
  return { name, id: entry.id, overrides: new Map([[entry.id, override]]) }
}

function adding(draft: object): Step {
  const entry = validate(entrySchema, { ...draft, id: randomUUID(), pack: 'own' })
  return step('Add', entry, entry)
}

/** The GM's own entries of the same name are updated. Built-in ones never are. */
function importing(change: Extract<Edit, { verb: 'import' }>, entries: Entries): Step {
  const findOwn = entries.ownFinder(change.game)
  const overrides: Step['overrides'] = new Map()
  for (const draft of change.entries) {
    const entry = validate(entrySchema, {
      ...draft,
      id: randomUUID(),
      pack: 'own',
      game: change.game,
    })
    const earlier = entries.entry(findOwn(entry) ?? '')
    const next =
      earlier && !overrides.has(earlier.id)
        ? validate(entrySchema, { ...earlier, facts: updatedFacts(earlier, draft.facts) })
        : entry
    overrides.set(next.id, next)
  }
  const [id = refuse('There is nothing to import.')] = overrides.keys()
  return { name: change.step, id, overrides }
}

/** What a change comes to. Nothing is altered here. */
export function stepOf(change: Edit, entries: Entries): Step {
  if (change.verb === 'import') return importing(change, entries)
  if (change.verb === 'add') {
    const { type, game, name } = change
    return adding({ type, game, facts: { ...ENTRY_TYPES[type].atFirst(GAMES[game]), name } })
  }

  const entry = entries.entry(change.id) ?? refuse('That is no longer in the Library.')
  const original = entries.original(change.id)
  switch (change.verb) {
    case 'edit': {
      const facts = { ...entry.facts, ...change.fields }
      const edited = validate(entrySchema, { ...entry, facts })
      return step('Edit', entry, isDeepStrictEqual(edited, original) ? undefined : edited)
    }
    case 'move':
      if (original) refuse('A built-in entry stays with its game. Duplicate it first.')
      return step('Move', entry, { ...entry, game: change.game })
    case 'duplicate': {
      const name = copyNameOf(entry.facts.name)
      return adding({ ...entry, facts: { ...entry.facts, name } })
    }
    case 'delete':
      return step('Delete', entry, original && 'deleted')
    case 'reset':
      return step('Reset', original ?? refuse('Only a built-in entry can be reset.'))
  }
}
