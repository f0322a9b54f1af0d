<script setup lang="ts">
import { computed, onUnmounted, ref } from 'vue'
import { CSV_LABELS, HOUSE_RULES_ID, type CsvListId } from '@shared/formats/export-terms'
import { tellOfExport } from '@renderer/parts/tell-of-export'
import WorkProgress from '@renderer/parts/WorkProgress.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppDialog from '@renderer/ui/AppDialog.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import { optionsByName, optionsNamed } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useFolderExport } from './use-folder-export'

const FORMS = { folder: 'The whole campaign', list: 'A list', shared: 'For another GM' }
const ABOUT = {
  folder:
    'A new folder of Markdown, JSON and images, with every secret in it. It opens as an Obsidian vault. Drop it on Tallow to get the campaign back, with any notes that you have changed meanwhile.',
  list: 'A CSV file, for a spreadsheet. It includes your secrets.',
  shared:
    'One file that they drop on their Tallow. It has the monsters, concepts, tables and images that it needs, and nothing of what your players have done.',
}

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const exporting = useFolderExport()

const form = ref<keyof typeof FORMS>('folder')
const list = ref<CsvListId>('characters')
const id = ref(HOUSE_RULES_ID)
const isLoaded = ref(false)
const isBusy = ref(false)

function optionsOfKind(kind: 'dungeon' | 'rite', noun: string) {
  return optionsByName(isLoaded.value ? campaign.view.ofKind(kind) : []).map(
    ({ value, label }) => ({ value, label: `${noun}: ${label}` }),
  )
}

const things = computed(() => [
  { value: HOUSE_RULES_ID, label: 'The house rules' },
  { value: 'calendar', label: 'The calendar' },
  ...optionsOfKind('dungeon', 'Dungeon'),
  ...optionsOfKind('rite', 'Rite'),
])

const EXPORTS = {
  folder: exporting.run,
  list: () => request('exportList', { list: list.value }),
  shared: () => request('exportShared', { id: id.value }),
}

async function submit(): Promise<void> {
  if (isBusy.value) return
  isBusy.value = true
  const path = await EXPORTS[form.value]()
  isBusy.value = false
  if (path) emit('close')
  tellOfExport(path)
}

onUnmounted(exporting.cancel)
void campaign.load(['dungeon', 'rite']).then((loaded) => (isLoaded.value = loaded))
</script>

<template>
  <AppDialog title="Export" @close="emit('close')" @submit="submit">
    <ChoiceField v-model="form" label="What to export" hide-label :options="optionsNamed(FORMS)" />
    <SelectField
      v-if="form === 'list'"
      v-model="list"
      label="Which list"
      :options="optionsNamed(CSV_LABELS)"
    />
    <SelectField
      v-else-if="form === 'shared'"
      v-model="id"
      label="What to share"
      :options="things"
    />
    <p class="small-print">{{ ABOUT[form] }}</p>
    <template #actions>
      <WorkProgress v-if="exporting.progress" :progress="exporting.progress" />
      <AppButton look="primary" type="submit" :aria-disabled="isBusy">
        {{ isBusy ? 'Exporting…' : 'Export…' }}
      </AppButton>
    </template>
  </AppDialog>
</template>
