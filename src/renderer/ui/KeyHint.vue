<script setup lang="ts">
import { writeShortcut } from './shortcuts'

defineProps<{ shortcut: string }>()
</script>

<template>
  <kbd class="small-print" aria-hidden="true">{{ writeShortcut(shortcut) }}</kbd>
</template>

<style scoped>
kbd {
  font-size: 11px;
}
</style>
