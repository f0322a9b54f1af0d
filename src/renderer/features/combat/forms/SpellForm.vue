<script setup lang="ts">
import { computed } from 'vue'
import type { Creature } from '@shared/campaign/combat/fighters'
import { listingOf, writeCastsLeft } from '@shared/campaign/combat/monster-spells'
import { castingOf, spellsKnownBy } from '@shared/campaign/magic/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { writeSpellLevel } from '@shared/library/entry-types'
import { filterRows } from '@shared/library/search'
import type { SpellFacts } from '@shared/rules/magic/spell'
import { isHarmful } from '@shared/rules/magic/spell-action'
import { joinDetails } from '@shared/rules/wording'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { slotLevelsOf } from '../tracker/choices'
import { useTracker } from '../tracker/use-tracker'

const campaign = useCampaign()
const tracker = useTracker()
const { aim } = tracker
const library = useLibrary()

/** The Library's entries for the spells in its stat block. */
function listedBy(creature: Creature) {
  const { game } = campaign.view.get('settings')
  return filterRows(library.rows, { type: 'spell', game }).flatMap(({ id, name, brief }) => {
    const listed = listingOf(creature, name)
    return listed ? { id, name, brief: joinDetails(writeCastsLeft(creature, listed), brief) } : []
  })
}

const known = computed(() => {
  const caster = aim.actor?.combatant
  if (caster?.kind === 'creature') return listedBy(caster)
  const counts = gameOf(campaign.view).has.memorisedSpells
  return (caster ? spellsKnownBy(campaign.view, caster) : []).map(({ spell, prepared, spent }) => ({
    ...spell,
    brief: joinDetails(
      'Known',
      writeSpellLevel(spell.level),
      counts && `${prepared - spent} prepared`,
    ),
  }))
})

function choose(facts: SpellFacts, id?: string): void {
  const { effect } = castingOf(campaign.view, facts)
  if (aim.isLingering) aim.pointAt(undefined)
  aim.picks.spell = {
    facts,
    id,
    isHarmful: isHarmful(effect),
    slotLevel: 0,
    dc: null,
    complications: {},
  }
  aim.picks.spell.slotLevel = slotLevelsOf(campaign.view, aim)[0] ?? 0
  tracker.open(undefined)
}

async function chooseOwn(id: string): Promise<void> {
  const spell = campaign.view.find('spell', id)
  if (spell) return choose(spell, id)
  const entry = await library.entry(id)
  if (entry?.type === 'spell') choose(entry.facts)
}
</script>

<template>
  <InlineForm label="Cast a spell" action="Back" @submit="() => true">
    <LibraryPicker
      type="spell"
      :label="`Spell for ${aim.actor?.combatant.name ?? 'no one'}`"
      placeholder="Type a few letters"
      :own="known"
      only-known
      starts-open
      @pick="(facts) => choose(facts)"
      @pick-own="chooseOwn"
    />
  </InlineForm>
</template>
