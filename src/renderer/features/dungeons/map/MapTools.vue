<script setup lang="ts">
import { ListOrdered, Maximize, Plus, Wand, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useNotices } from '@renderer/stores/notices'
import AppButton from '@renderer/ui/AppButton.vue'
import { useDungeon } from '../use-dungeon'
import LevelChoice from './LevelChoice.vue'
import type { MapEditing } from './use-map-editing'

defineProps<{ editing: MapEditing }>()
const emit = defineEmits<{ zoom: [factor: number]; fit: [] }>()
const campaign = useCampaign()
const open = useDungeon()

const hasPlaced = computed(() => open.rooms.some(({ isPlaced }) => isPlaced))

async function tidy(all: boolean): Promise<void> {
  if (!(await campaign.send('tidyMap', { dungeonId: open.id, all }))) return
  emit('fit')
  if (!hasPlaced.value) return
  const offer = { label: 'Tidy them too', take: () => tidy(true) }
  useNotices().tell({ text: 'Rooms that you placed by hand were left alone.', offer })
}
</script>

<template>
  <div class="row tools">
    <LevelChoice
      class="level"
      label="Level shown"
      hide-label
      offers-new
      :levels="open.levels"
      :model-value="open.level"
      @update:model-value="open.showLevel"
    />
    <AppButton look="quiet" :icon="Plus" label="Add a room" @click="editing.add()">
      <span class="roomy">Room</span>
    </AppButton>
    <AppButton look="quiet" :icon="Wand" label="Tidy" @click="tidy(false)">
      <span class="roomy">Tidy</span>
    </AppButton>
    <AppButton
      look="quiet"
      :icon="ListOrdered"
      label="Renumber"
      @click="campaign.send('renumberRooms', { dungeonId: open.id })"
    >
      <span class="roomy">Renumber</span>
    </AppButton>
    <AppButton
      class="pushed"
      look="quiet"
      :icon="ZoomOut"
      label="Zoom out"
      @click="emit('zoom', 0.8)"
    />
    <AppButton look="quiet" :icon="ZoomIn" label="Zoom in" @click="emit('zoom', 1.25)" />
    <AppButton look="quiet" :icon="Maximize" label="Show the whole map" @click="emit('fit')" />
  </div>
</template>

<style scoped>
.tools {
  gap: 0;
  padding: 6px 6px 0;
}

.level {
  margin-right: 4px;
  width: 90px;
}

.button {
  padding-inline: 6px;
}

@container (width < 880px) {
  .roomy {
    display: none;
  }
}
</style>
