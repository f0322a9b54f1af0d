<script setup lang="ts">
import { computed } from 'vue'
import { happeningsBetween, happeningsByDay } from '@shared/campaign/calendar/agenda'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf } from '@shared/campaign/clock/queries'
import { weatherOn } from '@shared/campaign/weather/queries'
import { cadencesOf } from '@shared/rules/calendar/cadence'
import type { Day, MonthPage } from '@shared/rules/calendar/calendar'
import { weekdaysOver } from '@shared/rules/calendar/month-grid'
import { phaseOf } from '@shared/rules/calendar/moons'
import { seasonOf, writeDayInFull } from '@shared/rules/calendar/writing'
import { SKIES, writeWeather } from '@shared/rules/weather/weather'
import { joinDetails } from '@shared/rules/wording'
import MoonIcon from '@renderer/parts/MoonIcon.vue'
import WeatherIcon from '@renderer/parts/WeatherIcon.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { gridColumnOf, moveByArrow } from './month'
import { colourOf } from './tones'

const HAPPENINGS_NAMED = 4
const FULL = 0.5
const KEY = [
  { type: 'event', meaning: 'Event' },
  { type: 'market', meaning: 'Markets restock' },
  { type: 'work', meaning: 'Something else is due' },
] as const

const emit = defineEmits<{ open: [serial: number] }>()
const selected = defineModel<number>({ required: true })
const campaign = useCampaign()

const calendar = computed(() => calendarOf(campaign.view))
const today = computed(() => nowOf(campaign.view).day)
const year = computed(() => calendar.value.day(selected.value).date.year)
const pages = computed(() =>
  calendar.value.definition.months.flatMap(({ id }) => calendar.value.page(year.value, id) ?? []),
)
const happenings = computed(() => {
  const to = pages.value.at(-1)?.days.at(-1)?.serial ?? 0
  return happeningsByDay(happeningsBetween(campaign.view, pages.value[0]?.first ?? 0, to), to)
})

function turnsFull(day: Day): boolean {
  const [moon] = calendar.value.definition.moons
  if (!moon || phaseOf(moon, day).shape !== FULL) return false
  return phaseOf(moon, calendar.value.day(day.serial - 1)).shape !== FULL
}

function cellOf(day: Day, weekdays: string[]) {
  const items = happenings.value.get(day.serial) ?? []
  const weather = weatherOn(campaign.view, day.serial)
  const isFull = turnsFull(day)
  return {
    day,
    weather,
    isFull,
    column: gridColumnOf(day, weekdays),
    types: new Set(items.map(({ type }) => type)),
    label: joinDetails(
      writeDayInFull(calendar.value, day),
      writeWeather(weather),
      isFull && 'Full moon',
      ...items.slice(0, HAPPENINGS_NAMED).map(({ text }) => text),
    ),
  }
}

function monthOf({ month, days }: MonthPage) {
  const weekdays = weekdaysOver(days)
  const cells = days.map((day) => cellOf(day, weekdays))
  const degrees = cells.map(({ weather }) => weather.celsius)
  const seasons = new Set([days[0], days.at(-1)].map((day) => day && seasonOf(calendar.value, day)))
  const bySky = Map.groupBy(cells, ({ weather }) => weather.sky)
  const [[sky] = ['clear' as const]] = [...bySky].sort((a, b) => b[1].length - a[1].length)
  return {
    month,
    cells,
    sky,
    columns: weekdays.length || cadencesOf(calendar.value).weekLength,
    note: joinDetails(...seasons, `${Math.min(...degrees)} to ${Math.max(...degrees)} °C`),
  }
}
const months = computed(() => pages.value.map(monthOf))
</script>

<template>
  <div
    class="year"
    role="group"
    aria-label="Days of the year"
    @keydown="moveByArrow($event, calendar, selected, (serial) => (selected = serial))"
  >
    <div v-for="{ month, cells, sky, columns, note } in months" :key="month.id">
      <h3 class="one-line">{{ month.name }}</h3>
      <p class="small-print note" :title="`Most often: ${SKIES[sky].toLowerCase()}`">
        <WeatherIcon :sky :size="13" />
        <span class="one-line">{{ note }}</span>
      </p>
      <div class="days" :style="{ '--columns': columns }">
        <button
          v-for="{ day, isFull, column, types, label } in cells"
          :key="day.date.day"
          type="button"
          :style="{ gridColumn: column }"
          :title="label"
          :aria-label="label"
          :tabindex="day.serial === selected ? 0 : -1"
          :aria-pressed="day.serial === selected"
          :aria-current="day.serial === today ? 'date' : undefined"
          @click="selected = day.serial"
          @dblclick="emit('open', day.serial)"
        >
          {{ day.number ?? '+' }}
          <span class="marks">
            <MoonIcon v-if="isFull" :shape="FULL" :size="7" />
            <i
              v-for="type in types"
              :key="type"
              :class="type"
              :style="{ background: colourOf({ type }) }"
            />
          </span>
        </button>
      </div>
    </div>
  </div>
  <p class="small-print note">
    <template v-for="{ type, meaning } in KEY" :key="type">
      <i :class="type" :style="{ background: colourOf({ type }) }" />
      <span class="meaning">{{ meaning }}</span>
    </template>
    <MoonIcon :shape="FULL" :size="7" />
    Full moon
  </p>
</template>

<style scoped>
.year {
  display: grid;
  gap: var(--gap) 20px;
  grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
}

.note,
.marks {
  align-items: center;
  display: flex;
  gap: 4px;
}

.days {
  display: grid;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  margin-top: 4px;
}

button {
  border-radius: 4px;
  font-size: var(--small);
  line-height: 17px;
  text-align: center;
}

button:hover,
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px var(--accent);
}

[aria-current] {
  background: var(--raised);
  color: var(--accent);
  font-weight: 700;
}

.marks {
  gap: 1px;
  height: 8px;
  justify-content: center;
}

.meaning {
  margin-right: 10px;
}

i {
  height: 6px;
  width: 2px;
}

.event {
  border-radius: 50%;
  height: 5px;
  width: 5px;
}

.market {
  height: 2px;
  width: 6px;
}
</style>
