<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { writeClockReading } from '@shared/campaign/clock/queries'
import type { RecordOf } from '@shared/campaign/records'
import { WORLD_RANGES } from '@shared/campaign/world/terms'
import { parseSpan } from '@shared/rules/calendar/span'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordButtons from '@renderer/parts/RecordButtons.vue'
import RecordFields from '@renderer/parts/RecordFields.vue'
import SchemeDial from '@renderer/parts/SchemeDial.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import { acceptedBy, orIfBlank, someName, wholeNumberIn } from '@renderer/ui/parsing'

type Scheme = RecordOf<'scheme'>

const FIELDS: FieldSpec<Scheme>[] = [
  { field: 'name', label: 'Faction clock', parse: someName, isWide: true },
  { field: 'segments', label: 'Segments', parse: wholeNumberIn(WORLD_RANGES.segments) },
  {
    field: 'every',
    label: 'Ticks every',
    placeholder: 'Only by hand',
    parse: orIfBlank('', acceptedBy(parseSpan)),
  },
  { field: 'chance', label: 'With a chance, in 6', parse: wholeNumberIn(WORLD_RANGES.tickChance) },
  { field: 'halts', label: 'Stop time when full' },
  { field: 'outcome', label: 'When it is full', isWide: true },
]

const { scheme } = defineProps<{ scheme: Scheme }>()
const campaign = useCampaign()

const next = computed(() => {
  if (scheme.filled === scheme.segments) return 'Complete'
  return scheme.nextAt === null ? '' : `Next: ${writeClockReading(campaign.view, scheme.nextAt)}`
})

function turn(by: number) {
  return campaign.edit(scheme, { filled: scheme.filled + by })
}
</script>

<template>
  <div class="stack" role="group" :aria-label="scheme.name">
    <div class="row">
      <SchemeDial :scheme :size="40" />
      <div>
        <b aria-hidden="true">{{ scheme.filled }} of {{ scheme.segments }}</b>
        <p class="small-print">{{ next }}</p>
      </div>
      <AppButton
        class="pushed"
        :icon="Minus"
        label="Wind it back"
        :disabled="scheme.filled === 0"
        @click="turn(-1)"
      />
      <AppButton
        :icon="Plus"
        label="Tick it"
        :disabled="scheme.filled === scheme.segments"
        @click="turn(1)"
      />
      <RecordButtons :record="scheme" :name="scheme.name" />
    </div>
    <RecordFields class="narrow" :record="scheme" :fields="FIELDS" />
  </div>
</template>

<style scoped>
.narrow {
  --field: 140px;
}
</style>
