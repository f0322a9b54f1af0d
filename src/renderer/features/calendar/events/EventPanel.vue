<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { nextTimesOf, type CalendarEvent } from '@shared/campaign/calendar/events'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf } from '@shared/campaign/clock/queries'
import type { Fields } from '@shared/campaign/core/merging'
import { parseTime, writeTime } from '@shared/rules/calendar/moment'
import { writeRepeat } from '@shared/rules/calendar/repeats'
import { parseLength } from '@shared/rules/calendar/span'
import { writeDay } from '@shared/rules/calendar/writing'
import { capitalise, joinDetails, writeList } from '@shared/rules/wording'
import { routeTo } from '@renderer/parts/links'
import LongText from '@renderer/parts/LongText.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import TypedDate from '@renderer/parts/TypedDate.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { acceptedBy, orIfBlank } from '@renderer/ui/parsing'
import RepeatFields from './RepeatFields.vue'

const TIMES_NAMED = 3

const { event } = defineProps<{ event: CalendarEvent }>()
const campaign = useCampaign()
const router = useRouter()

const calendar = computed(() => calendarOf(campaign.view))
const start = computed(() => calendar.value.nearestDay(event.date))
const summary = computed(() => {
  const coming = nextTimesOf(calendar.value, event, nowOf(campaign.view).day, TIMES_NAMED)
  const days = coming.map((serial) => writeDay(calendar.value, calendar.value.day(serial)))
  return joinDetails(
    capitalise(writeRepeat(calendar.value, start.value, event.repeat)),
    days.length > 0 ? `next on ${writeList(days)}` : 'it will not begin again',
  )
})

const edit = (fields: Fields<CalendarEvent>) => campaign.edit(event, fields)
</script>

<template>
  <AppPanel aria-label="Event">
    <TitleField
      :record="event"
      noun="event"
      @duplicated="(id) => router.replace(routeTo({ kind: 'event', id }))"
    />
    <p class="small-print">{{ summary }}</p>
    <div class="fields">
      <TypedDate
        class="wide"
        :label="event.repeat ? 'From' : 'On'"
        :value="event.date"
        @save="(date) => date && edit({ date })"
      />
      <EditField
        label="At"
        placeholder="All day"
        :value="event.second === null ? '' : writeTime(calendar, event.second)"
        :parse="orIfBlank(null, (text) => parseTime(calendar, text))"
        @save="(second) => edit({ second })"
      />
      <EditField
        label="Lasts"
        placeholder="3 days, 2h"
        :value="event.lasts"
        :parse="orIfBlank('', acceptedBy(parseLength))"
        @save="(lasts) => edit({ lasts })"
      />
      <RepeatFields :calendar :start :repeat="event.repeat" @save="(repeat) => edit({ repeat })" />
      <TypedDate
        v-if="event.repeat"
        class="wide"
        label="Until"
        placeholder="For ever"
        optional
        looks-ahead
        :value="event.until"
        @save="(until) => edit({ until })"
      />
    </div>
    <div class="row">
      <CheckField
        label="The players know of it"
        :model-value="!event.secret"
        @update:model-value="(isKnown) => edit({ secret: !isKnown })"
      />
      <CheckField
        label="Stop time when it comes"
        :model-value="event.halts"
        @update:model-value="(halts) => edit({ halts })"
      />
    </div>
    <LongText :record="event" field="notes" label="Notes" />
  </AppPanel>
</template>

<style scoped>
.fields {
  --field: 100px;

  align-items: start;
}

.wide {
  grid-column: span 2;
}
</style>
