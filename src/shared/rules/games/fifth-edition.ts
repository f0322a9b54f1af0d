import {
  attacksARound,
  criticalOf,
  damageOf,
  featuresOf,
  protectionOf,
  rowOf,
  sumOf,
  totalLevelOf,
  weaponsOf,
  type ClassLevels,
  type Figure,
  type Figures,
  type Makeup,
  type Settle,
} from '../characters/figures'
import { POUND } from '../inventory/gear-types'
import { loadByWeight } from '../inventory/load'
import { fiveCoins, GOLD, GOLD_SILVER_COPPER } from './coins'
import { ABILITIES, modifierOf } from './fifth-edition-abilities'
import { fifthEditionFighting } from './fifth-edition-fighting'
import { fifthEditionMonsters } from './fifth-edition-monsters'
import { spellSlotsOf } from './fifth-edition-slots'
import type { Game } from './game'
import { inFull } from './resting'

const SKILLS = {
  STR: ['Athletics'],
  DEX: ['Acrobatics', 'Sleight of Hand', 'Stealth'],
  INT: ['Arcana', 'History', 'Investigation', 'Nature', 'Religion'],
  WIS: ['Animal Handling', 'Insight', 'Medicine', 'Perception', 'Survival'],
  CHA: ['Deception', 'Intimidation', 'Performance', 'Persuasion'],
}

type Part = [number, string]

/** Extra Attack from two classes does not add up. */
function attacksOf(classes: ClassLevels[]): number {
  const gained = classes
    .flatMap(featuresOf)
    .join()
    .matchAll(/Extra Attack(?: \((\d)\))?/g)
  return 1 + Math.max(0, ...[...gained].map(([, extra = 1]) => Number(extra)))
}

function sneakAttackOf(classes: ClassLevels[]): Figures['secondaries'] {
  const name = 'Sneak Attack'
  const sneaky = classes.filter((taken) => featuresOf(taken).join().includes(name))
  const dice = Math.ceil(totalLevelOf(sneaky) / 2)
  return dice > 0 ? [{ name, damage: `${dice}d6`, damageType: '', isAlways: false }] : []
}

function figuresOf({ abilities, classes, worn, training }: Makeup, settle: Settle): Figures {
  const bonus = (key: string, label: string, ...parts: Part[]): Figure =>
    settle({ key, label, ...sumOf(...parts), style: 'bonus' })
  const modifiers = Object.fromEntries(
    ABILITIES.map((name) => [
      name,
      bonus(`modifier.${name}`, `${name} modifier`, [modifierOf(abilities[name]), `by ${name}`]),
    ]),
  )
  const modifier = (name: string): Part => [modifiers[name]?.value ?? 0, name]

  const [first] = classes
  const byLevel = first && rowOf({ rules: first.rules, level: totalLevelOf(classes) })?.bonus
  const proficiency = bonus('proficiency', 'Proficiency', [byLevel ?? 2, 'by total level'])
  const proficient = (times: number): Part => [
    proficiency.value * times,
    times > 1 ? 'expertise' : 'proficiency',
  ]

  const { armour, parts } = protectionOf(worn)
  const dexCap = armour?.dexCap ?? Infinity
  const dexterity = dexCap === 0 ? 0 : Math.min(dexCap, modifier('DEX')[0])

  const ownSkills = Object.entries(SKILLS)
    .flatMap(([ability, names]) =>
      names.map((name) =>
        bonus(`own.${name}`, name, modifier(ability), proficient(training[name] ?? 0)),
      ),
    )
    .sort((a, b) => (a.label < b.label ? -1 : 1))
  const perception = ownSkills.find(({ label }) => label === 'Perception')?.value ?? 0
  const spellSaves = classes
    .filter(({ rules }) => rules.castingAbility)
    .map(({ rules }) =>
      settle({
        key: `dc.${rules.name}`,
        label: `${rules.name} spell DC`,
        ...sumOf([8, ''], proficient(1), modifier(rules.castingAbility)),
      }),
    )

  return {
    modifiers,
    defence: settle({
      key: 'defence',
      label: 'AC',
      ...sumOf([10, ''], ...parts, [dexterity, 'DEX']),
    }),
    // Only the first class taken gives its saving throws.
    saves: ABILITIES.map((name) =>
      bonus(
        `save.${name}`,
        name,
        modifier(name),
        proficient(first?.rules.keyAbilities.includes(name) ? 1 : 0),
      ),
    ),
    others: [
      proficiency,
      bonus('initiative', 'Initiative', modifier('DEX')),
      settle({
        key: 'passive',
        label: 'Passive Perception',
        ...sumOf([10, ''], [perception, 'Perception']),
      }),
      attacksARound(attacksOf(classes), 'by class and level', settle),
      ...spellSaves,
    ],
    attacks: weaponsOf(worn).map((weapon) => {
      const { id, name, handling, bonus: magic } = weapon
      const isNimble = handling === 'finesse' && modifier('DEX')[0] > modifier('STR')[0]
      const ability = modifier(handling === 'ranged' || isNimble ? 'DEX' : 'STR')
      const toHit = bonus(`attack.${id}`, name, ability, proficient(1), [magic, 'magic'])
      return {
        name,
        toHit,
        criticalFrom: criticalOf(weapon, settle),
        ...damageOf(weapon, weapon.damage || '1', settle, ability, [magic, 'magic']),
      }
    }),
    slots: spellSlotsOf(classes, settle),
    ownSkills,
    secondaries: sneakAttackOf(classes),
    xpPercent: 0,
  }
}

export const fifthEdition: Game = {
  name: '5e',
  summary: 'SRD 5.1',
  modulesAtFirst: {
    rituals: true,
    markets: true,
    skills: false,
    mapping: true,
    rites: true,
    dungeons: true,
  },
  decisiveAtFirst: 'full',
  roundSeconds: 6,
  schoolNames: { alteration: 'Transmutation' },

  coins: fiveCoins(10),
  priceCoins: GOLD_SILVER_COPPER,
  standardCoin: GOLD,
  coinWeight: POUND / 50,
  weightUnit: { symbol: 'lb', size: POUND },
  load: {
    limits: [
      { label: 'Variant: −10 ft over lb × STR', usual: 5 },
      { label: 'Variant: −20 ft over', usual: 10 },
      { label: 'At most lb × STR', usual: 15 },
    ],
    variant: 'Variant encumbrance',
    measure({ weight }, { strength, speed, limits, usesVariant }) {
      const marks = limits.map((pounds) => pounds * strength * POUND)
      const speeds = [0, 10, 20].map((slower) => Math.max(0, (speed ?? 0) - slower))
      return loadByWeight(weight, usesVariant ? marks : marks.slice(-1), speeds)
    },
  },

  abilities: ABILITIES,
  defenceName: 'AC',
  abilityDice: '4d6kh3',
  startingMoney: '5d4 x 10',
  livingCost: GOLD.worth,
  speed: 30,
  mountCapacity: 420 * POUND,
  has: { severalClasses: true, descendingAc: false, memorisedSpells: false, xpForTreasure: false },
  classFields: {
    keyAbilities: 'Saving throws',
    casting: 'Caster',
    castingAbility: 'Casts with',
    bonus: 'Proficiency',
  },
  hitPointsAt: (_level, rules, abilities, face, isFirst) =>
    Math.max(1, (isFirst ? rules.hitDie : face) + modifierOf(abilities.CON)),
  figuresOf,
  monsters: fifthEditionMonsters,
  fighting: fifthEditionFighting,
  exploring: {
    lanternTurns: 36,
    restsEvery: 0,
    skills: { search: 'own.Investigation', listen: 'own.Perception', force: 'own.Athletics' },
    basicMonsters: [
      [
        'Bandit',
        'Cultist',
        'Giant Fire Beetle',
        'Giant Rat',
        'Goblin',
        'Kobold',
        'Skeleton',
        'Zombie',
      ],
      ['Black Bear', 'Bugbear', 'Giant Spider', 'Gnoll', 'Hobgoblin', 'Ogre', 'Thug', 'Worg'],
      [
        'Berserker',
        'Ettin',
        'Gargoyle',
        'Hell Hound',
        'Minotaur',
        'Ogre Zombie',
        'Owlbear',
        'Veteran',
      ],
    ],
    hoard: 20,
  },
  resting: {
    shortRest: '1 hour',
    longRest: '8 hours',
    healsOnTheRoad: true,
    canRecover: (hp) => hp > 0,
    daysToRestoreAbilities: 1,
    isLongRestOnceADay: true,
    hitDice: 'rolled',
    hitDieBonus: (abilities) => modifierOf(abilities.CON),
    hitDiceANight: (level) => Math.max(1, Math.floor(level / 2)),
    afterShortRest: (hp) => hp,
    afterLongRest: inFull,
    afterDay: inFull,
  },
}
