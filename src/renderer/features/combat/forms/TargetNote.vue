<script setup lang="ts">
import { shorten, writeList } from '@shared/rules/wording'
import { useTracker } from '../tracker/use-tracker'

const { aim } = useTracker()
</script>

<template>
  <p>
    For
    <b>{{ shorten(writeList(aim.targets.map(({ combatant }) => combatant.name)), 200) }}</b>
    <span class="small-print hint">Ctrl+click a row to mark several</span>
  </p>
</template>

<style scoped>
.hint {
  margin-left: 10px;
}
</style>
