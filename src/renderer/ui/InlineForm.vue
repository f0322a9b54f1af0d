<script setup lang="ts">
import { X } from '@lucide/vue'
import { onMounted, onBeforeUnmount, ref, useTemplateRef } from 'vue'
import AppButton from './AppButton.vue'

// A form that opens in place. It closes when `onSubmit` gives something, and hands the focus back.
const { onSubmit } = defineProps<{
  label: string
  action: string
  onSubmit: () => unknown
  /** There is nothing behind it to go back to. */
  staysOpen?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const form = useTemplateRef('form')
const opener = document.activeElement as HTMLElement | null
const isSending = ref(false)

async function submit(): Promise<void> {
  if (isSending.value) return
  isSending.value = true
  const done = await onSubmit()
  isSending.value = false
  if (done) emit('close')
}

// In a group of radio buttons, the arrows go on from the one that is chosen.
const FIRST_FIELD = 'input:not([type=radio]), :checked:not(option), select, textarea, button'
onMounted(() => {
  form.value?.scrollIntoView({ block: 'nearest' })
  form.value?.querySelector<HTMLElement>(FIRST_FIELD)?.focus()
})
onBeforeUnmount(() => form.value?.contains(document.activeElement) && opener?.focus())
</script>

<template>
  <form
    ref="form"
    class="stack"
    :aria-label="label"
    @submit.prevent="submit"
    @keydown.ctrl.enter.prevent="form?.requestSubmit()"
    @keydown.meta.enter.prevent="form?.requestSubmit()"
    @keydown.escape="emit('close')"
  >
    <slot />
    <div class="row">
      <AppButton type="submit" look="primary">{{ action }}</AppButton>
      <slot name="actions" />
      <AppButton
        v-if="!staysOpen"
        class="pushed"
        look="quiet"
        :icon="X"
        label="Close the form"
        @click="emit('close')"
      />
    </div>
  </form>
</template>

<style scoped>
form {
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  gap: 10px;
  padding: 10px 12px;
  scroll-margin: 16px;
}
</style>
