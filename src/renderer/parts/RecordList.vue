<script setup lang="ts">
import VirtualList from '@renderer/ui/VirtualList.vue'
import type { Destination } from './links'
import RecordLink from './RecordLink.vue'

defineProps<{
  /** One with a `depth` is set in, and one that `isOver` is faint. */
  records: readonly (Destination & { name: string; depth?: number; isOver?: boolean })[]
  currentId?: string
}>()
</script>

<template>
  <VirtualList
    v-slot="{ item }"
    class="records"
    :items="records"
    :row-height="32"
    :keep-in-sight="records.findIndex(({ id }) => id === currentId)"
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
