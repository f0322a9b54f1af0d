<script setup lang="ts">
import { ImagePlus, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { readPicture } from '@renderer/parts/images'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'

const SIDE = 320

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const portrait = computed(() => campaign.view.belongingTo('portrait', character.id)[0])

/** The square from the top middle of the picture, where a face usually is. */
async function thumbnailOf(picture: ImageBitmap): Promise<string> {
  const side = Math.min(picture.width, picture.height)
  const canvas = new OffscreenCanvas(SIDE, SIDE)
  canvas
    .getContext('2d')
    ?.drawImage(picture, (picture.width - side) / 2, 0, side, side, 0, 0, SIDE, SIDE)
  const blob = await canvas.convertToBlob({ type: 'image/webp' })
  return new Uint8Array(await blob.arrayBuffer()).toBase64()
}

async function choose(event: Event): Promise<void> {
  const input = event.target as HTMLInputElement
  const [file] = input.files ?? []
  input.value = ''
  const picture = file && (await readPicture(file))
  if (!picture) return

  const image = await thumbnailOf(picture)
  if (portrait.value) await campaign.edit(portrait.value, { image })
  else await campaign.create('portrait', { characterId: character.id, image })
}
</script>

<template>
  <div class="portrait" @drop.stop>
    <img
      v-if="portrait"
      :src="`data:image/webp;base64,${portrait.image}`"
      :alt="`Portrait of ${character.name}`"
    />
    <ImagePlus v-else :size="20" aria-hidden="true" />
    <input
      type="file"
      accept="image/*"
      aria-label="Choose a portrait"
      title="Choose a portrait"
      @change="choose"
    />
    <AppButton
      v-if="portrait"
      class="remove"
      :icon="X"
      label="Remove the portrait"
      @click="campaign.trash(portrait)"
    />
  </div>
</template>

<style scoped>
.portrait {
  background: var(--raised);
  border-radius: 8px;
  color: var(--muted);
  display: grid;
  height: 60px;
  place-items: center;
  position: relative;
  width: 60px;
}

.portrait:has(input:focus-visible) {
  outline: 2px solid var(--accent);
}

img,
input {
  border-radius: inherit;
  height: 100%;
  position: absolute;
  width: 100%;
}

input {
  cursor: pointer;
  opacity: 0;
}

.portrait .remove {
  height: 24px;
  position: absolute;
  right: -10px;
  top: -10px;
  width: 24px;
}

.portrait:not(:hover, :focus-within) .remove {
  opacity: 0;
}
</style>
