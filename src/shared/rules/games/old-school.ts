import type { ClassRules } from '../characters/class-rules'
import {
  attacksARound,
  criticalOf,
  damageOf,
  protectionOf,
  rowOf,
  slotsFrom,
  sumOf,
  USUAL_SCORE,
  weaponsOf,
  type Figure,
  type Figures,
  type Makeup,
  type Settle,
} from '../characters/figures'
import { loadByWeight } from '../inventory/load'
import { fiveCoins, GOLD, GOLD_SILVER_COPPER } from './coins'
import type { Game } from './game'
import { byScore, MODIFIERS, NORMAL_HUMAN } from './old-school-abilities'
import { oldSchoolFighting } from './old-school-fighting'
import { oldSchoolMonsters, SAVES } from './old-school-monsters'

const ABILITIES = ['STR', 'INT', 'WIS', 'DEX', 'CON', 'CHA']
const COIN_WEIGHT = 100

const SMALL_MODIFIERS = [-2, -1, -1, 0, 1, 1, 2]
const XP_PERCENTS = [-20, -20, -10, 0, 5, 10, 10]
const OPEN_DOORS = [1, 1, 1, 2, 3, 4, 5]

function xpPercentOf(
  { keyAbilities, xpBonuses }: ClassRules,
  abilities: Makeup['abilities'],
): number {
  if (keyAbilities.length === 1) return byScore(abilities[keyAbilities[0] ?? ''], XP_PERCENTS)
  const earned = xpBonuses.filter(({ needs }) =>
    Object.entries(needs).every(([ability, score]) => (abilities[ability] ?? USUAL_SCORE) >= score),
  )
  return Math.max(0, ...earned.map(({ percent }) => percent))
}

function ownSkillsOf({ abilities, classes }: Makeup, settle: Settle): Figure[] {
  const skill = (label: string, value: number, how: string, style: Figure['style'] = 'inSix') =>
    settle({ key: `own.${label}`, label, value, how, style })
  const talents = classes.flatMap((taken) =>
    taken.rules.talentNames.map((name, index) =>
      skill(name, rowOf(taken)?.talents[index] ?? 0, 'by level', 'percent'),
    ),
  )
  return [
    skill('Open doors', byScore(abilities.STR, OPEN_DOORS), 'by STR'),
    ...['Listen at doors', 'Find secret doors', 'Find room traps'].map((name) =>
      skill(name, 1, 'as anyone'),
    ),
    ...talents,
  ]
}

function figuresOf(makeup: Makeup, settle: Settle): Figures {
  const { abilities, classes, worn, descendsFrom } = makeup
  const bonus = (key: string, label: string, value: number, how: string): Figure =>
    settle({ key, label, value, how, style: 'bonus' })
  const modifiers = Object.fromEntries(
    ABILITIES.map((name) => [
      name,
      bonus(
        `modifier.${name}`,
        `${name} modifier`,
        byScore(abilities[name], MODIFIERS),
        `by ${name}`,
      ),
    ]),
  )
  const modifier = (name: string): [number, string] => [modifiers[name]?.value ?? 0, name]

  const rows = classes.flatMap((taken) => rowOf(taken) ?? [])
  const trained = rows.length > 0 ? rows : [NORMAL_HUMAN]
  const best = Math.max(...trained.map((row) => row.bonus))
  const attack = settle({
    key: 'attack',
    label: 'Attack',
    value: best,
    how: 'by class and level',
    style: 'bonus',
    descendsFrom,
  })
  const [first] = classes
  const xp = bonus(
    'xp',
    'XP bonus %',
    first ? xpPercentOf(first.rules, abilities) : 0,
    'by prime requisite',
  )

  return {
    modifiers,
    defence: settle({
      key: 'defence',
      label: 'AC',
      ...sumOf([10, ''], ...protectionOf(worn).parts, modifier('DEX')),
      descendsFrom,
    }),
    saves: SAVES.map((label, index) => {
      const value = Math.min(
        ...trained.map((row) => row.saves[index] ?? NORMAL_HUMAN.saves[index] ?? 20),
      )
      return settle({ key: `save.${label}`, label, value, how: 'd20, at or over' })
    }),
    others: [
      attack,
      bonus('initiative', 'Initiative', byScore(abilities.DEX, SMALL_MODIFIERS), 'by DEX'),
      bonus('reactions', 'Reactions', byScore(abilities.CHA, SMALL_MODIFIERS), 'by CHA'),
      xp,
      attacksARound(1, 'as anyone', settle),
    ],
    attacks: weaponsOf(worn).map((weapon) => {
      const { id, name, handling, bonus: magic } = weapon
      const isRanged = handling === 'ranged'
      const sum = sumOf([attack.value, 'attack'], modifier(isRanged ? 'DEX' : 'STR'), [
        magic,
        'magic',
      ])
      const toHit = bonus(`attack.${id}`, name, sum.value, sum.how)
      return {
        name,
        toHit,
        criticalFrom: criticalOf(weapon, settle),
        ...damageOf(weapon, weapon.damage || '1d6', settle, isRanged ? [0, ''] : modifier('STR'), [
          magic,
          'magic',
        ]),
      }
    }),
    slots: slotsFrom(rows.find((row) => row.slots.length > 0)?.slots ?? [], false, settle),
    ownSkills: ownSkillsOf(makeup, settle),
    secondaries: [],
    xpPercent: xp.value,
  }
}

export const oldSchool: Game = {
  name: 'Old-school',
  summary: 'B/X and its family',
  modulesAtFirst: {
    rituals: true,
    markets: true,
    skills: true,
    mapping: true,
    rites: true,
    dungeons: true,
  },
  decisiveAtFirst: 'off',
  roundSeconds: 10,
  schoolNames: {},

  coins: fiveCoins(5),
  priceCoins: GOLD_SILVER_COPPER,
  standardCoin: GOLD,
  coinWeight: COIN_WEIGHT,
  weightUnit: { symbol: 'cn', size: COIN_WEIGHT },
  load: {
    limits: [
      { label: 'Full speed, up to cn', usual: 400 },
      { label: 'Three quarters', usual: 600 },
      { label: 'Half', usual: 800 },
      { label: 'A quarter', usual: 1_600 },
    ],
    measure({ weight }, { speed, limits }) {
      const speeds = [4, 3, 2, 1].map((quarters) => Math.floor(((speed ?? 0) * quarters) / 4))
      return loadByWeight(
        weight,
        limits.map((coins) => coins * COIN_WEIGHT),
        speeds,
      )
    },
  },

  abilities: ABILITIES,
  defenceName: 'AC',
  abilityDice: '3d6',
  startingMoney: '3d6 x 10',
  livingCost: GOLD.worth,
  speed: 120,
  mountCapacity: 4_000 * COIN_WEIGHT,
  has: { severalClasses: false, descendingAc: true, memorisedSpells: true, xpForTreasure: true },
  classFields: {
    keyAbilities: 'Prime requisites',
    talentNames: 'Percent talents',
    bonus: 'Attack',
    fixedHp: 'Fixed hp',
    saves: 'Saves: D W P B S',
  },
  hitPointsAt: (level, rules, abilities, face) =>
    rowOf({ rules, level })?.fixedHp ?? Math.max(1, face + byScore(abilities.CON, MODIFIERS)),
  figuresOf,
  monsters: oldSchoolMonsters,
  fighting: oldSchoolFighting,
  exploring: {
    lanternTurns: 24,
    restsEvery: 6,
    skills: {
      search: 'own.Find secret doors',
      listen: 'own.Listen at doors',
      force: 'own.Open doors',
    },
    basicMonsters: [
      ['Bandit', 'Beetle, Fire', 'Goblin', 'Kobold', 'Orc', 'Rat, Giant', 'Skeleton', 'Zombie'],
      [
        'Ape, White',
        'Bear, Black',
        'Beetle, Tiger',
        'Boar',
        'Bugbear',
        'Gnoll',
        'Ogre',
        'Troglodyte',
      ],
      [
        'Bear, Cave',
        'Gargoyle',
        'Giant, Hill',
        'Hellhound',
        'Minotaur',
        'Owl Bear',
        'Tiger',
        'Troll',
      ],
    ],
    hoard: 100,
  },
  resting: {
    shortRest: '10 minutes',
    longRest: '8 hours',
    healsOnTheRoad: false,
    canRecover: (hp) => hp > 0,
    daysToRestoreAbilities: 7,
    isLongRestOnceADay: true,
    hitDice: 'none',
    hitDieBonus: (abilities) => byScore(abilities.CON, MODIFIERS),
    hitDiceANight: () => 0,
    afterShortRest: (hp) => hp,
    afterLongRest: (hp) => hp,
    afterDay: (hp, maxHp, dice) => Math.min(maxHp, hp + dice(3)),
  },
}
