<script setup lang="ts">
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui'
import { useId } from 'vue'
import AppButton from './AppButton.vue'

const { dismiss = 'Cancel' } = defineProps<{
  title: string
  /** It is read out as the dialog opens. */
  description?: string
  /** The words on the button that closes it, or false if it goes by itself. */
  dismiss?: string | false
  /** Only the content shows: no heading, padding or buttons. */
  bare?: boolean
  wide?: boolean
}>()
const emit = defineEmits<{ close: []; submit: [] }>()
const descriptionId = useId()
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="dialog-overlay" />
      <DialogContent
        :class="['dialog', { bare, wide }]"
        :aria-describedby="description && descriptionId"
      >
        <form class="stack" @submit.prevent="emit('submit')">
          <DialogTitle :class="{ 'for-screen-readers': bare }">{{ title }}</DialogTitle>
          <p v-if="description" :id="descriptionId">{{ description }}</p>
          <slot />
          <footer v-if="!bare && dismiss" class="row">
            <AppButton @click="emit('close')">{{ dismiss }}</AppButton>
            <slot name="actions" />
          </footer>
        </form>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style>
.dialog-overlay {
  background: rgb(0 0 0 / 0.45);
  inset: 0;
  position: fixed;
  z-index: 10;
}

.dialog {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 10px;
  box-shadow: var(--shadow);
  inset: 12vh 0 auto;
  margin: auto;
  max-height: 82vh;
  outline: none;
  overflow-y: auto;
  padding: 20px;
  position: fixed;
  width: min(520px, 94vw);
  z-index: 10;
}

.dialog.wide {
  max-height: 92vh;
  top: 4vh;
  width: min(880px, 94vw);
}

.dialog.bare {
  padding: 0;
}

.dialog footer {
  justify-content: end;
  margin-top: 4px;
}
</style>
