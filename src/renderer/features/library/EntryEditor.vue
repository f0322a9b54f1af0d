<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue'
import type { Entry } from '@shared/library/entry'
import { GAMES } from '@shared/rules/games/games'
import { GAME_OPTIONS } from '@renderer/parts/game-options'
import GearFields from '@renderer/parts/GearFields.vue'
import MonsterFields from '@renderer/parts/MonsterFields.vue'
import SpellFields from '@renderer/parts/SpellFields.vue'
import { useLibrary } from '@renderer/stores/library'
import SelectField from '@renderer/ui/SelectField.vue'

const { entry, onEdit } = defineProps<{
  entry: Entry
  onEdit: (id: string, fields: object, visit?: string) => Promise<unknown>
}>()
const library = useLibrary()
const editor = useTemplateRef('editor')

function save(fields: object, visit?: string): Promise<unknown> {
  return onEdit(entry.id, fields, visit)
}

onMounted(() => editor.value?.querySelector('input')?.select())
</script>

<template>
  <div ref="editor" class="stack editor">
    <SpellFields
      v-if="entry.type === 'spell'"
      :facts="entry.facts"
      :game="GAMES[entry.game]"
      @change="save"
    />
    <MonsterFields
      v-else-if="entry.type === 'monster'"
      :facts="entry.facts"
      :game="GAMES[entry.game]"
      @change="save"
    />
    <GearFields v-else :facts="entry.facts" :game-id="entry.game" @change="save" />
    <SelectField
      v-if="entry.pack === 'own'"
      label="Game"
      :options="GAME_OPTIONS"
      :model-value="entry.game"
      @update:model-value="(game) => library.change({ verb: 'move', id: entry.id, game })"
    />
  </div>
</template>

<style scoped>
.editor {
  gap: 8px;
}
</style>
