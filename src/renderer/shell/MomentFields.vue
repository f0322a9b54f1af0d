<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Calendar } from '@shared/rules/calendar/calendar'
import type { CalendarDate } from '@shared/rules/calendar/definition'
import { writeTime } from '@shared/rules/calendar/moment'
import { parseTimeOn } from '@shared/rules/calendar/parse-moment'
import { attempt } from '@shared/rules/refusal'
import TypedDate from '../parts/TypedDate.vue'
import { problemOf } from '../ui/parsing'
import TextField from '../ui/TextField.vue'

const { calendar } = defineProps<{ calendar: Calendar; looksAhead?: boolean }>()
const date = defineModel<CalendarDate>('date', { required: true })
const second = defineModel<number>('second', { required: true })

const typed = ref(writeTime(calendar, second.value))
const time = computed(() =>
  attempt(() => parseTimeOn(calendar, calendar.nearestDay(date.value).serial, typed.value)),
)

// Dusk moves with the date.
watch(time, (reading) => reading.ok && (second.value = reading.value), { flush: 'sync' })
</script>

<template>
  <div class="moment">
    <TypedDate
      label="Date"
      in-form
      :looks-ahead
      :value="date"
      @save="(typed) => (date = typed ?? date)"
    />
    <TextField v-model="typed" label="Time" :problem="problemOf(time)" />
  </div>
</template>

<style scoped>
.moment {
  align-items: start;
  display: grid;
  gap: 8px;
  grid-template-columns: minmax(0, 1fr) 96px;
}
</style>
