<script setup lang="ts">
import { computed } from 'vue'
import { loadOf, writeLoad, type Holder } from '@shared/campaign/inventory/queries'
import { useCampaign } from '@renderer/stores/campaign'
import AppMeter from '@renderer/ui/AppMeter.vue'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaign()

const load = computed(() => loadOf(campaign.view, holder))
const words = computed(() =>
  [writeLoad(campaign.view, load.value), load.value.overloaded].filter(Boolean).join(', '),
)
const tone = computed(() => {
  if (load.value.overloaded) return 'bad'
  return load.value.amount > (load.value.marks[0] ?? Infinity) ? 'accent' : 'good'
})
</script>

<template>
  <div class="load">
    <AppMeter
      v-if="load.marks.length > 0"
      label="Load"
      :value="load.amount"
      :max="load.marks.at(-1) ?? 0"
      :marks="load.marks"
      :tone
    />
    <p :class="['small-print', { 'is-bad': load.overloaded }]">{{ words }}</p>
  </div>
</template>

<style scoped>
.load {
  display: grid;
  gap: 2px;
}

.is-bad {
  color: var(--bad);
}
</style>
