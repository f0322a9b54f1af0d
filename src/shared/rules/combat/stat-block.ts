import { writeSigned } from '../wording'
import { damageDice, writeGlanceHit } from './damage'
import type { Decisive, FightRules } from './fight-rules'
import type { Attack, Monster } from './monster'

/** By label. One with nothing to say is not shown. */
export type Lines = Record<string, string | false>

/** How a game writes its monsters. */
export interface MonsterRules {
  /** The parts of a monster, or of its attacks, that this game has no use for. */
  lacks: (keyof Monster | keyof Attack | 'dc')[]
  /** The saves that a monster lists. */
  saves: string[]
  /** The saves that its attacks can call for. */
  savesAgainst: string[]
  attacksHeading: string
  /** The defence that a new monster starts with. */
  unarmoured: number
  /** How strong it is, roughly enough to filter by. */
  rankOf(monster: Monster): string
  /** The few figures that a fight needs first. */
  headlineOf(monster: Monster, descendsFrom: number): Lines
  /** Its abilities or saves, side by side. */
  scoresOf(monster: Monster): Lines
  /** Its saves in a line, if they are not among the scores. */
  writeSaves?(monster: Monster): string
  writeDamage(dice: string): string
}

/** As stat blocks print it, rounded down. */
export function averageOf(dice: string): number {
  return damageDice(dice).average
}

type Harm = Pick<Attack, 'damage' | 'damageType'>

function writeHarm({ damage, damageType }: Harm, rules: MonsterRules): string {
  return damage && `${rules.writeDamage(damage)} ${damageType}`.trim()
}

function writeSave(save: NonNullable<Attack['save']>, rules: MonsterRules): string {
  const roll = `${save.dc === null ? '' : `DC ${save.dc} `}${save.against} save`
  if (!save.damage) return save.halves ? `${roll} for half` : roll
  return `${roll} or ${writeHarm(save, rules)}${save.halves ? ' (half if made)' : ''}`
}

/** Its name, with how often it can be used. */
export function writeAttackName({
  name,
  count,
  recharge,
  uses,
  cost = 1,
}: Attack & { cost?: number }): string {
  const limits = [
    recharge !== null && `recharge ${recharge < 6 ? `${recharge}–6` : 6}`,
    uses,
    cost > 1 && `costs ${cost} actions`,
  ].filter(Boolean)
  const counted = count > 1 ? `${count} × ${name}` : name
  return limits.length > 0 ? `${counted} (${limits.join(', ')})` : counted
}

interface Writer {
  monsters: MonsterRules
  fighting: FightRules
}

/** Glance/Hit where Decisive Combat applies, and otherwise the dice. */
export function writeDamage(
  { toHit, damage }: Pick<Attack, 'toHit' | 'damage'>,
  { fighting }: Writer,
  decisive: Decisive,
): string {
  return decisive !== 'off' && fighting.rollsToHit && toHit !== null && damage !== ''
    ? writeGlanceHit(damage, decisive, fighting.leastDamage)
    : damage
}

export function writeAttackNumbers(attack: Attack, game: Writer, decisive: Decisive): string {
  const { toHit, criticalFrom, extra, save, ignoresArmour, drain } = attack
  const rules = game.monsters
  const damage = writeDamage(attack, game, decisive)
  const isPlain = damage === attack.damage
  const own = isPlain ? writeHarm(attack, rules) : `${damage} ${attack.damageType}`
  // Secondary damage is rolled, so beside Glance/Hit its average would mislead.
  const writeExtra = (harm: Harm): string =>
    isPlain || !harm.damage
      ? writeHarm(harm, rules)
      : [harm.damage, harm.damageType, 'on a Hit'].filter(Boolean).join(' ')
  const parts = [
    toHit !== null && `${writeSigned(toHit)} to hit`,
    [own.trim(), ...extra.map(writeExtra)].filter(Boolean).join(' plus '),
    criticalFrom < 20 && `critical from ${criticalFrom}`,
    ignoresArmour && 'ignores armour',
    drain && `drains ${drain} STR`,
    save && writeSave(save, rules),
  ]
  return parts.filter(Boolean).join(', ')
}

/** "2 × Claw +2 to hit, 1d3; Bite +2 to hit, 1d6" */
export function writeUsualRound({ attacks }: Monster, game: Writer, decisive: Decisive): string {
  return attacks
    .filter(({ count }) => count > 0)
    .map((attack) => `${writeAttackName(attack)} ${writeAttackNumbers(attack, game, decisive)}`)
    .join('; ')
}

function shown(lines: Lines): [string, string][] {
  return Object.entries(lines).flatMap(([label, value]) => (value ? [[label, value]] : []))
}

/** All that a stat block says, in its order. */
export function statBlockOf(
  monster: Monster,
  game: Writer,
  decisive: Decisive,
  descendsFrom: number,
) {
  const rules = game.monsters
  const passageOf = (attack: Attack) => ({
    name: writeAttackName(attack),
    numbers: writeAttackNumbers(attack, game, decisive),
    text: attack.text,
  })
  const passages: Record<string, { name: string; numbers?: string; text: string }[]> = {
    [rules.attacksHeading]: monster.attacks.map(passageOf),
    Traits: monster.traits,
    Reactions: monster.reactions,
    [`Legendary actions, ${monster.legendaryPerRound} a round`]:
      monster.legendaryActions.map(passageOf),
  }
  return {
    headline: shown(rules.headlineOf(monster, descendsFrom)),
    scores: shown(rules.scoresOf(monster)),
    lines: shown({
      Speed: monster.speed,
      'Saving throws': rules.writeSaves?.(monster) ?? '',
      Skills: monster.skills,
      'Vulnerable to': monster.vulnerabilities.join('; '),
      Resists: monster.resistances.join('; '),
      'Immune to': [...monster.immunities, ...monster.conditionImmunities].join('; '),
      'Damage reduction': monster.reduction > 0 && String(monster.reduction),
      Senses: monster.senses,
      Languages: monster.languages,
      'Number appearing': monster.appearing,
    }),
    sections: Object.entries(passages).filter(([, list]) => list.length > 0),
  }
}
