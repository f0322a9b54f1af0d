<script setup lang="ts">
import { computed } from 'vue'
import ProseText from '@renderer/parts/ProseText.vue'
import { detailsOf, type PlainEntry } from './details'

const { entry } = defineProps<{ entry: PlainEntry }>()

const details = computed(() => detailsOf(entry))
const figures = computed(() => Object.entries(details.value.figures).filter(([, value]) => value))
</script>

<template>
  <dl>
    <div v-for="[label, value] in figures" :key="label" :class="{ wide: label === 'Save' }">
      <dt class="small-print">{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
  <ProseText v-if="details.prose" class="text" :text="details.prose" />
</template>

<style scoped>
dl {
  border-top: 1px solid var(--line);
  display: grid;
  gap: 8px 12px;
  grid-template-columns: repeat(auto-fill, minmax(92px, 1fr));
  padding-top: 10px;
}

/* A spell's save is a sentence. */
.wide {
  grid-column: 1 / -1;
}

.text {
  border-top: 1px solid var(--line);
  padding-right: max(0px, 100% - 68ch);
  padding-top: 10px;
}
</style>
