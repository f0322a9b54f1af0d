<script setup lang="ts">
import { computed, onUnmounted, useTemplateRef, watch } from 'vue'
import { writeCount } from '@shared/rules/wording'
import WorkProgress from '@renderer/parts/WorkProgress.vue'
import { useDialogs } from '@renderer/stores/dialogs'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import ImportChoices from './ImportChoices.vue'
import OriginForm from './OriginForm.vue'
import SheetColumns from './SheetColumns.vue'
import SkippedList from './SkippedList.vue'
import ThingList from './ThingList.vue'
import { useImport } from './use-import'

const emit = defineEmits<{ close: [] }>()
const dialogs = useDialogs()
const importing = useImport()

const submit = useTemplateRef('submit')

const title = computed(() => {
  const origin = dialogs.toImport
  if (!origin || 'text' in origin) return 'Import'
  const [first = '', ...others] = origin.paths
  return `Import ${others.length > 0 ? writeCount(origin.paths.length, 'file') : first.replace(/^.*[/\\]/, '')}`
})

watch(() => dialogs.toImport, importing.start, { immediate: true })
// So that Enter imports, unless the GM is still typing.
watch(
  () => importing.preview !== undefined,
  () => document.activeElement instanceof HTMLTextAreaElement || submit.value?.$el.focus(),
  { flush: 'post' },
)
onUnmounted(importing.stop)
</script>

<template>
  <AppDialog :title wide @close="emit('close')" @submit="importing.apply">
    <OriginForm v-if="!importing.isSaving" />
    <p v-if="importing.problem" class="is-bad" role="alert">{{ importing.problem }}</p>

    <template v-if="importing.preview && !importing.isSaving">
      <ImportChoices :preview="importing.preview" />
      <SheetColumns v-if="importing.preview.sheet" :sheet="importing.preview.sheet" />
      <p v-if="importing.preview.warning" role="status">{{ importing.preview.warning }}</p>
      <div :class="['side-by-side', 'lists', { short: importing.preview.sheet }]">
        <ThingList v-if="importing.preview.rows.length > 0" :rows="importing.preview.rows" />
        <SkippedList
          v-if="importing.preview.skipped.length > 0"
          :skipped="importing.preview.skipped"
        />
      </div>
    </template>

    <template #actions>
      <WorkProgress v-if="importing.progress" :progress="importing.progress" />
      <AppButton
        ref="submit"
        look="primary"
        type="submit"
        :disabled="!importing.preview || importing.ticked.size === 0 || Boolean(importing.progress)"
      >
        Import
      </AppButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.lists {
  --list-height: max(120px, 92vh - 310px);
}

.short {
  --list-height: max(84px, 92vh - 420px);
}
</style>
