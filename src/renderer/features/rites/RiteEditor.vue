<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Rite } from '@shared/campaign/rites/queries'
import { parseSpan } from '@shared/rules/calendar/span'
import { parseAmount } from '@shared/rules/markets/availability'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordFields from '@renderer/parts/RecordFields.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import { optionsNamed, optionsOf } from '@renderer/ui/options'
import { acceptedBy, anyText, orIfBlank, someName, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import { unlessEmpty } from '@renderer/ui/use-typed'

type Need = Rite['needs'][number]

const CHECKS = optionsNamed({
  tick: 'The GM ticks it',
  item: 'An item carried',
  daylight: 'Daylight',
  night: 'Night',
  moon: 'A moon’s phase',
  site: 'A site',
})
const BY_WORDS = ['item', 'moon', 'site']

const { rite } = defineProps<{ rite: Rite }>()
const campaign = useCampaign()

const fields = computed(() => {
  const summons = rite.summons !== ''
  const specs: (FieldSpec<Rite> | false)[] = [
    { field: 'steps', label: 'Steps, one to a line', isLong: true, isPlain: true },
    { field: 'effect', label: 'Effect', isLong: true },
    { field: 'ending', label: 'Ending', isLong: true },
    { field: 'mishap', label: 'Mishap', isLong: true },
    { field: 'spell', label: 'The spell it recasts' },
    { field: 'takes', label: 'Takes', parse: acceptedBy(parseSpan) },
    {
      field: 'lasts',
      label: 'Lasts',
      placeholder: 'Until ended',
      parse: acceptedBy(unlessEmpty(parseSpan)),
    },
    {
      field: 'summons',
      label: 'Summons how many',
      placeholder: 'None',
      parse: acceptedBy(unlessEmpty(parseAmount)),
    },
    summons && {
      field: 'monsterId',
      label: 'Of what',
      options: optionsOf(campaign.view.ofKind('monster'), 'Chosen each time'),
    },
    summons && {
      field: 'might',
      label: 'Their hp and damage ×',
      parse: wholeNumberIn({ min: 1, max: 100 }),
    },
    summons && {
      field: 'thenSummons',
      label: 'Then more, until a 1',
      placeholder: 'No more',
      parse: acceptedBy(unlessEmpty(parseAmount)),
    },
    summons && {
      field: 'mostAtOnce',
      label: 'At most',
      placeholder: 'Any number',
      parse: orIfBlank(null, wholeNumberIn({ min: 1, max: 10_000 })),
    },
    summons && { field: 'endsThem', label: 'They go at its end' },
    summons && { field: 'mishapTurnsThem', label: 'A mishap turns them' },
  ]
  return specs.filter((spec) => spec !== false)
})

function save(needs: Need[]) {
  return campaign.edit(rite, { needs })
}

function change(need: Need, changes: Partial<Need>) {
  return save(rite.needs.map((other) => (other === need ? { ...need, ...changes } : other)))
}
</script>

<template>
  <div
    v-for="(need, index) in rite.needs"
    :key="index"
    class="need"
    role="group"
    :aria-label="need.text"
  >
    <EditField
      class="text"
      label="Need"
      hide-label
      :value="need.text"
      :parse="someName"
      @save="(text) => change(need, { text })"
    />
    <AppButton
      look="quiet"
      :icon="X"
      label="Remove this need"
      @click="save(rite.needs.toSpliced(index, 1))"
    />
    <SelectField
      label="How it is checked"
      hide-label
      :options="CHECKS"
      :model-value="need.check"
      @update:model-value="(check) => change(need, { check })"
    />
    <EditField
      v-if="BY_WORDS.includes(need.check)"
      label="Words in its name, between commas"
      hide-label
      placeholder="Words in its name"
      :value="need.words"
      :parse="anyText"
      @save="(words) => change(need, { words })"
    />
    <CheckField
      v-if="need.check === 'item'"
      label="Used up"
      :model-value="need.usedUp"
      @update:model-value="(usedUp) => change(need, { usedUp })"
    />
  </div>
  <NameForm
    noun="need"
    @add="(text) => save([...rite.needs, { text, check: 'tick', words: '', usedUp: false }])"
  />
  <RecordFields class="wide" :record="rite" :fields />
</template>

<style scoped>
.need {
  align-items: center;
  border-bottom: 1px solid var(--line);
  display: grid;
  gap: 4px 6px;
  grid-template-columns: 150px minmax(0, 1fr) auto auto;
  padding-bottom: 10px;
}

.text {
  grid-column: span 3;
}

.wide {
  --field: 160px;
}
</style>
