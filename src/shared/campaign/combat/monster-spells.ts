import { slotsOf, spellsOf, type ListedSpell } from '../../rules/combat/spellcasting'
import type { SpellFacts } from '../../rules/magic/spell'
import { writeCount } from '../../rules/wording'
import type { Scene } from '../core/command'
import type { Creature } from './fighters'
import { timesUsed, withUse } from './uses'

const slotName = (level: number): string => `level ${level} slot`

/** "Melf's acid arrow" in a stat block is the Library's Acid Arrow. */
export function listingOf({ monster }: Creature, spellName: string): ListedSpell | undefined {
  const wanted = spellName.toLowerCase()
  return spellsOf(monster).find(({ name }) => name === wanted || name.endsWith(`'s ${wanted}`))
}

/** Those that will do for a spell of a level, lowest first. */
export function slotsLeftOf(creature: Creature, level: number) {
  return slotsOf(creature.monster)
    .map((slot) => ({ ...slot, left: slot.count - timesUsed(creature, slotName(slot.level)) }))
    .filter((slot) => slot.level >= level && slot.left > 0)
}

/** How much more it can cast a spell that it lists. */
export function writeCastsLeft(creature: Creature, listed: ListedSpell): string {
  if (listed.perDay)
    return `${Math.max(0, listed.perDay - timesUsed(creature, listed.name))} left today`
  if (!listed.slotLevel) return 'at will'
  const left = slotsLeftOf(creature, listed.slotLevel).reduce((sum, slot) => sum + slot.left, 0)
  return `${writeCount(left, 'slot')} left`
}

/** Undefined for a spell that costs it nothing, which is any that its stat block does not limit. */
export function spendForMonster(
  { campaign, warn }: Scene,
  creature: Creature,
  spell: SpellFacts,
  slotLevel: number,
) {
  const listed = listingOf(creature, spell.name)
  const level = Math.max(spell.level, slotLevel)
  if (listed?.perDay) {
    if (timesUsed(creature, listed.name) >= listed.perDay)
      warn(`${creature.name} has no ${spell.name} left today.`)
    const spent = withUse(creature, listed.name)
    campaign.put(spent)
    return { detail: writeCastsLeft(spent, listed), level }
  }
  if (!listed?.slotLevel) return undefined

  const [slot] = slotsLeftOf(creature, level)
  if (!slot) {
    warn(`${creature.name} has no slot of level ${level} or higher left.`)
    return { detail: 'without a slot', level }
  }
  campaign.put(withUse(creature, slotName(slot.level)))
  return { detail: `${slotName(slot.level)}, ${slot.left - 1} left`, level: slot.level }
}
