<script setup lang="ts" generic="Value">
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import { attempt } from '@shared/rules/refusal'
import FieldFrame from './FieldFrame.vue'
import { problemOf } from './parsing'
import { useKeptTyping } from './use-kept-typing'

// Edits a saved value in place. Enter or leaving the field saves it, and Escape puts it back.
const { value, parse, onSave, autofocus } = defineProps<{
  label: string
  hideLabel?: boolean
  placeholder?: string
  value: string | number | null
  parse: (text: string) => Value
  /** A prop and not an event, so that the typed text can stay until it has been saved. */
  onSave: (value: Value) => Promise<unknown>
  autofocus?: boolean
  /** The id of a datalist of suggestions. */
  list?: string
}>()
const emit = defineEmits<{ done: [] }>()

const input = useTemplateRef('input')
const saved = computed(() => String(value ?? ''))
const draft = ref<string>()
const problem = ref<string>()
let saving: string | undefined

function putBack(): void {
  draft.value = undefined
  forgetTyping()
  problem.value = undefined
}

function finish(): void {
  putBack()
  emit('done')
}

async function save(): Promise<void> {
  const text = draft.value ?? saved.value
  if (text === saved.value) return finish()
  if (text === saving) return

  const reading = attempt(() => parse(text))
  problem.value = problemOf(reading)
  if (!reading.ok) return
  saving = text
  await onSave(reading.value)
  saving = undefined
  if (draft.value === text || draft.value === undefined) finish()
}

const forgetTyping = useKeptTyping(
  () => input.value,
  draft,
  (text) => {
    draft.value = text
    input.value?.focus()
  },
)
watch(saved, () => problem.value && putBack())
onMounted(() => {
  if (autofocus) input.value?.focus()
})
</script>

<template>
  <FieldFrame v-slot="{ id, noteId }" :label :hide-label :problem floats-problem>
    <input
      :id
      ref="input"
      type="text"
      class="control"
      autocomplete="off"
      :value="draft ?? saved"
      :data-saved="saved"
      :placeholder
      :list
      :aria-invalid="problem !== undefined"
      :aria-describedby="noteId"
      @input="draft = input?.value"
      @blur="save"
      @keydown.enter.prevent="save"
      @keydown.escape="finish"
    />
  </FieldFrame>
</template>
