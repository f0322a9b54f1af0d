<script setup lang="ts">
import { useTemplateRef } from 'vue'
import { LONGEST_TEXT } from '@shared/rules/limits'
import ProseEditor from './prose/ProseEditor.vue'
import type { Save } from './use-saving'

// The Markdown editor, as one field of a form.
defineProps<{
  value: string
  label: string
  hideLabel?: boolean
  placeholder?: string
  onSave: Save
}>()
const editor = useTemplateRef('editor')
</script>

<template>
  <div class="field">
    <span v-if="!hideLabel" class="small-print" aria-hidden="true" @click="editor?.focus()">
      {{ label }}
    </span>
    <ProseEditor
      ref="editor"
      class="control"
      :value
      :label
      :placeholder
      :longest="LONGEST_TEXT"
      @save="onSave"
    />
  </div>
</template>

<style scoped>
.field {
  align-content: start;
  display: grid;
  gap: 3px;
  grid-template-columns: minmax(0, 1fr);
}

.control {
  --inset: 4px 9px;

  height: auto;
  max-height: 50vh;
  min-height: 32px;
  padding: 0;
}

.control:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: 1px;
}
</style>
