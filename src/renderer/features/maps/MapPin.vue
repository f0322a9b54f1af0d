<script setup lang="ts">
import { MapPin as PinIcon } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { labelOf, spotOn, targetOf, type ImageMap, type Pin } from '@shared/campaign/maps/queries'
import type { Point } from '@shared/rules/dungeons/geometry'
import { PAGES, routeTo } from '@renderer/parts/links'
import type { Viewport } from '@renderer/parts/map/use-viewport'
import { useCampaign } from '@renderer/stores/campaign'
import { directionOf } from '@renderer/ui/grid-keys'
import { obey } from '@renderer/ui/shortcuts'
import { PIN_KEYS } from './keys'

/** In pixels of the screen. */
const KEY_STEP = 10
const LEAST_DRAG = 4
const ROOM_FOR_LABEL = 24

const { pin, map, viewport } = defineProps<{ pin: Pin; map: ImageMap; viewport: Viewport }>()
const emit = defineEmits<{ deleted: [] }>()
const campaign = useCampaign()
const router = useRouter()

/** Where it has been moved to, until that comes back as saved. */
const moved = shallowRef<Point>()
let grip: { pointer: Point; pin: Point } | undefined
/** A run of arrow keys is one step of undo. */
let visit: string | undefined

const spot = computed(() => moved.value ?? { x: pin.x, y: pin.y })
const target = computed(() => targetOf(campaign.view, pin))
const icon = computed(() => PAGES.find(({ kind }) => kind === target.value?.kind)?.icon ?? PinIcon)
const position = computed(() => {
  const { x, y, scale } = viewport.view
  return { left: `${x + spot.value.x * scale}px`, top: `${y + spot.value.y * scale}px` }
})
const isAtFoot = computed(() => (map.height - spot.value.y) * viewport.view.scale < ROOM_FOR_LABEL)

async function save(): Promise<void> {
  const fields = moved.value
  if (!fields) return
  await campaign.send('edit', { id: pin.id, fields: { ...fields } }, visit)
  if (moved.value === fields) moved.value = undefined
}

function take(event: PointerEvent): void {
  if (event.button !== 0) return
  const element = event.currentTarget as HTMLElement
  element.setPointerCapture(event.pointerId)
  grip = { pointer: viewport.toMap(event), pin: spot.value }
  visit = undefined
}

function drag(event: PointerEvent): void {
  if (!grip) return
  const pointer = viewport.toMap(event)
  const [x, y] = [pointer.x - grip.pointer.x, pointer.y - grip.pointer.y]
  if (!moved.value && Math.hypot(x, y) * viewport.view.scale < LEAST_DRAG) return
  moved.value = spotOn(map, { x: grip.pin.x + x, y: grip.pin.y + y })
}

function letGo(): void {
  grip = undefined
  void save()
}

function reveal(): void {
  if (!grip) viewport.reveal({ ...spot.value, width: 0, height: 0 })
}

/** The step is in pixels of the image. */
function nudge(arrow: Point, step: number): void {
  moved.value = spotOn(map, { x: spot.value.x + arrow.x * step, y: spot.value.y + arrow.y * step })
  visit ??= crypto.randomUUID()
  reveal()
  void save()
}

function open(): void {
  if (target.value) void router.push(routeTo(target.value))
}

function remove(): void {
  emit('deleted')
  void campaign.trash(pin)
}

function press(event: KeyboardEvent): void {
  obey(event, PIN_KEYS, {
    move: (index) => nudge(directionOf(index), KEY_STEP / viewport.view.scale),
    nudge: (index) => nudge(directionOf(index), 1),
    open,
    remove,
  })
}
</script>

<template>
  <button
    type="button"
    :class="['pin', { linked: target, 'at-foot': isAtFoot }]"
    :style="position"
    @pointerdown="take"
    @pointermove="drag"
    @lostpointercapture="letGo"
    @dblclick="open"
    @focus="reveal"
    @blur="visit = undefined"
    @keydown="press"
  >
    <span class="head"><component :is="icon" :size="14" aria-hidden="true" /></span>
    <span class="label one-line">{{ labelOf(campaign.view, pin) }}</span>
  </button>
</template>

<style scoped>
.pin {
  display: grid;
  gap: 2px;
  justify-items: center;
  outline: none;
  position: absolute;
  translate: -50% -13px;
  width: max-content;
}

.at-foot {
  translate: -50% calc(13px - 100%);
}

.at-foot .head {
  order: 1;
}

.head {
  background: var(--muted);
  border: 2px solid var(--panel);
  border-radius: 50%;
  color: var(--panel);
  display: grid;
  height: 26px;
  place-items: center;
  width: 26px;
}

.linked .head {
  background: var(--accent);
}

.label {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 4px;
  font-size: var(--small);
  font-weight: 700;
  max-width: 180px;
  padding: 0 5px;
}

.pin[aria-current='true'] {
  z-index: 1;
}

.pin[aria-current='true'] > * {
  outline: 2px solid var(--accent);
}

.pin:focus-visible > * {
  outline: 3px solid var(--information);
}
</style>
