<script setup lang="ts">
import { computed } from 'vue'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf } from '@shared/campaign/clock/queries'
import type { Day } from '@shared/rules/calendar/calendar'
import { phaseOf } from '@shared/rules/calendar/moons'
import { seasonOf, writeDayInFull } from '@shared/rules/calendar/writing'
import { capitalise, joinDetails, writeDaysAway } from '@shared/rules/wording'
import MoonIcon from '@renderer/parts/MoonIcon.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import DayHappenings from './DayHappenings.vue'
import DayWeather from './DayWeather.vue'
import NewEventForm from './events/NewEventForm.vue'

const { day } = defineProps<{ day: Day }>()
const campaign = useCampaign()

const calendar = computed(() => calendarOf(campaign.view))
const daysAway = computed(() => day.serial - nowOf(campaign.view).day)
const sameTimeThen = computed(() => ({ date: day.date, second: nowOf(campaign.view).second }))
const note = computed(() =>
  joinDetails(capitalise(writeDaysAway(daysAway.value)), day.name, seasonOf(calendar.value, day)),
)
const moons = computed(() => calendar.value.definition.moons.map((moon) => phaseOf(moon, day)))
</script>

<template>
  <AppPanel :title="writeDayInFull(calendar, day)" :note>
    <template v-if="daysAway !== 0" #actions>
      <AppButton
        look="quiet"
        title="No time passes, and nothing restocks"
        @click="campaign.send('setDate', sameTimeThen)"
      >
        Set as today
      </AppButton>
      <AppButton v-if="daysAway > 0" @click="campaign.send('advanceToDate', sameTimeThen)">
        Advance to this day
      </AppButton>
    </template>

    <DayWeather :day />
    <p v-for="(phase, index) in moons" :key="index" class="row">
      <MoonIcon :shape="phase.shape" />
      {{ phase.moon }}: {{ phase.name.toLowerCase() }}
    </p>
    <DayHappenings :serial="day.serial" />
    <NewEventForm :date="day.date" />
  </AppPanel>
</template>
