<script setup lang="ts">
import type { Remedy } from '@shared/ipc'
import type { Question } from '../stores/notices'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'

defineProps<{ question: Question }>()

const REMEDIES: Record<Remedy, { label: string; effect?: string }> = {
  copy: {
    label: 'Save a copy…',
    effect: 'A copy keeps everything in this window, and you carry on there.',
  },
  reload: { label: 'Reload', effect: 'Reloading shows what is in the file now instead.' },
  backup: { label: 'Restore a backup…', effect: 'The file has been left as it is.' },
  salvage: { label: 'Salvage', effect: 'Salvaging copies what can still be read to a new file.' },
  retry: { label: 'Try again' },
}
</script>

<template>
  <AppDialog
    :title="question.failure.goAhead ? 'Are you sure?' : 'Trouble with a file'"
    :description="question.failure.problem"
    @close="question.answer('cancel')"
  >
    <p v-if="question.failure.remedies" class="small-print">
      {{ question.failure.remedies.map((remedy) => REMEDIES[remedy].effect).join(' ') }}
    </p>
    <template #actions>
      <AppButton v-if="question.failure.goAhead" look="primary" @click="question.answer('anyway')">
        {{ question.failure.goAhead }}
      </AppButton>
      <AppButton
        v-for="remedy in question.failure.remedies?.toReversed()"
        :key="remedy"
        :look="remedy === question.failure.remedies?.[0] ? 'primary' : 'plain'"
        @click="question.answer(remedy)"
      >
        {{ REMEDIES[remedy].label }}
      </AppButton>
    </template>
  </AppDialog>
</template>
