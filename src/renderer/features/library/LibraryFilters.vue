<script setup lang="ts">
import { computed } from 'vue'
import type { EntryType } from '@shared/library/entry'
import { ENTRY_TYPE_IDS, ENTRY_TYPES, FACET_NAMES, type Facet } from '@shared/library/entry-types'
import { PACK_IDS, PACK_NAMES } from '@shared/library/packs'
import { filterRows, valuesOf, type Filter } from '@shared/library/search'
import type { GameId } from '@shared/rules/games/games'
import { GAME_OPTIONS } from '@renderer/parts/game-options'
import { useLibrary } from '@renderer/stores/library'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import type { Option } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'

const text = defineModel<string>('text', { required: true })
const filter = defineModel<Filter>('filter', { required: true })
const emit = defineEmits<{ step: [rows: number] }>()
const library = useLibrary()

const TYPE_OPTIONS: Option<EntryType | ''>[] = [
  { value: '', label: 'All' },
  ...ENTRY_TYPE_IDS.map((value) => ({ value, label: ENTRY_TYPES[value].heading })),
]
const GAME_FILTERS: Option<GameId | ''>[] = [{ value: '', label: 'Any game' }, ...GAME_OPTIONS]

const facets = computed(() => (filter.value.type ? ENTRY_TYPES[filter.value.type].facets : []))
const ofGame = computed(() => filterRows(library.rows, { game: filter.value.game }))

const sourceOptions = computed<Option<NonNullable<Filter['source']> | ''>[]>(() => {
  const packs = PACK_IDS.filter(
    (id) => id === 'own' || ofGame.value.some(({ pack }) => pack === id),
  )
  return [
    { value: '', label: 'Any pack' },
    ...packs.map((value) => ({ value, label: PACK_NAMES[value] })),
    { value: 'edited', label: 'Built in, edited' },
    { value: 'deleted', label: 'Built in, deleted' },
  ]
})

function optionsOf(facet: Facet): Option<string>[] {
  const values = valuesOf(ofGame.value, facet)
  // An edit can take away the last entry with the chosen value, which must still show as chosen.
  const chosen = filter.value.facets?.[facet]
  if (chosen && !values.includes(chosen)) values.push(chosen)
  return [
    { value: '', label: FACET_NAMES[facet].any },
    ...values.map((value) => ({ value, label: value })),
  ]
}

function narrow(changes: Filter): void {
  filter.value = { ...filter.value, ...changes }
}
</script>

<template>
  <div class="filters" role="search" aria-label="Library">
    <div class="row">
      <TextField
        v-model="text"
        class="search"
        label="Search the Library"
        hide-label
        placeholder="Search by name, school or class"
        autofocus
        @keydown.down.prevent="emit('step', 1)"
        @keydown.up.prevent="emit('step', -1)"
        @keydown.escape="text = ''"
      />
      <ChoiceField
        label="Show"
        hide-label
        :options="TYPE_OPTIONS"
        :model-value="filter.type ?? ''"
        @update:model-value="(type) => narrow({ type: type || undefined, facets: {} })"
      />
    </div>
    <div class="selects">
      <SelectField
        label="Filter by game"
        hide-label
        :options="GAME_FILTERS"
        :model-value="filter.game ?? ''"
        @update:model-value="(game) => (filter = { type: filter.type, game: game || undefined })"
      />
      <SelectField
        label="Filter by pack"
        hide-label
        :options="sourceOptions"
        :model-value="filter.source ?? ''"
        @update:model-value="(source) => narrow({ source: source || undefined })"
      />
      <SelectField
        v-for="facet in facets"
        :key="facet"
        :label="`Filter by ${FACET_NAMES[facet].label.toLowerCase()}`"
        hide-label
        :options="optionsOf(facet)"
        :model-value="filter.facets?.[facet] ?? ''"
        @update:model-value="(value) => narrow({ facets: { ...filter.facets, [facet]: value } })"
      />
    </div>
  </div>
</template>

<style scoped>
.filters {
  display: grid;
  gap: 8px;
}

.search {
  flex: 1 1 180px;
}

.selects {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.selects > * {
  flex: 1 1 100px;
  max-width: 170px;
}
</style>
