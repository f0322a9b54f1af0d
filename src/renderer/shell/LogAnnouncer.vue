<script setup lang="ts">
import { computed } from 'vue'
import { useLog } from '../stores/log'

/** A long digest is better read in the log than sat through. */
const MOST_REMARKS = 12

// Reads out what was just logged. The log cannot, since it folds away and pages in old lines.
const log = useLog()
const words = computed(() =>
  log.news
    .flatMap((line) => [line, ...(line.summaries ?? [])])
    .slice(0, MOST_REMARKS)
    .map(({ text, detail }) => (detail ? `${text}: ${detail}` : text))
    .join('. '),
)
</script>

<template>
  <div class="for-screen-readers announcer" aria-live="polite">
    <!-- Keyed, so that the same result twice running is read out twice. -->
    <p v-if="words" :key="log.news[0]?.id">{{ words }}</p>
  </div>
</template>

<style scoped>
.announcer {
  top: 0;
  user-select: none;
}
</style>
