<script setup lang="ts">
import { useRoute } from 'vue-router'
import { useCampaign } from '../stores/campaign'
import AppDialog from '../ui/AppDialog.vue'
import KeyList from '../ui/KeyList.vue'
import { keyGroupsOf } from './key-groups'
import { screensOf } from './screens'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const route = useRoute()

const isHere = ({ screen }: { screen?: string }) => Number(!!screen && screen === route.name)
const groups = keyGroupsOf(campaign.path ? screensOf(campaign.view) : []).toSorted(
  (a, b) => isHere(b) - isHere(a),
)
</script>

<template>
  <AppDialog title="Keyboard shortcuts" dismiss="Close" wide @close="emit('close')">
    <div class="sheet" role="group" aria-label="All the keys" tabindex="0">
      <section v-for="{ title, bindings } in groups" :key="title" :aria-label="title">
        <h3>{{ title }}</h3>
        <KeyList :bindings />
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.sheet {
  border-radius: var(--radius);
  display: grid;
  gap: 18px;
  margin-inline: -10px;
  max-height: calc(92vh - 132px);
  overflow-y: auto;
  padding: 8px 10px;
}

h3 {
  margin-bottom: 4px;
}
</style>
