import type { Slots } from '../../rules/characters/figures'
import { refuse } from '../../rules/refusal'
import { figuresOf, type Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import type { Scene } from '../core/command'
import { gameOf } from '../settings/queries'
import type { Spell } from './queries'

interface Spent {
  detail: string
  /** The level that it is cast at. */
  level: number
}

const spentOf = (character: Character, { key }: Slots): number => character.slotsSpent[key] ?? 0

export function slotsLeftOf(character: Character, slots: Slots): number {
  return Math.max(0, slots.value - spentOf(character, slots))
}

/** Those left that will do, lowest first. A pact slot comes sooner, as it comes back sooner. */
export function slotsFor(campaign: CampaignView, character: Character, level: number): Slots[] {
  if (level === 0 || gameOf(campaign).has.memorisedSpells) return []
  return figuresOf(campaign, character)
    .slots.filter((slot) => slot.level >= level && slotsLeftOf(character, slot) > 0)
    .sort((a, b) => a.level - b.level || Number(b.isPact) - Number(a.isPact))
}

function spendMemorised({ campaign, warn }: Scene, character: Character, spell: Spell): Spent {
  const known =
    character.spells.find(({ spellId }) => spellId === spell.id) ??
    refuse(`${character.name} does not know it.`)
  if (known.spent >= known.prepared) warn(`${character.name} has no ${spell.name} prepared.`)
  const spent = Math.min(known.prepared, known.spent + 1)
  campaign.put({
    ...character,
    spells: character.spells.map((other) => (other === known ? { ...known, spent } : other)),
  })
  return { detail: `${known.prepared - spent} left`, level: spell.level }
}

function spendSlot({ campaign, warn }: Scene, character: Character, level: number): Spent {
  if (level === 0) return { detail: 'a cantrip', level }
  const [slot] = slotsFor(campaign, character, level)
  if (!slot) {
    warn(`${character.name} has no slot of level ${level} or higher left.`)
    return { detail: 'without a slot', level }
  }
  const spent = spentOf(character, slot) + 1
  campaign.put({ ...character, slotsSpent: { ...character.slotsSpent, [slot.key]: spent } })
  return { detail: `${slot.label} slot, ${slot.value - spent} left`, level: slot.level }
}

/** A slot of at least `level`, or the memorised spell. */
export function spendFor(scene: Scene, character: Character, spell: Spell, level = 0): Spent {
  return gameOf(scene.campaign).has.memorisedSpells
    ? spendMemorised(scene, character, spell)
    : spendSlot(scene, character, spell.level && Math.max(spell.level, level))
}
