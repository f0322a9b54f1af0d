<script setup lang="ts">
import type { BlockOf } from '@shared/sheets/paper/blocks'
import MoonIcon from '../parts/MoonIcon.vue'

defineProps<{ block: BlockOf<'title'> }>()
</script>

<template>
  <header>
    <img v-if="block.portrait" :src="`data:image/webp;base64,${block.portrait}`" alt="" />
    <p v-if="block.over" class="aside">{{ block.over }}</p>
    <h1>{{ block.text }}</h1>
    <p class="facts">
      <span>{{ block.facts.join(' · ') }}</span>
      <span v-for="(phase, index) in block.moons" :key="index" class="moon">
        <MoonIcon :shape="phase.shape" :size="12" />
        {{ phase.moon }}: {{ phase.name.toLowerCase() }}
      </span>
    </p>
  </header>
</template>

<style scoped>
header {
  border-bottom: 1.8pt solid black;
  break-after: avoid;
  break-inside: avoid;
  display: flow-root;
  margin-bottom: 6pt;
  padding-bottom: 4pt;
}

img {
  float: right;
  height: 22mm;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0 12pt;
}

.moon {
  align-items: center;
  display: flex;
  gap: 3pt;
}
</style>
