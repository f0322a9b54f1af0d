<script setup lang="ts">
import { Settings2 } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { nextTimesOf } from '@shared/campaign/calendar/events'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf } from '@shared/campaign/clock/queries'
import { cadencesOf } from '@shared/rules/calendar/cadence'
import type { CalendarDate } from '@shared/rules/calendar/definition'
import { momentAfter } from '@shared/rules/calendar/span'
import { eraOf, seasonOf, writeYear } from '@shared/rules/calendar/writing'
import { joinDetails } from '@shared/rules/wording'
import { EDITOR_ROUTE } from '@renderer/parts/calendar-editor-route'
import TypedDate from '@renderer/parts/TypedDate.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import AppStepper from '@renderer/ui/AppStepper.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import { optionsNamed } from '@renderer/ui/options'
import DayPanel from './DayPanel.vue'
import EventPanel from './events/EventPanel.vue'
import EventsView from './events/EventsView.vue'
import MonthView from './MonthView.vue'
import TimelineView from './TimelineView.vue'
import YearView from './YearView.vue'

const VIEWS = { month: 'Month', year: 'Year', timeline: 'Timeline', events: 'Events' }

const { eventId } = defineProps<{ eventId?: string }>()
const campaign = useCampaign()
const router = useRouter()

const calendar = computed(() => calendarOf(campaign.view))
const months = computed(() => cadencesOf(calendar.value).months)
const today = computed(() => nowOf(campaign.view).day)
const event = computed(() => (eventId ? campaign.view.find('event', eventId) : undefined))

const view = ref<keyof typeof VIEWS>('month')
const selected = ref(today.value)
const selectedDay = computed(() => calendar.value.day(selected.value))
const unit = computed(() => (view.value === 'year' ? 'year' : 'month'))

const heading = computed(() => {
  const { definition } = calendar.value
  const isYear = unit.value === 'year'
  const day = isYear
    ? selectedDay.value
    : calendar.value.day(months.value.startOf(months.value.periodAt(selected.value)))
  const year = writeYear(calendar.value, day)
  const season = !isYear && seasonOf(calendar.value, day)
  return {
    title: isYear ? year : `${day.page.month.name} ${year}`,
    note: joinDetails(season, eraOf(calendar.value, day)?.name, definition.name),
  }
})

const away = computed({
  get() {
    const { year } = calendar.value.day(today.value).date
    return unit.value === 'year'
      ? calendar.value.yearsBetween(year, selectedDay.value.date.year)
      : months.value.periodAt(selected.value) - months.value.periodAt(today.value)
  },
  set(count) {
    selected.value =
      unit.value === 'year' || count === 0
        ? momentAfter(calendar.value, nowOf(campaign.view), { year: count }).day
        : months.value.startOf(months.value.periodAt(today.value) + count)
  },
})

function goTo(date: CalendarDate | null): void {
  if (date) selected.value = calendar.value.nearestDay(date).serial
}

function openMonth(serial: number): void {
  selected.value = serial
  view.value = 'month'
}

// Coming from a link, the month is that of the event's next time.
if (event.value) {
  const [next] = nextTimesOf(calendar.value, event.value, today.value, 1)
  selected.value = next ?? calendar.value.nearestDay(event.value.date).serial
}
const eventPanel = useTemplateRef('eventPanel')
watch(
  eventPanel,
  (panel) => (panel?.$el as Element | undefined)?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
watch(today, (day) => (selected.value = day))
</script>

<template>
  <AppScreen title="Calendar">
    <template #actions>
      <ChoiceField v-model="view" label="View" hide-label :options="optionsNamed(VIEWS)" />
      <AppButton :icon="Settings2" @click="router.push(EDITOR_ROUTE)">Edit the calendar</AppButton>
    </template>

    <EventsView v-if="view === 'events'" :event-id />
    <template v-else>
      <AppPanel v-bind="heading">
        <template #actions>
          <TypedDate
            class="go-to"
            label="Go to a date"
            placeholder="Go to a date"
            hide-label
            :value="null"
            @save="goTo"
          />
          <AppStepper v-model="away" :unit text="Today" />
        </template>
        <MonthView v-if="view === 'month'" v-model="selected" />
        <YearView v-else-if="view === 'year'" v-model="selected" @open="openMonth" />
        <TimelineView v-else v-model="selected" />
      </AppPanel>
      <div class="side-by-side">
        <DayPanel :day="selectedDay" />
        <EventPanel v-if="event" ref="eventPanel" :key="event.id" :event />
      </div>
    </template>
  </AppScreen>
</template>

<style scoped>
.go-to {
  width: 230px;
}
</style>
