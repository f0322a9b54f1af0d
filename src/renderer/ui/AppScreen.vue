<script setup lang="ts">
defineProps<{ title: string; hideTitle?: boolean }>()
</script>

<template>
  <div class="screen stack">
    <header :class="hideTitle ? 'for-screen-readers' : 'row'">
      <h1>{{ title }}</h1>
      <slot name="actions" />
    </header>
    <slot />
  </div>
</template>

<style scoped>
.screen {
  padding-block: 18px 24px;
  padding-inline: var(--margins);
}

header {
  min-height: 32px;
}

h1 {
  margin-right: auto;
}
</style>
