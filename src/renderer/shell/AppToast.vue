<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { ref, watch } from 'vue'
import { useNotices } from '../stores/notices'
import AppButton from '../ui/AppButton.vue'

const notices = useNotices()
/** The same words a second time are read out only if they are a new element. */
const count = ref(0)
watch(
  () => notices.toast,
  () => count.value++,
)
</script>

<template>
  <div class="place" role="status" aria-live="polite">
    <div v-if="notices.toast" :key="count" :class="['toast', { problem: notices.toast.isProblem }]">
      <TriangleAlert v-if="notices.toast.isProblem" class="sign" :size="16" aria-hidden="true" />
      <p>{{ notices.toast.text }}</p>
      <AppButton v-if="notices.toast.offer" @click="notices.toast.offer.take()">
        {{ notices.toast.offer.label }}
      </AppButton>
      <AppButton look="quiet" :icon="X" label="Dismiss" @click="notices.dismiss" />
    </div>
  </div>
</template>

<style scoped>
.place {
  bottom: 18px;
  left: 50%;
  max-width: min(560px, 90vw);
  pointer-events: auto;
  position: fixed;
  translate: -50%;
  width: max-content;
  z-index: 20;
}

.toast {
  align-items: center;
  background: var(--panel);
  border: 1px solid var(--muted);
  border-radius: 8px;
  box-shadow: var(--shadow);
  display: flex;
  gap: 10px;
  padding: 6px 6px 6px 14px;
}

.problem {
  border-color: var(--bad);
}

.sign {
  color: var(--bad);
}
</style>
