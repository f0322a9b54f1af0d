<script setup lang="ts">
defineProps<{ label: string; columns: readonly string[] }>()
</script>

<template>
  <div class="scroller">
    <table :aria-label="label">
      <thead>
        <tr>
          <th v-for="column in columns" :key="column" scope="col">
            <slot name="heading" :column>{{ column }}</slot>
          </th>
        </tr>
      </thead>
      <tbody>
        <slot />
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  overflow-x: auto;
  position: relative;
}

table {
  border-collapse: collapse;
  overflow-wrap: normal;
  width: 100%;
}

table :deep(:is(th, td)) {
  padding: 4px 6px;
  text-align: left;
}

thead th {
  color: var(--muted);
  font-size: var(--small);
  font-weight: 600;
  vertical-align: bottom;
}

tbody :deep(tr) {
  border-top: 1px solid var(--line);
}

tbody :deep(tr.faint) {
  color: var(--muted);
}

tbody :deep(tr[aria-current='true']) {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--accent);
}
</style>
