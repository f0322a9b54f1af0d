<script setup lang="ts">
import { writeShortcut, type Binding } from './shortcuts'

defineProps<{ bindings: readonly Binding[] }>()

/** A run of digits is given by its ends, and the four arrows as one key. */
function capsOf({ keys }: Binding): string[] {
  const all = keys.map(writeShortcut).join('\n')
  return all
    .replace(/^(.*)([01])\n(?:\1\d\n)+\1(\d)$/m, '$1$2 to $3')
    .replace(/^(.*)←\n\1↑\n\1↓\n\1→$/m, '$1← ↑ ↓ →')
    .split('\n')
}
</script>

<template>
  <dl>
    <div v-for="binding in bindings" :key="binding.does">
      <dt>{{ binding.does }}</dt>
      <dd>
        <kbd v-for="cap in capsOf(binding)" :key="cap">{{ cap }}</kbd>
      </dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  columns: 340px;
  column-gap: 32px;
}

div {
  align-items: baseline;
  border-top: 1px solid var(--line);
  break-inside: avoid;
  display: flex;
  gap: 12px;
  justify-content: space-between;
  padding: 3px 0;
}

dd {
  display: flex;
  gap: 4px;
}

kbd {
  background: var(--raised);
  font-size: var(--small);
}
</style>
