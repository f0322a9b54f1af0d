<script setup lang="ts">
import { computed } from 'vue'
import type { School } from '@shared/campaign/magic/queries'
import type { NamedMarket } from '@shared/campaign/markets/queries'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { focusOnEnter, takeArrow } from '@renderer/ui/grid-keys'
import VirtualList from '@renderer/ui/VirtualList.vue'
import StockRow from './StockRow.vue'

const ROW_HEIGHT = 50

const { markets, schools, marketId, schoolId } = defineProps<{
  markets: NamedMarket[]
  schools: School[]
  day: number
  asParty: boolean
  marketId: string
  schoolId?: string
}>()
const emit = defineEmits<{ select: [marketId: string, schoolId: string] }>()

const row = computed(() => markets.findIndex(({ market }) => market.id === marketId))
const column = computed(() => schools.findIndex(({ id }) => id === schoolId))

/** Where it can, it ends on a consonant: Abjur., Conj. */
function abbreviate(name: string): string {
  return name.length > 6 ? `${/^.{3,4}[^aeiou ]/u.exec(name)?.[0] ?? name.slice(0, 5)}.` : name
}

function move(event: KeyboardEvent): void {
  focusOnEnter(event, '[data-test-controls] input')
  const arrow = takeArrow(event)
  const entry = arrow && markets[row.value + arrow.rows]
  const school = arrow && schools[column.value + arrow.columns]
  if (entry && school) emit('select', entry.market.id, school.id)
}
</script>

<template>
  <AppPanel class="panel">
    <div
      class="grid"
      role="grid"
      aria-label="Stock"
      tabindex="0"
      :aria-rowcount="markets.length + 1"
      :aria-activedescendant="schoolId && `stock-${marketId}-${schoolId}`"
      :style="{ '--schools': schools.length }"
      @keydown="move"
    >
      <div class="head small-print" role="row" aria-rowindex="1">
        <span role="columnheader">Highest level × sets</span>
        <span
          v-for="school in schools"
          :key="school.id"
          class="one-line school"
          role="columnheader"
          :title="school.name"
          :data-short="abbreviate(school.name)"
        >
          {{ school.name }}
        </span>
      </div>
      <VirtualList
        v-slot="{ item, index }"
        class="rows"
        role="rowgroup"
        :items="markets"
        :row-height="ROW_HEIGHT"
        :keep-in-sight="row"
      >
        <StockRow
          :entry="item"
          :schools
          :day
          :as-party
          :selected-school-id="index === row ? schoolId : undefined"
          :aria-rowindex="index + 2"
          @select="(school) => emit('select', item.market.id, school)"
        />
      </VirtualList>
    </div>
  </AppPanel>
</template>

<style scoped>
.panel {
  overflow-x: auto;
  padding: 12px 4px 4px var(--gap);
}

.grid {
  --columns: minmax(156px, 2.3fr) repeat(var(--schools), minmax(0, 1fr));
  min-width: calc(170px + var(--schools) * 52px);
  outline: none;
}

.grid:focus-visible :deep([aria-selected='true']) {
  outline-width: 3px;
}

.head {
  display: grid;
  font-weight: 600;
  gap: clamp(3px, 0.8cqw, 10px);
  grid-template-columns: var(--columns);
  overflow: hidden;
  padding: 0 4px 6px 0;
  scrollbar-gutter: stable;
}

.rows {
  max-height: max(250px, 42vh);
}

@container (width < 860px) {
  .school {
    font-size: 0;
  }

  .school::before {
    content: attr(data-short) / '';
    font-size: var(--small);
  }
}
</style>
