<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import TextField from '../../ui/TextField.vue'
import { CONTENTS, type Page } from './contents'

defineProps<{ shown: Page }>()
const emit = defineEmits<{ open: [page: Page] }>()

const query = ref('')
const found = computed(() => {
  const words = query.value.toLowerCase().split(/\s+/)
  const hasWords = ({ text }: Page) => words.every((word) => text.toLowerCase().includes(word))
  return CONTENTS.map(({ part, pages }) => ({ part, pages: pages.filter(hasWords) })).filter(
    ({ pages }) => pages.length > 0,
  )
})

function openFirst(): void {
  const page = found.value[0]?.pages[0]
  if (page) emit('open', page)
}

const list = useTemplateRef('list')
onMounted(() => list.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' }))
</script>

<template>
  <nav aria-label="Contents">
    <TextField
      v-model="query"
      label="Find pages"
      hide-label
      placeholder="Find pages"
      @keydown.enter.prevent="openFirst"
    />
    <div ref="list" class="parts">
      <div v-for="{ part, pages } in found" :key="part" role="group" :aria-label="part">
        <p class="small-print" aria-hidden="true">{{ part }}</p>
        <a
          v-for="page in pages"
          :key="page.file"
          :href="page.file"
          :aria-current="page.file === shown.file ? 'page' : undefined"
          @click.prevent="emit('open', page)"
        >
          {{ page.title }}
        </a>
      </div>
      <p class="small-print" role="status">{{ found.length ? '' : 'No page has those words.' }}</p>
    </div>
  </nav>
</template>

<style scoped>
nav {
  border-right: 1px solid var(--line);
  display: grid;
  gap: 4px;
  grid-template-rows: auto minmax(0, 1fr);
  padding: 6px 8px 0;
}

.parts {
  overflow-y: auto;
  padding-bottom: 8px;
}

p {
  padding: 10px 8px 2px;
}

a {
  border-radius: var(--radius);
  display: block;
  outline-offset: -2px;
  padding: 3px 8px;
}

a[aria-current] {
  background: var(--raised);
  font-weight: 700;
}
</style>
