<script setup lang="ts">
import type { Progress } from '@shared/formats/contract'
import AppMeter from '@renderer/ui/AppMeter.vue'

defineProps<{ progress: Progress }>()
</script>

<template>
  <div class="progress row">
    <span role="status">{{ progress.doing }}…</span>
    <AppMeter label="Progress" :value="progress.done" :max="progress.total" tone="accent" />
  </div>
</template>

<style scoped>
.progress {
  flex: 1;
  order: -1;
}

.progress > :last-child {
  flex: 1;
}
</style>
