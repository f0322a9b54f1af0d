<script setup lang="ts">
import { MapPinPlus, Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import { spotOn, type ImageMap } from '@shared/campaign/maps/queries'
import type { Point } from '@shared/rules/dungeons/geometry'
import ImageButton from '@renderer/parts/ImageButton.vue'
import { addImage } from '@renderer/parts/images'
import ShowButton from '@renderer/parts/ShowButton.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import MapCanvas from './MapCanvas.vue'
import PinFields from './PinFields.vue'

const { map } = defineProps<{ map: ImageMap }>()
const emit = defineEmits<{ duplicated: [id: string] }>()
const campaign = useCampaign()
const canvas = useTemplateRef('canvas')
const fields = useTemplateRef('fields')

const pins = computed(() =>
  campaign.view.belongingTo('pin', map.id).filter(({ mapId }) => mapId === map.id),
)
const chosenId = ref<string>()
const chosen = computed(() => pins.value.find(({ id }) => id === chosenId.value))

async function addPin(point: Point): Promise<void> {
  const update = await campaign.create('pin', { mapId: map.id, ...spotOn(map, point) })
  chosenId.value = update?.madeId
  await nextTick()
  fields.value?.focus()
}

async function changeImage([file]: File[]): Promise<void> {
  const picture = file && (await addImage(file))
  if (!picture) return
  const { address, width, height } = picture
  await campaign.send('changeMapImage', { mapId: map.id, image: address, width, height })
}
</script>

<template>
  <AppPanel class="map">
    <TitleField :record="map" noun="map" @duplicated="(id) => emit('duplicated', id)">
      <AppButton :icon="MapPinPlus" @click="canvas?.addInMiddle()">Add pin</AppButton>
      <div class="tools">
        <AppButton look="quiet" :icon="ZoomOut" label="Zoom out" @click="canvas?.zoom(-1)" />
        <AppButton look="quiet" :icon="ZoomIn" label="Zoom in" @click="canvas?.zoom(1)" />
        <AppButton
          look="quiet"
          :icon="Maximize"
          label="Show the whole map"
          @click="canvas?.fit()"
        />
        <ImageButton look="quiet" label="Change the image" @picked="changeImage" />
        <ShowButton
          what="this map, without its pins"
          :showing="{ type: 'mapImage', mapId: map.id }"
        />
      </div>
    </TitleField>
    <MapCanvas ref="canvas" v-model="chosenId" :map :pins @add="addPin" @edit="fields?.focus()" />
    <div class="foot">
      <PinFields
        v-if="chosen"
        ref="fields"
        :key="chosen.id"
        :pin="chosen"
        @duplicated="(id) => (chosenId = id)"
        @keydown.escape="canvas?.focusChosen()"
      />
      <p v-else class="small-print">
        Double-click or N adds a pin · drag or arrows move it · F2 edits it · double-click or Enter
        opens what it links to
      </p>
    </div>
  </AppPanel>
</template>

<style scoped>
.map {
  grid-template-rows: auto minmax(0, 1fr) auto;
}

.tools {
  display: flex;
}

.foot {
  align-content: center;
  min-height: 52px;
}
</style>
