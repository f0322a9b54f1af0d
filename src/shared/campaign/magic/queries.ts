import { effectOf } from '../../rules/magic/guess'
import { schoolsNamed } from '../../rules/magic/schools'
import type { SpellFacts } from '../../rules/magic/spell'
import type { Casting } from '../../rules/magic/verdict'
import { compareNames, inNameOrder } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'

export type School = RecordOf<'school'>

export function schoolsOf(campaign: CampaignView): School[] {
  return inNameOrder(campaign.ofKind('school'))
}

export type Spell = RecordOf<'spell'>

export const RITUAL_NUMBER = { min: 0, max: 10_000 }

export function schoolIdsOf(campaign: CampaignView, spell: { schools: string[] }): string[] {
  return schoolsNamed(spell.schools, schoolsOf(campaign)).map(({ id }) => id)
}

export function castingOf(campaign: CampaignView, spell: SpellFacts): Casting {
  return {
    level: spell.level,
    effect: effectOf(spell, gameOf(campaign).monsters.savesAgainst),
    decisive: campaign.get('combatRules').decisiveMagic,
  }
}

/** By level, then by name. */
export function spellsKnownBy(campaign: CampaignView, character: RecordOf<'character'>) {
  return character.spells
    .flatMap((known) => {
      const spell = campaign.find('spell', known.spellId)
      return spell ? { ...known, spell } : []
    })
    .sort((a, b) => a.spell.level - b.spell.level || compareNames(a.spell.name, b.spell.name))
}
