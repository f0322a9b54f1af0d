import { entrySchema, type Entry, type EntryType } from '@shared/library/entry'
import type { PackId } from '@shared/library/packs'
import { foldName } from '@shared/library/rows'
import type { GameId } from '@shared/rules/games/games'

interface Draft {
  name: string
  lists?: string[]
}

interface Pack {
  id: PackId
  game: GameId
  /** Imports on demand, so that a pack costs nothing until it is used. */
  load(): Promise<Partial<Record<EntryType, readonly Draft[]>>>
}

async function ofConcepts(game: GameId): Promise<Draft[]> {
  return (await import('../content/concept-monsters')).conceptMonstersOf(game)
}

const PACKS: Pack[] = [
  {
    id: 'old-school',
    game: 'old-school',
    load: async () => ({
      spell: (await import('../content/old-school-spells')).OLD_SCHOOL_SPELLS,
      gear: (await import('../content/old-school-gear')).OLD_SCHOOL_GEAR,
      monster: [
        ...(await import('../content/old-school-monsters')).OLD_SCHOOL_MONSTERS,
        ...(await ofConcepts('old-school')),
      ],
    }),
  },
  {
    id: 'srd',
    game: '5e',
    load: async () => (await import('./srd/converted')).SRD,
  },
  {
    id: 'tallow',
    game: '5e',
    load: async () => ({
      gear: (await import('../content/fifth-edition-gear')).FIFTH_EDITION_GEAR,
      monster: [
        ...(await import('../content/fifth-edition-monsters')).FIFTH_EDITION_MONSTERS,
        ...(await ofConcepts('5e')),
      ],
    }),
  },
  {
    id: 'odd',
    game: 'odd',
    load: async () => ({
      gear: (await import('../content/odd-gear')).ODD_GEAR,
      monster: [
        ...(await import('../content/odd-monsters')).ODD_MONSTERS,
        ...(await ofConcepts('odd')),
      ],
    }),
  },
]

/** The GM's edits hang on this. Two classes can each have their own spell of one name. */
function idOf(pack: Pack, type: string, { name, lists = [] }: Draft): string {
  const soleList = lists.length === 1 ? lists : []
  return foldName([pack.id, type, name, ...soleList].join(' ')).replaceAll(' ', '-')
}

async function entriesOf(pack: Pack): Promise<Entry[]> {
  const { id, game } = pack
  return Object.entries(await pack.load()).flatMap(([type, drafts]) =>
    drafts.map((facts) =>
      entrySchema.parse({ id: idOf(pack, type, facts), pack: id, game, type, facts }),
    ),
  )
}

/** As shipped, without the GM's changes. */
export async function builtInEntries(game: GameId): Promise<Entry[]> {
  const packs = PACKS.filter((pack) => pack.game === game)
  return (await Promise.all(packs.map(entriesOf))).flat()
}
