import type { FightRules } from './fight-rules'
import type { Action, Fighter, Side } from './fighter'
import type { Attack, Monster } from './monster'
import { regenerationOf } from './regeneration'
import { NO_DEATH_SAVES } from './wounds'

const OF_ANOTHER_TYPE =
  /^(?:Tiny|Small|Medium|Large|Huge|Gargantuan) (?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|monstrosity|ooze|plant|swarm|undead)\b/

function traitOf({ traits }: Monster, name: RegExp) {
  return traits.find((trait) => name.test(trait.name))
}

/** How many failed saves a day it can turn into successes. */
export function legendaryResistancesOf(monster: Monster): number {
  const trait = traitOf(monster, /^legendary resistance/i)
  return trait ? Number(/\d+/.exec(trait.name)?.[0] ?? 3) : 0
}

/** Unhurt, with its usual hit points. */
export function monsterFighter(rules: FightRules, monster: Monster, side: Side): Fighter {
  const { name, hp, defence, abilities, morale } = monster
  const hasMagicWeapons = traitOf(monster, /^(magic|angelic|hellish) weapons/i) !== undefined
  const actionOf = (attack: Attack): Action => {
    const isWeapon = attack.toHit !== null || (!rules.rollsToHit && attack.save === null)
    const by = isWeapon ? 'weapon' : 'other'
    const isMelee = isWeapon && !/^ranged/i.test(attack.text)
    return {
      ...attack,
      isMelee,
      origin: { by, isMagical: isWeapon && hasMagicWeapons, name: attack.name },
    }
  }
  // The counts of its attacks already say what this does.
  const attacks = monster.attacks.filter((attack) => !attack.name.startsWith('Multiattack'))
  const { resistances, vulnerabilities, immunities, conditionImmunities, reduction } = monster

  return {
    id: name,
    name,
    side,
    defence,
    abilities,
    morale,
    ...rules.figuresOf(monster),
    isCharacter: false,
    maxHp: hp,
    health: {
      hp,
      tempHp: 0,
      strengthLost: 0,
      isDead: false,
      isCritical: false,
      deathSaves: NO_DEATH_SAVES,
    },
    bareDefence: defence,
    actions: [...attacks, ...monster.legendaryActions].map(actionOf),
    legendaryPerRound: monster.legendaryActions.length > 0 ? monster.legendaryPerRound : 0,
    defences: { resistances, vulnerabilities, immunities, conditionImmunities, reduction },
    resistsMagic: traitOf(monster, /^magic resistance/i) !== undefined,
    regeneration: regenerationOf(monster),
    mayBeHumanoid: !OF_ANOTHER_TYPE.test(monster.nature),
    conditions: [],
  }
}
