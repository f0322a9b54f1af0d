<script setup lang="ts">
import { Search } from '@lucide/vue'
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { ref, useId, useTemplateRef, watch } from 'vue'
import AppDialog from '../ui/AppDialog.vue'
import KeyHint from '../ui/KeyHint.vue'
import MarkedText from './MarkedText.vue'
import type { Entry } from './palette-entry'

/** More than fit. Each row takes a millisecond to mount, so the rest wait until the list scrolls. */
const ROWS_AT_FIRST = 14

// A box to type in, above what the typing finds.
const { entries, isWaiting } = defineProps<{
  title: string
  placeholder: string
  nothing: string
  entries: Entry[]
  /** The entries do not yet answer what has been typed. */
  isWaiting: boolean
}>()
const emit = defineEmits<{ close: [] }>()
const query = defineModel<string>({ required: true })
const listbox = useTemplateRef<{ highlightFirstItem(): void }>('listbox')
const listId = useId()
const rowCount = ref(ROWS_AT_FIRST)
let wantsFirst = false

function showAll(): void {
  rowCount.value = Infinity
}

function choose(entry: Entry): void {
  emit('close')
  // After the dialog has handed the focus back, so that the entry can take it elsewhere.
  setTimeout(() => setTimeout(() => entry.run()))
}

/** A quick Enter is meant for what is about to be found. */
function holdEnter(event: KeyboardEvent): void {
  if (!isWaiting || event.isComposing) return
  event.stopPropagation()
  event.preventDefault()
  wantsFirst = true
}

watch(
  () => isWaiting,
  () => {
    if (wantsFirst && entries[0]) choose(entries[0])
    wantsFirst = false
  },
)
watch([() => entries, listbox], () => listbox.value?.highlightFirstItem(), { flush: 'post' })
</script>

<template>
  <AppDialog :title bare @close="emit('close')">
    <!-- The list can shrink from under a resting pointer, and Enter must still have something. -->
    <ListboxRoot ref="listbox" highlight-on-hover @leave="listbox?.highlightFirstItem()">
      <div class="query" @keydown.enter.capture="holdEnter" @keydown.end.capture="showAll">
        <Search :size="17" aria-hidden="true" />
        <ListboxFilter
          v-model="query"
          role="combobox"
          aria-autocomplete="list"
          :aria-label="title"
          :aria-expanded="entries.length > 0"
          :aria-controls="entries.length > 0 ? listId : undefined"
          :placeholder
        />
      </div>
      <ListboxContent
        v-if="entries.length > 0"
        :id="listId"
        class="entries"
        aria-label="Results"
        :aria-busy="isWaiting"
        @scroll="showAll"
      >
        <!-- By place, so that each key that is typed fills the same rows and mounts none. -->
        <ListboxItem
          v-for="(entry, index) in entries.slice(0, rowCount)"
          :key="index"
          :value="index"
          class="entry"
          @select="choose(entry)"
        >
          <component :is="entry.icon" :size="15" aria-hidden="true" />
          <MarkedText class="one-line" :pieces="entry.marked ?? [{ text: entry.label }]" />
          <span v-if="entry.note" class="small-print one-line">{{ entry.note }}</span>
          <KeyHint v-if="entry.shortcut" :shortcut="entry.shortcut" />
          <MarkedText
            v-if="entry.excerpt?.length"
            class="small-print one-line excerpt"
            :pieces="entry.excerpt"
          />
        </ListboxItem>
      </ListboxContent>
      <p v-else-if="!isWaiting" class="nothing" role="status">{{ nothing }}</p>
    </ListboxRoot>
  </AppDialog>
</template>

<style scoped>
.query {
  align-items: center;
  border-bottom: 1px solid var(--line);
  display: flex;
  gap: 10px;
  padding: 0 16px;
}

input {
  background: none;
  border: 0;
  flex: 1;
  font-size: 16px;
  height: 48px;
  outline: none;
}

input::placeholder,
svg,
.nothing {
  color: var(--muted);
}

.entries {
  max-height: min(440px, 60vh);
  overflow-y: auto;
  padding: 6px;
}

.entry {
  align-items: center;
  border-radius: var(--radius);
  cursor: pointer;
  display: grid;
  gap: 0 10px;
  grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
  min-height: 33px;
  outline: none;
  padding: 5px 10px;
}

.entry[data-highlighted] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--accent);
}

.excerpt {
  grid-column: 2 / -1;
}

.nothing {
  padding: 16px;
}
</style>
