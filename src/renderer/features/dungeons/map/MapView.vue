<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, useTemplateRef, watch } from 'vue'
import { delvesUnderWay } from '@shared/campaign/dungeons/delves'
import { chartOf } from '@shared/campaign/dungeons/steps'
import { draw, type Drawing } from '@shared/rules/dungeons/drawing'
import { boxOf, centreOf, overlap, ROOM, touches } from '@shared/rules/dungeons/geometry'
import MapDrawing from '@renderer/parts/map/MapDrawing.vue'
import { useViewport } from '@renderer/parts/map/use-viewport'
import { useCampaign } from '@renderer/stores/campaign'
import { useDungeon } from '../use-dungeon'
import MapTools from './MapTools.vue'
import { useFindingMarks } from './use-finding-marks'
import { useGestures } from './use-gestures'
import { useMapEditing } from './use-map-editing'
import { useMapKeys } from './use-map-keys'

/** Below this, words are too small to read, and cost more to draw than all else. */
const LEGIBLE = 0.3

const campaign = useCampaign()
const open = useDungeon()
const canvas = useTemplateRef('canvas')
const viewport = useViewport(canvas)
const editing = useMapEditing(open)
const { gesture, onDown, onMove, onUp, onDoubleClick } = useGestures(open, viewport, editing)
useEventListener('pointermove', onMove)
useEventListener('pointerup', onUp)

const chart = computed(() => chartOf(campaign.view, open.id, open.rooms, open.plan))
const atRest = computed<Drawing>((earlier) =>
  draw(chart.value, open.level, earlier, viewport.sight.value),
)
const drawing = computed<Drawing>((earlier) => {
  const now = gesture.value
  if (now?.type !== 'drag') return atRest.value
  const rooms = chart.value.rooms.map((room) =>
    open.selectedIds.includes(room.id)
      ? { ...room, x: room.x + now.by.x, y: room.y + now.by.y }
      : room,
  )
  return draw({ ...chart.value, rooms }, open.level, earlier, viewport.sight.value)
})
const shown = computed(() => {
  const sight = viewport.sight.value
  const { rooms, sections } = drawing.value
  return {
    ...drawing.value,
    rooms: rooms.filter((room) => touches(room, sight) || room.id === open.selectedIds.at(-1)),
    sections: sections.filter((section) => overlap(section, sight)),
  }
})
const { flags, labels } = useFindingMarks(open, shown)

const badges = computed(() => {
  const meantId = open.here && open.delve?.lost?.meantId
  // Other groups go by a letter of their own.
  const others = delvesUnderWay(campaign.view).map(({ roomId, groupId }) => {
    const [initial = ''] = campaign.view.get('group', groupId).name.replace(/^the /i, '')
    return [roomId ?? '', initial.toUpperCase()] as const
  })
  return new Map([
    ...others,
    ...(meantId ? [[meantId, '?'] as const] : []),
    ...(open.here ? [[open.here.id, 'P'] as const] : []),
  ])
})
const active = computed(() => drawing.value.rooms.find(({ id }) => id === open.selectedIds.at(-1)))

const fit = () => viewport.fit(atRest.value.bounds)
const onKey = useMapKeys(open, editing, { zoom: viewport.zoomBy, fit })

function revealActive(): void {
  if (active.value && !gesture.value) viewport.reveal(boxOf(active.value))
}

function showLevel(): void {
  viewport.fit(atRest.value.bounds, true)
  revealActive()
}

onMounted(() => {
  showLevel()
  if (open.rooms.length === 0) canvas.value?.focus()
})
watch(() => [open.level, open.sections.length, open.rooms.length === 0].join(), showLevel, {
  flush: 'post',
})
watch(() => active.value?.id, revealActive, { flush: 'post' })
</script>

<template>
  <section class="map" aria-label="The GM’s map">
    <MapTools :editing @zoom="viewport.zoomBy" @fit="fit" />
    <div
      ref="canvas"
      :class="['canvas', gesture?.type, { far: viewport.view.scale < LEGIBLE }]"
      tabindex="0"
      :role="drawing.rooms.length > 0 ? 'listbox' : 'application'"
      aria-label="Rooms"
      :aria-multiselectable="drawing.rooms.length > 0 || undefined"
      :aria-activedescendant="active && `room-${active.id}`"
      @pointerdown="onDown"
      @dblclick="onDoubleClick"
      @wheel="viewport.onWheel"
      @keydown="onKey"
    >
      <svg role="presentation">
        <g :transform="viewport.transform.value">
          <MapDrawing :drawing="shown" :selected-ids="open.selectedIds" :flags :badges />
          <g aria-hidden="true">
            <text
              v-for="{ key, x, y, text, level } in labels"
              :key
              :class="['finding', level]"
              :x
              :y
            >
              {{ text }}
            </text>
            <circle
              v-if="active && !gesture"
              class="handle"
              :cx="active.x + ROOM.width"
              :cy="active.y + ROOM.height"
              r="7"
              :data-handle="active.id"
            >
              <title>Drag to another room to join them, or to an empty place for a new one</title>
            </circle>
            <line
              v-if="active && gesture?.type === 'connect'"
              class="pending"
              :x1="centreOf(active).x"
              :y1="centreOf(active).y"
              :x2="gesture.to.x"
              :y2="gesture.to.y"
            />
            <rect v-if="gesture?.type === 'lasso'" class="pending" v-bind="gesture.box" />
          </g>
        </g>
      </svg>
    </div>
    <p
      v-if="open.findings[0] && !open.here"
      :class="['small-print', 'hint', { 'is-bad': open.findings[0].level === 'warning' }]"
    >
      {{ open.findings[0].text }}
      <template v-if="open.findings.length > 1">And {{ open.findings.length - 1 }} more.</template>
    </p>
    <p v-else class="small-print hint">
      <template v-if="drawing.rooms.length === 0">
        Double-click, or press N, to add a room here.
      </template>
      <template v-else-if="open.here">
        Click a neighbour to go there, or Alt+click only to read it.
      </template>
      <template v-else>
        Double-click adds a room · drag its dot to join · Shift selects several · ? all keys
      </template>
    </p>
  </section>
</template>

<style scoped>
.map {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 8px;
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

.canvas {
  contain: strict;
  cursor: grab;
  outline-offset: -2px;
  touch-action: none;
  user-select: none;
}

.pan,
.drag {
  cursor: grabbing;
}

svg {
  display: block;
  height: 100%;
  /* Otherwise each change of scale lays out every word again. */
  text-rendering: geometricPrecision;
  width: 100%;
}

.far :deep(.room text) {
  display: none;
}

.hint.is-bad {
  color: var(--bad);
}

.hint {
  padding: 4px 12px 6px;
}

.handle {
  cursor: crosshair;
  fill: var(--accent);
  stroke: var(--panel);
  stroke-width: 2;
}

.pending {
  fill: none;
  pointer-events: none;
  stroke: var(--accent);
  stroke-dasharray: 5 4;
  stroke-width: 2;
}

.finding {
  fill: var(--accent);
  font-size: 12px;
  paint-order: stroke;
  pointer-events: none;
  stroke: var(--panel);
  stroke-width: 5;
}

.finding.warning {
  fill: var(--bad);
}
</style>
