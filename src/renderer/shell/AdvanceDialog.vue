<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf, spanUntil, writeMoment } from '@shared/campaign/clock/queries'
import { parseWait } from '@shared/rules/calendar/parse-moment'
import { addSpan, writeSpan } from '@shared/rules/calendar/span'
import { attempt } from '@shared/rules/refusal'
import { useCampaign } from '../stores/campaign'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import ChoiceField from '../ui/ChoiceField.vue'
import { problemOf } from '../ui/parsing'
import TextField from '../ui/TextField.vue'
import MomentFields from './MomentFields.vue'

const WAYS = [
  { value: 'span', label: 'By a span' },
  { value: 'date', label: 'To a date' },
] as const

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const calendar = calendarOf(campaign.view)
const now = nowOf(campaign.view)

const way = ref<'span' | 'date'>('span')
const typedSpan = ref('')
const date = shallowRef(calendar.day(now.day + 1).date)
const second = ref(now.second)

const outcome = computed(() =>
  attempt(() => {
    const span =
      way.value === 'span'
        ? parseWait(calendar, now, typedSpan.value)
        : spanUntil(campaign.view, { date: date.value, second: second.value })
    return { span, arrival: addSpan(calendar, now, span) }
  }),
)

function advance(): void {
  if (!outcome.value.ok) return
  emit('close')
  if (way.value === 'span') void campaign.send('advanceClock', { span: typedSpan.value })
  else void campaign.send('advanceToDate', { date: date.value, second: second.value })
}
</script>

<template>
  <AppDialog title="Advance the clock" @close="emit('close')" @submit="advance">
    <TextField
      v-if="way === 'span'"
      v-model="typedSpan"
      label="How long?"
      placeholder="9d, 3h, 1mo, until dusk, next full moon"
      :problem="problemOf(outcome)"
    />
    <MomentFields v-else v-model:date="date" v-model:second="second" :calendar looks-ahead />
    <ChoiceField v-model="way" label="How" hide-label :options="WAYS" />

    <div aria-live="polite">
      <template v-if="outcome.ok">
        <p class="arrival">{{ writeMoment(campaign.view, outcome.value.arrival) }}</p>
        <p class="small-print">{{ writeSpan(outcome.value.span) }} from now</p>
      </template>
      <template v-else>
        <p class="arrival now">{{ writeMoment(campaign.view) }}</p>
        <p class="small-print">{{ way === 'date' ? outcome.problem : 'now' }}</p>
      </template>
    </div>
    <template #actions>
      <AppButton type="submit" look="primary" :disabled="way === 'date' && !outcome.ok">
        Advance
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.arrival {
  color: var(--accent);
  font: 600 20px var(--serif);
}

.now {
  color: var(--muted);
}
</style>
