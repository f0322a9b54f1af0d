<script setup lang="ts">
import { asLine } from '@shared/rules/limits'
import { writeList } from '@shared/rules/wording'
import { useTracker } from '../tracker/use-tracker'

const { aim } = useTracker()
</script>

<template>
  <p>
    For
    <b>{{ asLine(writeList(aim.targets.map(({ combatant }) => combatant.name))) }}</b>
    <span class="small-print hint">Ctrl+click a row to mark several</span>
  </p>
</template>

<style scoped>
.hint {
  margin-left: 10px;
}
</style>
