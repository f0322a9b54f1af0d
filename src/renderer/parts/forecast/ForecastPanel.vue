<script setup lang="ts">
import { computed } from 'vue'
import { decisiveOf, gameOf } from '@shared/campaign/settings/queries'
import { RULES_NAMES, type Decisive } from '@shared/rules/combat/fight-rules'
import { MOST_ROUNDS, writeVerdict, type Forecast, type Troop } from '@shared/rules/combat/forecast'
import { writeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import { useForecast } from './use-forecast'

const ROUNDS_SHOWN = 8

const { troops } = defineProps<{ troops: Troop[] }>()
const campaign = useCampaign()

const levels = computed((): Decisive[] => {
  if (!gameOf(campaign.view).fighting.rollsToHit) return ['off']
  return [decisiveOf(campaign.view) === 'mild' ? 'mild' : 'full', 'off']
})
const hasBothSides = computed(() => new Set(troops.map(({ fighter }) => fighter.side)).size > 1)
const { forecasts, isStale } = useForecast(() => {
  const { bySides, eachRound } = campaign.view.get('combatRules')
  const { game } = campaign.view.get('settings')
  return { game, troops, initiative: { bySides, eachRound }, levels: levels.value }
})

/** Rounding never makes a small risk look like none. */
function percent(count: number, { fights }: Forecast): string {
  const share = (100 * count) / fights
  if (share > 0 && share < 1) return '<1%'
  return share > 99 && share < 100 ? '>99%' : `${Math.round(share)}%`
}

const series = computed(() =>
  (forecasts.value ?? []).map((forecast, index) => {
    const { endedIn, stalemates } = forecast
    const later = endedIn.slice(ROUNDS_SHOWN - 1).reduce((sum, count) => sum + count, stalemates)
    const level = levels.value[index] ?? 'off'
    const isInUse = level === decisiveOf(campaign.view)
    return {
      forecast,
      isInUse,
      name: RULES_NAMES[level],
      counts: [...endedIn.slice(0, ROUNDS_SHOWN - 1), later],
    }
  }),
)
const verdict = computed(() => {
  const inUse = series.value.find(({ isInUse }) => isInUse) ?? series.value[0]
  return inUse && writeVerdict(inUse.forecast)
})
const tallest = computed(() => Math.max(1, ...series.value.flatMap(({ counts }) => counts)))
const roundName = (round: number) => (round < ROUNDS_SHOWN ? String(round) : `${round}+`)
const description = computed(() =>
  series.value
    .map(({ name, counts, forecast }) => {
      const shares = counts.map(
        (count, index) => `round ${roundName(index + 1)} ${percent(count, forecast)}`,
      )
      return `${name} ends in ${shares.join(', ')}`
    })
    .join('. '),
)
</script>

<template>
  <AppPanel title="Forecast" :aria-busy="hasBothSides && isStale">
    <p v-if="!hasBothSides" class="small-print">It needs someone standing on each side.</p>
    <p v-else-if="series.length === 0" class="small-print waiting">Playing it out…</p>
    <template v-else>
      <p class="verdict">{{ verdict }}</p>
      <p class="small-print">The round in which it ends</p>
      <div class="chart" role="img" :aria-label="description">
        <div v-for="round in ROUNDS_SHOWN" :key="round" class="round">
          <div class="bars">
            <div
              v-for="{ name, counts, forecast, isInUse } in series"
              :key="name"
              :class="['bar', { 'in-use': isInUse }]"
              :style="{ height: `${(100 * (counts[round - 1] ?? 0)) / tallest}%` }"
              :title="`${name}: ${percent(counts[round - 1] ?? 0, forecast)}`"
            />
          </div>
          <span class="small-print">{{ roundName(round) }}</span>
        </div>
      </div>
      <AppTable label="Chances" :columns="['Rules', 'Someone drops', 'The party falls']">
        <tr v-for="{ name, forecast, isInUse } in series" :key="name">
          <th scope="row">
            <span :class="['bar', 'key', { 'in-use': isInUse }]" />
            {{ name }}
          </th>
          <td>{{ percent(forecast.someoneDrops, forecast) }}</td>
          <td>{{ percent(forecast.partyFalls, forecast) }}</td>
        </tr>
      </AppTable>
      <p v-if="series[0]?.forecast.stalemates" class="small-print is-bad">
        {{ percent(series[0].forecast.stalemates, series[0].forecast) }} are undecided after
        {{ MOST_ROUNDS }} rounds.
      </p>
      <p class="small-print">
        {{ writeNumber(series[0]?.forecast.fights ?? 0) }} fights of usual attacks. It leaves out
        tactics, spells, healing, morale and traits.
      </p>
    </template>
  </AppPanel>
</template>

<style scoped>
.waiting {
  height: 220px;
}

.verdict {
  font: 600 17px/1.3 var(--serif);
}

.chart {
  display: flex;
  gap: 8px;
  text-align: center;
}

.round {
  flex: 1;
}

.bars {
  align-items: end;
  border-bottom: 1px solid var(--line);
  display: flex;
  gap: 2px;
  height: 76px;
}

/* The rules in use are solid and the others hollow, so that colour is not needed to tell them apart. */
.bar {
  border-radius: 2px 2px 0 0;
  box-shadow: inset 0 0 0 1.5px var(--muted);
  flex: 1;
}

.bar.in-use {
  background: var(--accent);
  box-shadow: none;
}

.key {
  display: inline-block;
  height: 10px;
  margin-right: 3px;
  width: 10px;
}

th {
  font-weight: 400;
}
</style>
