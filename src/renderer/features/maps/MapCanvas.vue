<script setup lang="ts">
import { onMounted, useTemplateRef, watch } from 'vue'
import type { ImageMap, Pin } from '@shared/campaign/maps/queries'
import type { Point } from '@shared/rules/dungeons/geometry'
import { urlOfImage } from '@renderer/parts/image-url'
import { useViewport } from '@renderer/parts/map/use-viewport'
import { directionOf } from '@renderer/ui/grid-keys'
import { obey } from '@renderer/ui/shortcuts'
import { CANVAS_KEYS } from './keys'
import MapPin from './MapPin.vue'

const ZOOM_STEP = 1.3
const PAN_STEP = 60

const { map } = defineProps<{ map: ImageMap; pins: readonly Pin[] }>()
const emit = defineEmits<{ add: [point: Point]; edit: [] }>()
const chosenId = defineModel<string>()
const frame = useTemplateRef('frame')
const viewport = useViewport(frame)
const { view } = viewport

function fit(): void {
  viewport.fit({ x: 0, y: 0, width: map.width, height: map.height })
}

function zoom(steps: number): void {
  viewport.zoomBy(ZOOM_STEP ** steps)
}

function addInMiddle(): void {
  const { left, top, width, height } = frame.value?.getBoundingClientRect() ?? new DOMRect()
  emit('add', viewport.toMap({ clientX: left + width / 2, clientY: top + height / 2 }))
}

function focusChosen(): void {
  frame.value?.querySelector<HTMLElement>('[aria-current=true]')?.focus()
}

function startPan({ button, pointerId }: PointerEvent): void {
  if (button === 0) frame.value?.setPointerCapture(pointerId)
  chosenId.value = undefined
}

function pan({ pointerId, movementX, movementY }: PointerEvent): void {
  if (frame.value?.hasPointerCapture(pointerId)) viewport.panBy(movementX, movementY)
}

function panToward({ x, y }: Point): void {
  viewport.panBy(-x * PAN_STEP, -y * PAN_STEP)
}

function press(event: KeyboardEvent): void {
  // A pin has taken it.
  if (event.defaultPrevented) return
  obey(event, CANVAS_KEYS, {
    pan: (index) => panToward(directionOf(index)),
    zoomIn: () => zoom(1),
    zoomOut: () => zoom(-1),
    fit,
    add: addInMiddle,
    edit: () => emit('edit'),
    leave: () => frame.value?.focus(),
  })
}

onMounted(fit)
watch(() => map.image, fit)
defineExpose({ fit, zoom, addInMiddle, focusChosen })
</script>

<template>
  <div
    ref="frame"
    class="canvas"
    role="application"
    :aria-label="`Map of ${map.name}`"
    tabindex="0"
    @pointerdown.self="startPan"
    @pointermove="pan"
    @dblclick.self="emit('add', viewport.toMap($event))"
    @wheel="viewport.onWheel"
    @keydown="press"
  >
    <img
      :src="urlOfImage(map.image)"
      alt=""
      :width="map.width"
      :height="map.height"
      :style="{ transform: `translate(${view.x}px, ${view.y}px) scale(${view.scale})` }"
    />
    <MapPin
      v-for="pin in pins"
      :key="pin.id"
      :pin
      :map
      :viewport
      :aria-current="pin.id === chosenId"
      @focus="chosenId = pin.id"
      @deleted="frame?.focus()"
    />
  </div>
</template>

<style scoped>
.canvas {
  background: var(--background);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  cursor: grab;
  overflow: clip;
  position: relative;
  touch-action: none;
  user-select: none;
}

img {
  pointer-events: none;
  position: absolute;
  transform-origin: 0 0;
}
</style>
