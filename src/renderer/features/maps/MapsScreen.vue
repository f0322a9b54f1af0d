<script setup lang="ts">
import { MapPinned } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { watchEffect } from 'vue'
import ImageButton from '@renderer/parts/ImageButton.vue'
import { addImage } from '@renderer/parts/images'
import { routeTo } from '@renderer/parts/links'
import { useChosen } from '@renderer/parts/use-chosen'
import { useLinks } from '@renderer/parts/use-links'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import MapPanel from './MapPanel.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()
const { records, chosen, show, showMade, hold } = useChosen(
  'map',
  () => campaign.view.ofKind('map'),
  () => id,
)

async function add(files: Iterable<File>): Promise<void> {
  for (const file of [...files]) {
    const picture = await addImage(file)
    if (!picture) continue
    const { address, name, width, height } = picture
    await showMade(
      await campaign.create('map', { name: name || 'Map', image: address, width, height }),
    )
  }
}

function drop(event: DragEvent): void {
  const images = [...(event.dataTransfer?.files ?? [])].filter(({ type }) =>
    type.startsWith('image/'),
  )
  // Anything else is left to the window, which imports it.
  if (images.length === 0) return
  event.preventDefault()
  event.stopPropagation()
  void add(images)
}

// Pins are named after what they link to.
void useLinks().load()
watchEffect(hold)
</script>

<template>
  <AppScreen class="maps" title="Maps" @drop="drop" @paste="add($event.clipboardData?.files ?? [])">
    <template #actions>
      <template v-if="chosen">
        <SelectField
          v-if="records.length > 1"
          class="chooser"
          label="Map shown"
          hide-label
          :options="records.map((map) => ({ value: map.id, label: map.name }))"
          :model-value="chosen.id"
          @update:model-value="(id) => router.push(routeTo({ kind: 'map', id }))"
        />
        <ImageButton @picked="add">Add map</ImageButton>
      </template>
    </template>
    <MapPanel v-if="chosen" :key="chosen.id" :map="chosen" @duplicated="show" />
    <AppPanel v-else>
      <EmptyState
        :icon="MapPinned"
        title="Your own maps, with pins"
        text="Choose an image of a region or a town, or drop one here. Its pins lead to places, notes, dungeons and other maps."
      >
        <ImageButton look="primary" @picked="add">Choose an image</ImageButton>
      </EmptyState>
    </AppPanel>
  </AppScreen>
</template>

<style scoped>
.maps {
  grid-template-rows: auto minmax(0, 1fr);
  height: 100%;
  min-height: 460px;
}

.chooser {
  max-width: 240px;
}
</style>
