import type { FightRules } from '../combat/fight-rules'
import { byScore, MODIFIERS, NORMAL_HUMAN } from './old-school-abilities'
import { SAVES } from './old-school-monsters'

const WORST_SAVE = Math.max(...NORMAL_HUMAN.saves)

export const oldSchoolFighting: FightRules = {
  rollsToHit: true,
  woundsStrength: false,
  leastDamage: 1,
  unarmed: '1d2',
  doublesCriticals: false,
  edgeNames: { better: '+2 to hit', worse: '−2 to hit' },
  hasAdvantage: false,
  edgeBonus: 2,
  edgeOf: () => 0,
  isAtMercy: () => false,
  initiative: { die: 6, bySides: true, eachRound: true },
  rollsHitPoints: true,
  concentrationSave: null,
  moraleSave: null,
  areaSave: 'Breath',
  hasDeathSaves: false,

  figuresOf: ({ saves }) => ({ saves, initiativeBonus: 0 }),
  saveTarget: ({ saves, abilities }, against) => ({
    bonus: against === 'Spells' ? byScore(abilities.WIS, MODIFIERS) : 0,
    needs: saves[against] ?? NORMAL_HUMAN.saves[SAVES.indexOf(against)] ?? WORST_SAVE,
    isUnder: false,
  }),
  isDown: ({ hp, isDead }) => isDead || hp <= 0,
  atZero: (_fighter, health) => ({ ...health, isDead: true }),
}
