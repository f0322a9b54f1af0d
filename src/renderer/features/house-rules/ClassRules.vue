<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import { modelClassOf } from '@shared/campaign/characters/queries'
import type { RecordOf } from '@shared/campaign/records'
import { gameOf, isOn } from '@shared/campaign/settings/queries'
import { refuse } from '@shared/rules/refusal'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordFields from '@renderer/parts/RecordFields.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { optionsNamed } from '@renderer/ui/options'
import { wholeNumberIn } from '@renderer/ui/parsing'
import TickList from '@renderer/ui/TickList.vue'
import LevelTable from './LevelTable.vue'
import RecordChooser from './RecordChooser.vue'

const CASTING = optionsNamed({
  none: 'None',
  full: 'Full',
  half: 'Half',
  third: 'A third',
  pact: 'Pact magic',
})

const campaign = useCampaign()
const firstId = useRoute().query.class?.toString()
const game = gameOf(campaign.view)
const modelName = computed(() => modelClassOf(campaign.view)?.name ?? 'another')

const asList = (text: string): string[] =>
  text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean)
const fromList = (parts: string[]): string => parts.join(', ')

function parseAbilities(text: string): string[] {
  const names = asList(text.toUpperCase())
  return names.every((name) => game.abilities.includes(name))
    ? names
    : refuse(`Choose from ${fromList(game.abilities)}.`)
}

const fields = computed(() => {
  const { keyAbilities, casting, castingAbility, talentNames } = game.classFields
  const specs: (FieldSpec<RecordOf<'class'>> | undefined | '')[] = [
    { field: 'hitDie', label: 'Sides of the hit die', parse: wholeNumberIn({ min: 1, max: 100 }) },
    keyAbilities && {
      field: 'keyAbilities',
      label: keyAbilities,
      parse: parseAbilities,
      write: fromList,
    },
    casting && { field: 'casting', label: casting, options: CASTING },
    castingAbility && {
      field: 'castingAbility',
      label: castingAbility,
      parse: (text) => parseAbilities(text)[0] ?? '',
    },
    talentNames && { field: 'talentNames', label: talentNames, parse: asList, write: fromList },
    { field: 'languages', label: 'Languages', isLong: true, isPlain: true },
    { field: 'proficiencies', label: 'Proficiencies', isLong: true, isPlain: true },
  ]
  return specs.filter((spec) => typeof spec === 'object')
})
</script>

<template>
  <AppPanel
    title="Classes"
    :note="`A new class starts as a copy of ${modelName}. A change shows at once on every sheet.`"
  >
    <RecordChooser
      v-slot="{ record }"
      noun="class"
      :first-id="firstId"
      :records="campaign.view.ofKind('class')"
      @add="(name) => campaign.send('addClass', { name })"
    >
      <RecordFields :record :fields />
      <TickList
        v-if="isOn(campaign.view, 'skills')"
        label="Class skills"
        :things="campaign.view.ofKind('skill')"
        :model-value="record.skillIds"
        @update:model-value="(skillIds) => campaign.edit(record, { skillIds })"
      />
      <LevelTable :rules="record" />
    </RecordChooser>
  </AppPanel>
</template>
