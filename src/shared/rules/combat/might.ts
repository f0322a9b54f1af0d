import { parseDice } from '../dice/notation'
import { attempt } from '../refusal'
import type { Monster } from './monster'
import { MONSTER_RANGES } from './monster-terms'

/** Dice that would pass the limits of a roll stay as they are, since the clock cannot be refused. */
function multiplied(dice: string, might: number): string {
  const product = `(${dice}) x ${might}`
  return attempt(() => parseDice(product)).ok ? product : dice
}

/** Multiplies its hit points and its attacks' damage. */
export function mightier(monster: Monster, might: number): Monster {
  if (might === 1) return monster
  return {
    ...monster,
    hp: Math.min(MONSTER_RANGES.hp.max, monster.hp * might),
    attacks: monster.attacks.map((attack) => ({
      ...attack,
      damage: multiplied(attack.damage, might),
      extra: attack.extra.map((harm) => ({ ...harm, damage: multiplied(harm.damage, might) })),
      save: attack.save && { ...attack.save, damage: multiplied(attack.save.damage, might) },
    })),
  }
}
