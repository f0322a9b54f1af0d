<script setup lang="ts">
import { Copy, RotateCcw, Trash2 } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { Entry } from '@shared/library/entry'
import { PACK_NAMES } from '@shared/library/packs'
import type { Row } from '@shared/library/rows'
import { GAMES } from '@shared/rules/games/games'
import { joinDetails } from '@shared/rules/wording'
import StatBlock from '@renderer/parts/StatBlock.vue'
import { useLibrary } from '@renderer/stores/library'
import { useNotices } from '@renderer/stores/notices'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EntryEditor from './EntryEditor.vue'
import EntryText from './EntryText.vue'

const { row } = defineProps<{ row: Row; editing: boolean }>()
const emit = defineEmits<{ edit: [id: string | undefined] }>()
const library = useLibrary()
const notices = useNotices()

const entry = shallowRef<Entry>()
const isDeleted = computed(() => row.standing === 'deleted')
const note = computed(() =>
  joinDetails(GAMES[row.game].name, PACK_NAMES[row.pack], row.standing !== 'plain' && row.standing),
)

async function read(): Promise<void> {
  const { id } = row
  const found = await library.entry(id)
  if (id === row.id) entry.value = found
}

async function edit(id: string, fields: object, visit?: string): Promise<unknown> {
  const update = await library.change({ verb: 'edit', id, fields: { ...fields }, visit })
  // Waited for, so that the field does not show its old value for a moment.
  await read()
  return update
}

async function duplicate(): Promise<void> {
  const update = await library.change({ verb: 'duplicate', id: row.id })
  if (update) emit('edit', update.id)
}

async function remove(): Promise<void> {
  const { id, name } = row
  if (!(await library.change({ verb: 'delete', id }))) return
  const offer = { label: 'Undo', take: () => library.turn('undo') }
  notices.tell({ text: `Deleted ${name} from the Library`, offer })
}

watch(() => row, read, { immediate: true })
</script>

<template>
  <AppPanel :key="row.id" class="entry" :title="row.name" :note tabindex="0">
    <template v-if="!isDeleted" #actions>
      <div class="buttons">
        <AppButton v-if="editing" look="quiet" @click="emit('edit', undefined)">Done</AppButton>
        <AppButton v-else look="quiet" @click="emit('edit', row.id)">Edit</AppButton>
        <AppButton look="quiet" :icon="Copy" :label="`Duplicate ${row.name}`" @click="duplicate" />
        <AppButton look="quiet" :icon="Trash2" :label="`Delete ${row.name}`" @click="remove" />
      </div>
    </template>

    <template v-if="entry?.id === row.id">
      <EntryEditor v-if="editing && !isDeleted" :entry @edit="edit" />
      <StatBlock
        v-else-if="entry.type === 'monster'"
        :monster="entry.facts"
        :game="GAMES[entry.game]"
      />
      <EntryText v-else :entry />
    </template>
    <div v-if="row.standing !== 'plain'">
      <AppButton :icon="RotateCcw" @click="library.change({ verb: 'reset', id: row.id })">
        {{ isDeleted ? 'Bring it back' : 'Reset to the original' }}
      </AppButton>
    </div>
  </AppPanel>
</template>

<style scoped>
.entry {
  overflow-y: auto;
  position: relative;
}

.buttons {
  display: flex;
  gap: 2px;
}
</style>
