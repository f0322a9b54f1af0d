import { USUAL_SCORE } from '../characters/figures'
import type { FightRules } from '../combat/fight-rules'
import { strengthOf } from '../combat/fighter'
import { loseStrength } from '../combat/wounds'
import { ABILITIES } from './into-the-odd-monsters'

export const intoTheOddFighting: FightRules = {
  rollsToHit: false,
  woundsStrength: true,
  leastDamage: 0,
  unarmed: '1d4',
  doublesCriticals: false,
  edgeNames: { better: 'Enhanced', worse: 'Impaired' },
  hasAdvantage: false,
  edgeBonus: 0,
  edgeOf: () => 0,
  isAtMercy: () => false,
  initiative: { die: null, bySides: true, eachRound: false },
  rollsHitPoints: false,
  concentrationSave: null,
  moraleSave: { against: 'WIL', dc: null },
  areaSave: 'DEX',
  hasDeathSaves: false,

  figuresOf: ({ abilities }) => ({
    saves: Object.fromEntries(ABILITIES.map((name) => [name, abilities[name] ?? USUAL_SCORE])),
    initiativeBonus: 0,
  }),
  saveTarget: (fighter, against) => ({
    bonus: 0,
    needs: against === 'STR' ? strengthOf(fighter) : (fighter.saves[against] ?? USUAL_SCORE),
    isUnder: true,
  }),
  isDown: ({ isDead, isCritical }) => isDead || isCritical,
  atZero: (fighter, health, over) => loseStrength({ ...fighter, health }, over),
}
