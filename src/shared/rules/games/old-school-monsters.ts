import type { MonsterRules } from '../combat/stat-block'
import { writeNumber } from '../wording'

/** Descending AC and ascending add up to this. */
export const DESCENDS_FROM = 19
/** The average of a d8. */
export const HP_IN_A_HIT_DIE = 4.5

export const SAVES = ['Death', 'Wands', 'Paralysis', 'Breath', 'Spells']

/** A hit die is a d8, so `3d8+1` is 3+1. Any other dice stand as they are. */
function writeHitDice(dice: string): string {
  if (/^1?d4$/.test(dice)) return '1/2'
  const [isPlain, count, bonus = ''] = /^(\d*)d8([+-]\d+)?$/.exec(dice.replaceAll(' ', '')) ?? []
  return isPlain ? (count || '1') + bonus : dice
}

export const oldSchoolMonsters: MonsterRules = {
  lacks: [
    'abilities',
    'challenge',
    'skills',
    'languages',
    'reactions',
    'legendaryPerRound',
    'legendaryActions',
    'dc',
  ],
  saves: SAVES,
  savesAgainst: SAVES,
  attacksHeading: 'Attacks',
  unarmoured: 10,
  rankOf({ hitDice }) {
    const whole = /^(\d*)\s*d8/.exec(hitDice)
    return whole ? `HD ${whole[1] || 1}` : hitDice && 'HD 1/2'
  },
  headlineOf({ defence, hitDice, hp, attacks, morale, xp }, descendsFrom) {
    const toHit = attacks.find((attack) => attack.toHit !== null)?.toHit ?? null
    return {
      AC: `${defence} [${descendsFrom - defence}]`,
      'Hit dice': writeHitDice(hitDice),
      'Hit points': String(hp),
      THAC0: toHit !== null && String(descendsFrom - toHit),
      Morale: morale !== null && String(morale),
      XP: xp > 0 && writeNumber(xp),
    }
  },
  scoresOf: ({ saves }) =>
    Object.fromEntries(SAVES.map((name) => [name, String(saves[name] ?? '')])),
  writeDamage: (dice) => dice,
}
