<script setup lang="ts">
import { computed } from 'vue'
import { useLog } from '../stores/log'

/** A long digest is better read in the log than sat through. */
const MOST_REMARKS = 12

// Reads out what was just logged. The log cannot, since it folds away and pages in old lines.
const log = useLog()
const remarks = computed(() =>
  log.news
    .flatMap((line) =>
      [line, ...(line.summaries ?? [])].map(({ text, detail }, index) => ({
        key: `${line.id} ${index}`,
        words: detail ? `${text}: ${detail}` : text,
      })),
    )
    .slice(0, MOST_REMARKS),
)
</script>

<template>
  <div class="for-screen-readers announcer" aria-live="polite">
    <p v-for="{ key, words } in remarks" :key>{{ words }}</p>
  </div>
</template>

<style scoped>
.announcer {
  top: 0;
  user-select: none;
}
</style>
