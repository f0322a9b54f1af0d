<script setup lang="ts">
import { computed, ref } from 'vue'
import { allConceptsOf } from '@shared/campaign/dungeons/catalogue'
import { CONCEPT_TYPES } from '@shared/rules/dungeons/terms'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import TextField from '@renderer/ui/TextField.vue'
import VirtualList from '@renderer/ui/VirtualList.vue'
import ConceptPanel from './ConceptPanel.vue'
import ConceptTable from './ConceptTable.vue'

const campaign = useCampaign()
const search = ref('')
/** By its record's id once it has one, so that a new name does not lose it. */
const chosen = ref<{ id?: string; name?: string }>({})

const all = computed(() => allConceptsOf(campaign.view))
const found = computed(() => {
  const typed = search.value.trim().toLowerCase()
  return all.value.filter(({ name, type, lesson }) =>
    `${name} ${type} ${lesson}`.toLowerCase().includes(typed),
  )
})
const concept = computed(
  () =>
    campaign.view.find('concept', chosen.value.id ?? '') ??
    all.value.find(({ name }) => name === chosen.value.name) ??
    found.value[0],
)

async function add(name: string) {
  const update = await campaign.send('adoptConcept', { name })
  if (update) chosen.value = { id: update.madeId, name }
  return update
}
</script>

<template>
  <ConceptTable @choose="(id) => (chosen = { id })" />
  <div class="list-and-detail">
    <AppPanel aria-label="All concepts">
      <NameForm noun="concept" @add="add" />
      <TextField v-model="search" label="Filter the concepts" hide-label placeholder="Filter" />
      <VirtualList v-slot="{ item }" class="list" :items="found" :row-height="30">
        <button type="button" class="entry" :aria-pressed="item === concept" @click="chosen = item">
          <span class="one-line">{{ item.name }}</span>
          <span class="small-print">{{ CONCEPT_TYPES[item.type] }}</span>
        </button>
      </VirtualList>
    </AppPanel>
    <ConceptPanel v-if="concept" :concept @adopt="add" @choose="(id) => (chosen = { id })" />
  </div>
</template>

<style scoped>
.list-and-detail {
  grid-template-columns: minmax(200px, 1fr) minmax(0, 2.4fr);
}

.list {
  max-height: 420px;
}

.entry {
  align-items: center;
  border-radius: var(--radius);
  display: flex;
  gap: 6px;
  height: 100%;
  justify-content: space-between;
  outline-offset: -2px;
  padding-inline: 7px;
  white-space: nowrap;
  width: 100%;
}

.entry:hover {
  background: var(--raised);
}

.entry[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--accent);
}
</style>
