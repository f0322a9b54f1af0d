import { timesDice } from '../combat/damage'
import type { Action } from '../combat/fighter'
import { hasDice } from '../dice/notation'
import { writeSigned } from '../wording'
import type { Effect } from './effect'
import type { SpellFacts } from './spell'

/** The caster's part in a spell's numbers. */
export interface Power {
  level: number
  slotLevel: number
  dc: number | null
  toHit: number
  modifier: number
}

const TIERS = [1, 5, 11, 17]

function tierOf({ level }: Power): number {
  return Math.max(1, TIERS.filter((from) => level >= from).length)
}

function levelsAbove(spell: SpellFacts, { slotLevel }: Power): number {
  return Math.max(0, slotLevel - spell.level)
}

export function shotsOf(spell: SpellFacts, { shots, growth }: Effect, power: Power): number {
  if (growth === 'shotsBySlot') return shots + levelsAbove(spell, power)
  if (growth === 'shotsByTier') return shots * tierOf(power)
  if (growth === 'shotsByFives') return shots + 2 * Math.floor(Math.max(0, power.level - 1) / 5)
  return shots
}

function grown(dice: string, spell: SpellFacts, { growth, perSlot }: Effect, power: Power): string {
  if (growth === 'tier') return timesDice(dice, tierOf(power))
  if (growth === 'level') return timesDice(dice, Math.max(1, power.level))
  const above = levelsAbove(spell, power)
  if (growth !== 'slot' || above === 0 || !perSlot) return dice
  return `${dice}+${hasDice(perSlot) ? timesDice(perSlot, above) : Number(perSlot) * above}`
}

/** Its damage, healing or temporary hit points, for this caster and slot. */
export function amountOf(dice: string, spell: SpellFacts, effect: Effect, power: Power): string {
  if (dice === '') return ''
  const modifier = effect.addsModifier && power.modifier !== 0 ? writeSigned(power.modifier) : ''
  return grown(dice, spell, effect, power) + modifier
}

/** A spell as an attack, so that it Glances, Hits and is saved against like any other. */
export function spellAction(spell: SpellFacts, effect: Effect, power: Power): Action {
  const { name, text } = spell
  const halves = effect.save === 'halves'
  const save = { against: effect.against, dc: power.dc, halves, damage: '', damageType: '' }
  return {
    name,
    text,
    count: 0,
    criticalFrom: 20,
    recharge: null,
    uses: '',
    drain: '',
    toHit: effect.attackRoll ? power.toHit : null,
    damage: amountOf(effect.damage, spell, effect, power),
    damageType: effect.damageType,
    extra: effect.extra,
    save: effect.save === 'none' ? null : save,
    inflicts: effect.inflicts,
    lasts: effect.lasts || spell.duration,
    saveEnds: effect.laterSave !== 'never',
    ignoresArmour: false,
    isMelee: /^touch/i.test(spell.range),
    origin: { by: 'spell', isMagical: true, name },
  }
}

export function needsConcentration({ duration }: SpellFacts): boolean {
  return /concentrat/i.test(duration)
}

/** It is meant for foes. Invisibility is the one condition that is put on friends. */
export function isHarmful({ damage, save, inflicts, attackRoll }: Effect): boolean {
  const afflicts = inflicts !== '' && inflicts !== 'invisible'
  return damage !== '' || save !== 'none' || attackRoll || afflicts
}

export function isMending({ healing, temporaryHp, damage }: Effect): boolean {
  return Boolean(healing || temporaryHp) && !damage
}
