<script setup lang="ts">
import { computed } from 'vue'
import type { AgendaItem } from '@shared/campaign/calendar/agenda'
import { withMarketsFolded } from '@shared/campaign/calendar/coming'
import { cadencesOf } from '@shared/rules/calendar/cadence'
import type { Calendar, Day } from '@shared/rules/calendar/calendar'
import { weekdaysOver } from '@shared/rules/calendar/month-grid'
import { phaseOf } from '@shared/rules/calendar/moons'
import { seasonOf, writeDayAndMonth, writeDayInFull } from '@shared/rules/calendar/writing'
import { writeWeather, type Weather } from '@shared/rules/weather/weather'
import { joinDetails } from '@shared/rules/wording'
import MoonIcon from '@renderer/parts/MoonIcon.vue'
import WeatherIcon from '@renderer/parts/WeatherIcon.vue'
import { gridColumnOf, moveByArrow } from './month'
import { colourOf } from './tones'

const MOONS_SHOWN = 3
const LINES = 3

const { calendar, days, happenings, weather } = defineProps<{
  calendar: Calendar
  days: Day[]
  today: number
  happenings?: Map<number, AgendaItem[]>
  weather?: Map<number, Weather>
}>()
const selected = defineModel<number>({ required: true })

const weekdays = computed(() => weekdaysOver(days))
const columns = computed(() => weekdays.value.length || cadencesOf(calendar).weekLength)

const cells = computed(() =>
  days.map((day) => {
    const season = seasonOf(calendar, day)
    const beginsSeason = season !== seasonOf(calendar, calendar.day(day.serial - 1))
    const isNumbered = day.number !== undefined && !day.page.month.festival
    const items = withMarketsFolded(happenings?.get(day.serial) ?? [])
    const shown = items.length > LINES ? items.slice(0, LINES - 1) : items
    const more = items.length > LINES && `${items.length - shown.length} more`
    return {
      day,
      heading: isNumbered ? day.number : writeDayAndMonth(day),
      remark: (isNumbered && day.name) || (beginsSeason && season) || undefined,
      moons: calendar.definition.moons.slice(0, MOONS_SHOWN).map((moon) => phaseOf(moon, day)),
      sky: weather?.get(day.serial),
      shown,
      more,
      label: joinDetails(writeDayInFull(calendar, day), ...shown.map(({ text }) => text), more),
    }
  }),
)
</script>

<template>
  <div
    class="month"
    role="group"
    aria-label="Days"
    :style="{ '--columns': columns }"
    @keydown="moveByArrow($event, calendar, selected, (serial) => (selected = serial))"
  >
    <span
      v-for="(name, index) in weekdays"
      :key="index"
      class="small-print one-line weekday"
      aria-hidden="true"
    >
      {{ name }}
    </span>
    <button
      v-for="{ day, heading, remark, moons, sky, shown, more, label } in cells"
      :key="day.date.month + ' ' + day.date.day"
      type="button"
      :class="['day', { past: day.serial < today, festival: !day.weekday && weekdays.length > 0 }]"
      :style="{ gridColumn: gridColumnOf(day, weekdays) }"
      :tabindex="day.serial === selected ? 0 : -1"
      :aria-label="label"
      :aria-pressed="day.serial === selected"
      :aria-current="day.serial === today ? 'date' : undefined"
      @click="selected = day.serial"
    >
      <span class="top">
        <span class="one-line heading">{{ heading }}</span>
        <MoonIcon v-for="(phase, index) in moons" :key="index" :shape="phase.shape" :size="11" />
        <span v-if="sky" class="sky" :title="writeWeather(sky)">
          <WeatherIcon :sky="sky.sky" :size="13" />
        </span>
      </span>
      <span v-if="remark" class="one-line remark">{{ remark }}</span>
      <span
        v-for="(item, index) in shown"
        :key="index"
        class="one-line"
        :style="{ color: colourOf(item) }"
        :title="item.text"
      >
        {{ item.text }}
      </span>
      <span v-if="more" class="one-line small-print">{{ more }}</span>
    </button>
  </div>
</template>

<style scoped>
.month {
  display: grid;
  gap: 4px;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
}

.weekday {
  font-weight: 600;
  padding-left: 7px;
}

.day {
  align-content: start;
  background: var(--background);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  display: grid;
  font-size: var(--small);
  grid-template-columns: minmax(0, 1fr);
  min-height: clamp(48px, 8.5vh, 96px);
  padding: 4px clamp(3px, 0.7cqw, 7px);
}

.day:hover {
  border-color: var(--muted);
}

.past {
  background: none;
  color: var(--muted);
}

.day.festival {
  color: var(--magic);
  min-height: 0;
}

.day[aria-pressed='true'] {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.top,
.sky {
  align-items: center;
  display: flex;
  gap: 3px;
}

.top {
  flex-wrap: wrap;
  gap: 0 2px;
}

.top svg {
  color: var(--muted);
}

.heading {
  font-size: 14px;
  font-weight: 600;
  margin-right: auto;
}

[aria-current] .heading {
  background: var(--accent);
  border-radius: 10px;
  color: var(--background);
  flex: none;
  margin-left: -2px;
  padding: 0 6px;
}

.remark {
  color: var(--good);
}
</style>
