<script setup lang="ts">
import { drawProse } from '../parts/prose/draw'
import '../parts/prose/prose.css'

// Markdown that is only to be read.
const { text } = defineProps<{ text: string }>()
const Drawn = () => drawProse(text, () => false)
</script>

<template>
  <div class="prose drawn"><Drawn /></div>
</template>

<style scoped>
.prose {
  font-size: 1em;
  pointer-events: none;
}

.prose.drawn > :deep(* + *) {
  margin-top: 0.6em;
}

.prose :deep(:is(ul, ol)) {
  padding-left: 1.3em;
}

.prose :deep(blockquote) {
  border-left-width: 0.12em;
  padding-left: 0.8em;
}

.prose :deep(:is(th, td)) {
  height: auto;
  min-width: 0;
  padding: 0.15em 0.6em;
}

.prose :deep(:is(.dice, .hash-tag, .callout)) {
  background: none;
  color: inherit;
  font: inherit;
  padding: 0;
}

.prose :deep(.hash-tag) {
  color: var(--muted);
}

.prose :deep(img) {
  display: block;
  margin-inline: auto;
}
</style>
