import {
  damageOf,
  protectionOf,
  sumOf,
  USUAL_SCORE,
  weaponsOf,
  type Figures,
  type Makeup,
  type Settle,
} from '../characters/figures'
import { POUND } from '../inventory/gear-types'
import type { Load } from '../inventory/load'
import type { Game } from './game'
import { intoTheOddFighting } from './into-the-odd-fighting'
import { ABILITIES, intoTheOddMonsters } from './into-the-odd-monsters'
import { inFull } from './resting'

const SHILLING = { symbol: 's', name: 'shilling', worth: 100 }
const COINS = [
  { symbol: 'g', name: 'guilder', worth: 10_000 },
  SHILLING,
  { symbol: 'p', name: 'penny', worth: 1 },
]

function figuresOf({ abilities, worn }: Makeup, settle: Settle): Figures {
  const saves = ABILITIES.map((name) =>
    settle({
      key: `save.${name}`,
      label: `${name} save`,
      value: abilities[name] ?? USUAL_SCORE,
      how: 'd20, at or under',
      style: 'under',
    }),
  )
  const { parts } = protectionOf(worn)
  return {
    modifiers: {},
    defence: settle({
      key: 'defence',
      label: 'Armour',
      ...(parts.length > 0 ? sumOf(...parts) : { value: 0, how: 'none worn' }),
    }),
    saves,
    others: [],
    attacks: weaponsOf(worn).map((weapon) => ({
      name: weapon.name,
      ...damageOf(weapon, weapon.damage || '1d6', settle, [weapon.bonus, 'magic']),
    })),
    slots: [],
    ownSkills: saves,
    secondaries: [],
    xpPercent: 0,
  }
}

export const intoTheOdd: Game = {
  name: 'Into the Odd',
  summary: 'No rolls to hit',
  modulesAtFirst: {
    rituals: false,
    markets: false,
    skills: false,
    mapping: true,
    rites: true,
    dungeons: true,
  },
  decisiveAtFirst: 'off',
  roundSeconds: 10,
  schoolNames: {},

  coins: COINS,
  priceCoins: COINS,
  standardCoin: SHILLING,
  coinWeight: POUND / 50,
  weightUnit: { symbol: 'lb', size: POUND },
  load: {
    limits: [{ label: 'Most bulky items', usual: 2 }],
    measure({ bulky }, { limits }) {
      const load: Load = { unit: 'bulky', amount: bulky, marks: limits, speed: null }
      return limits.some((most) => bulky > most)
        ? { ...load, overloaded: 'counts as at 0 hp', leavesNoHp: true }
        : load
    },
  },

  abilities: ABILITIES,
  defenceName: 'Armour',
  abilityDice: '3d6',
  startingMoney: '1d6',
  livingCost: 10,
  speed: null,
  mountCapacity: 400 * POUND,
  has: { severalClasses: false, descendingAc: false, memorisedSpells: true, xpForTreasure: false },
  classFields: {},
  hitPointsAt: (_level, _rules, _abilities, face) => face,
  figuresOf,
  monsters: intoTheOddMonsters,
  fighting: intoTheOddFighting,
  exploring: {
    lanternTurns: 24,
    restsEvery: 0,
    skills: { search: null, listen: null, force: 'save.STR' },
    basicMonsters: [
      [
        'Civilised Ghoul',
        'Damp Lodger',
        'Gaslight Heron',
        'Hour Louse',
        'Inside-Out Dog',
        'Moth Tailor',
        'Tooth Pigeon',
        'Understudy',
      ],
    ],
    hoard: 5,
  },
  resting: {
    shortRest: '10 minutes',
    longRest: '8 hours',
    healsOnTheRoad: true,
    canRecover: () => true,
    daysToRestoreAbilities: 7,
    isLongRestOnceADay: false,
    hitDice: 'none',
    hitDieBonus: () => 0,
    hitDiceANight: () => 0,
    afterShortRest: inFull,
    afterLongRest: inFull,
    afterDay: inFull,
  },
}
