import { writeWeight } from '../rules/games/amounts'
import { writePrice } from '../rules/games/coins'
import type { Game } from '../rules/games/game'
import { effectOf } from '../rules/magic/guess'
import { capitalise, joinDetails, writeNumber } from '../rules/wording'
import type { EntryType, FactsOf } from './entry'

export const FACET_NAMES = {
  level: { label: 'Level', any: 'Any level' },
  school: { label: 'School', any: 'Any school' },
  list: { label: 'Class list', any: 'Any class' },
  save: { label: 'Save', any: 'Any save' },
  gearType: { label: 'Type of gear', any: 'Any type' },
  rank: { label: 'Hit dice or challenge', any: 'Any strength' },
}

/** Something that entries can be filtered by. */
export type Facet = keyof typeof FACET_NAMES

export interface TypeRules<Type extends EntryType> {
  noun: string
  heading: string
  /** What a new one needs besides its name. */
  atFirst(game: Game): Partial<FactsOf<Type>>
  facets: Facet[]
  facetsOf(facts: FactsOf<Type>, game: Game): Partial<Record<Facet, string[]>>
  /** The few words beside its name in a list. */
  briefOf(facts: FactsOf<Type>, game: Game): string
}

/** Short, because a search looks in them too. */
const SAVE_FACETS = {
  none: 'No save',
  negates: 'Negates',
  halves: 'Halves',
  incidental: 'Incidental',
}

export function writeSpellLevel(level: number): string {
  return level === 0 ? 'Cantrip' : `Level ${level}`
}

/** All that differs between types of entry, apart from their schemas and their looks. */
export const ENTRY_TYPES: { [Type in EntryType]: TypeRules<Type> } = {
  spell: {
    noun: 'spell',
    heading: 'Spells',
    atFirst: () => ({ level: 1 }),
    facets: ['level', 'school', 'list', 'save'],
    facetsOf: (spell, { monsters }) => ({
      level: [writeSpellLevel(spell.level)],
      school: spell.schools.map(capitalise),
      list: spell.lists.map(capitalise),
      save: [SAVE_FACETS[effectOf(spell, monsters.savesAgainst).save]],
    }),
    briefOf({ level, schools, lists }) {
      // Tells the cleric's Light from the magic-user's.
      const soleList = lists.length === 1 ? lists : []
      return [writeSpellLevel(level), ...soleList, ...schools].map(capitalise).join(' · ')
    },
  },
  gear: {
    noun: 'gear',
    heading: 'Gear',
    atFirst: () => ({}),
    facets: ['gearType'],
    facetsOf: ({ type }) => ({ gearType: [capitalise(type)] }),
    briefOf({ type, cost, bundle, weight, bulky }, game) {
      const quantity = bundle > 1 ? ` for ${writeNumber(bundle)}` : ''
      return (
        joinDetails(
          cost > 0 && writePrice(game, cost) + quantity,
          weight > 0 && writeWeight(game, weight * bundle),
          bulky && 'bulky',
        ) || capitalise(type)
      )
    },
  },
  monster: {
    noun: 'monster',
    heading: 'Monsters',
    atFirst: ({ monsters }) => ({ defence: monsters.unarmoured }),
    facets: ['rank'],
    facetsOf: (monster, game) => ({ rank: [game.monsters.rankOf(monster)].filter(Boolean) }),
    briefOf(monster, { monsters, defenceName }) {
      return joinDetails(
        // Without hit dice or a challenge, the rank only says the hit points again.
        (monster.hitDice || monster.challenge) && monsters.rankOf(monster),
        `${writeNumber(monster.hp)} hp`,
        monster.defence > 0 && `${defenceName} ${monster.defence}`,
      )
    },
  },
}

export const ENTRY_TYPE_IDS = Object.keys(ENTRY_TYPES) as EntryType[]
