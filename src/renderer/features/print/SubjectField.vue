<script setup lang="ts">
import { computed } from 'vue'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { todayOf } from '@shared/campaign/clock/queries'
import { ownNameOf } from '@shared/campaign/notes/targets'
import type { Job } from '@shared/sheets/paper/job'
import RecordPicker from '@renderer/parts/RecordPicker.vue'
import TypedDate from '@renderer/parts/TypedDate.vue'
import { useCampaign } from '@renderer/stores/campaign'
import SelectField from '@renderer/ui/SelectField.vue'
import { subjectsOf } from './subjects'

// Which session, character, dungeon or day a sheet is of.
const { job } = defineProps<{ job: Job }>()
const emit = defineEmits<{ choose: [subject: Pick<Job, 'id' | 'day'>] }>()
const campaign = useCampaign()

const calendar = computed(() => calendarOf(campaign.view))
const options = computed(() => subjectsOf(campaign.view, job.type))
/** The coming session is listed with no id, but may be asked for by its own. */
const chosenId = computed(() => options.value.find(({ value }) => value === job.id)?.value ?? '')
</script>

<template>
  <TypedDate
    v-if="job.type === 'month' || job.type === 'year'"
    label="Any day of it"
    :value="(job.day === undefined ? todayOf(campaign.view) : calendar.day(job.day)).date"
    @save="(date) => date && emit('choose', { day: calendar.nearestDay(date).serial })"
  />
  <RecordPicker
    v-else-if="job.type === 'note'"
    label="Of"
    placeholder="A note’s name"
    :kinds="['note']"
    :value="ownNameOf(campaign.view.byId(job.id ?? ''))"
    @pick="async (note) => note && emit('choose', { id: note.id })"
  />
  <SelectField
    v-else-if="options.length > 0"
    label="Of"
    :options
    :model-value="chosenId"
    @update:model-value="(id) => emit('choose', { id: id || undefined })"
  />
</template>
