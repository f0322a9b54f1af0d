<script setup lang="ts">
import { MapIcon } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { routeTo } from '@renderer/parts/links'
import { dungeonShown } from '@renderer/parts/shown-dungeon'
import { useViewState } from '@renderer/stores/view-state'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import DungeonView from './DungeonView.vue'
import NewDungeonForm from './NewDungeonForm.vue'

const { id } = defineProps<{ id?: string }>()
const viewState = useViewState()
const router = useRouter()

const dungeon = computed(() => dungeonShown(id))
const isAdding = ref(false)

// Without its id in the address, a new name or the party's leaving could put another in its stead.
watch(
  () => dungeon.value?.id,
  (shown) => {
    if (!shown) return
    viewState.keep({ dungeonId: shown })
    if (shown !== id) void router.replace(routeTo({ kind: 'dungeon', id: shown }))
  },
  { immediate: true },
)
</script>

<template>
  <DungeonView v-if="dungeon && !isAdding" :key="dungeon.id" :dungeon @add="isAdding = true" />
  <AppScreen v-else :title="dungeon ? 'A new dungeon' : 'Dungeons'">
    <AppPanel>
      <EmptyState
        :icon="MapIcon"
        title="A dungeon that teaches"
        text="Each section shows the players two ideas in safety, and then springs both on them at once. Roll one up and make it yours, or start from a single room."
      />
      <NewDungeonForm :stays-open="!dungeon" @close="isAdding = false" />
    </AppPanel>
  </AppScreen>
</template>
