<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { hasEveryWord } from '@shared/rules/search/folding'
import TextField from '@renderer/ui/TextField.vue'
import VirtualList from '@renderer/ui/VirtualList.vue'
import type { Destination } from './links'
import RecordLink from './RecordLink.vue'

/** A shorter list is taken in at a glance. */
const LEAST_TO_FILTER = 16

const { records, currentId } = defineProps<{
  /** One with a `depth` is set in, and one that `isOver` is faint. */
  records: readonly (Destination & { name: string; depth?: number; isOver?: boolean })[]
  currentId?: string
}>()

const filter = ref('')
const hasFilter = computed(() => records.length >= LEAST_TO_FILTER)
const shown = computed(() =>
  hasFilter.value && filter.value
    ? records.filter(({ name }) => hasEveryWord(name, filter.value))
    : records,
)
const currentRow = computed(() => shown.value.findIndex(({ id }) => id === currentId))

// What has just been made, or reached by a link, must not be hidden. Deleting keeps the filter.
watch(
  () => currentId,
  (_, before) => {
    if (currentRow.value < 0 && records.some(({ id }) => id === before)) filter.value = ''
  },
)

const list = useTemplateRef<{ $el: HTMLElement }>('list')

function focusFirst(): void {
  list.value?.$el.querySelector('a')?.focus()
}
</script>

<template>
  <TextField
    v-if="hasFilter"
    v-model="filter"
    label="Filter by name"
    hide-label
    placeholder="Filter"
    @keydown.down.enter.prevent="focusFirst"
    @keydown.escape="filter = ''"
  />
  <p v-if="hasFilter && shown.length === 0" class="small-print" role="status">
    Nothing here has that name.
  </p>
  <VirtualList
    :key="filter"
    v-slot="{ item }"
    ref="list"
    :class="['records', { filtered: hasFilter }]"
    :items="shown"
    :row-height="32"
    :keep-in-sight="currentRow"
  >
    <RecordLink
      :to="item"
      :class="['one-line', 'entry', { current: item.id === currentId, over: item.isOver }]"
      :style="{ textIndent: `${12 * (item.depth ?? 0)}px` }"
      :title="item.name"
    >
      {{ item.name }}
    </RecordLink>
  </VirtualList>
</template>

<style scoped>
.records {
  margin: 0 -10px 0 -4px;
  max-height: max(160px, 100vh - 260px);
}

.filtered {
  max-height: max(160px, 100vh - 302px);
}

.entry {
  border-radius: var(--radius);
  line-height: 32px;
  outline-offset: -2px;
  padding: 0 10px;
}

.over {
  color: var(--muted);
}

.current {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--accent);
  font-weight: 700;
}
</style>
