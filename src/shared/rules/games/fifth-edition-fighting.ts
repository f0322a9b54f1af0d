import type { Edge, FightRules } from '../combat/fight-rules'
import { DEATH_SAVES, hasAny, type Fighter } from '../combat/fighter'
import { ABILITIES, modifierOf } from './fifth-edition-abilities'

const USUAL_DC = 10
const HELD_FAST = ['asleep', 'paralysed', 'petrified', 'stunned', 'unconscious']
const EASY_TO_HIT = [...HELD_FAST, 'blinded', 'restrained']
const HINDERED = ['blinded', 'frightened', 'poisoned', 'prone', 'restrained']
const UNSEEN = ['invisible']

/** A prone target is left to the GM, since that goes by distance. */
function edgeOf(attacker: Fighter, target: Fighter): Edge {
  const isBetter = target.health.hp <= 0 || hasAny(target, EASY_TO_HIT) || hasAny(attacker, UNSEEN)
  const isWorse = hasAny(attacker, HINDERED) || hasAny(target, UNSEEN)
  if (isBetter === isWorse) return 0
  return isBetter ? 1 : -1
}

export const fifthEditionFighting: FightRules = {
  rollsToHit: true,
  woundsStrength: false,
  leastDamage: 0,
  unarmed: '1',
  doublesCriticals: true,
  edgeNames: { better: 'Advantage', worse: 'Disadvantage' },
  hasAdvantage: true,
  edgeBonus: 0,
  edgeOf,
  isAtMercy: (target) =>
    target.health.hp <= 0 || hasAny(target, ['asleep', 'paralysed', 'unconscious']),
  initiative: { die: 20, bySides: false, eachRound: false },
  rollsHitPoints: false,
  concentrationSave: 'CON',
  moraleSave: { against: 'WIS', dc: USUAL_DC },
  areaSave: 'DEX',
  hasDeathSaves: true,

  figuresOf: ({ saves, abilities }) => ({
    saves: Object.fromEntries(
      ABILITIES.map((name) => [name, saves[name] ?? modifierOf(abilities[name])]),
    ),
    initiativeBonus: modifierOf(abilities.DEX),
  }),
  saveTarget: (fighter, against, dc) => ({
    bonus: fighter.saves[against] ?? 0,
    needs: dc ?? USUAL_DC,
    isUnder: false,
    isHopeless:
      (against === 'STR' || against === 'DEX') &&
      (fighter.health.hp <= 0 || hasAny(fighter, HELD_FAST)),
  }),
  isDown: ({ hp, isDead }) => isDead || hp <= 0,

  atZero(fighter, health, over, isCritical) {
    if (fighter.regeneration?.outlastsZero) return health
    if (!fighter.isCharacter || over >= fighter.maxHp) return { ...health, isDead: true }
    if (fighter.health.hp > 0) return { ...health, deathSaves: { successes: 0, failures: 0 } }

    // A wound sets someone who was stable dying again.
    const { successes, failures } = health.deathSaves
    const deathSaves = {
      successes: successes < DEATH_SAVES ? successes : 0,
      failures: Math.min(DEATH_SAVES, failures + (isCritical ? 2 : 1)),
    }
    return { ...health, deathSaves, isDead: deathSaves.failures === DEATH_SAVES }
  },
}
