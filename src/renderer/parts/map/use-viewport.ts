import { useWindowSize } from '@vueuse/core'
import { computed, reactive, type Ref } from 'vue'
import type { Box, Point } from '@shared/rules/dungeons/geometry'

const SCALES = { least: 0.05, readable: 0.7, fitted: 1, most: 2.5 }
const PADDING = 14
/** In pixels. What is drawn reaches this far past the window, and changes only in such steps. */
const SLACK = 300

/** Which part of a map an element shows. */
export function useViewport(element: Readonly<Ref<HTMLElement | null>>) {
  const view = reactive({ x: 0, y: 0, scale: 1 })
  const frame = (): DOMRect => element.value?.getBoundingClientRect() ?? new DOMRect(0, 0, 600, 600)

  function toMap({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    const { left, top } = frame()
    return { x: (clientX - left - view.x) / view.scale, y: (clientY - top - view.y) / view.scale }
  }

  function panBy(x: number, y: number): void {
    view.x += x
    view.y += y
  }

  /** About the pointer, or else the middle. */
  function zoomBy(factor: number, pointer?: { clientX: number; clientY: number }): void {
    const { left, top, width, height } = frame()
    const about = toMap(pointer ?? { clientX: left + width / 2, clientY: top + height / 2 })
    const scale = Math.min(SCALES.most, Math.max(SCALES.least, view.scale * factor))
    panBy(about.x * (view.scale - scale), about.y * (view.scale - scale))
    view.scale = scale
  }

  /** With `staysReadable`, a large map shows its top left corner. */
  function fit(box: Box, staysReadable = false): void {
    const { width, height } = frame()
    const whole = Math.min((width - 2 * PADDING) / box.width, (height - 2 * PADDING) / box.height)
    view.scale = Math.min(
      SCALES.fitted,
      Math.max(
        whole,
        staysReadable && whole < SCALES.readable / 1.5 ? SCALES.readable : SCALES.least,
      ),
    )
    view.x = Math.max(PADDING, (width - box.width * view.scale) / 2) - box.x * view.scale
    view.y = Math.max(PADDING, (height - box.height * view.scale) / 2) - box.y * view.scale
  }

  /** Pans as little as will bring a box into sight. */
  function reveal(box: Box): void {
    const { width, height } = frame()
    const shift = (start: number, size: number, room: number): number =>
      Math.max(2 * PADDING - start, Math.min(0, room - 2 * PADDING - start - size))
    const [left, top] = [box.x * view.scale + view.x, box.y * view.scale + view.y]
    const isInSight =
      left >= 0 &&
      top >= 0 &&
      left + box.width * view.scale <= width &&
      top + box.height * view.scale <= height
    if (!isInSight)
      panBy(shift(left, box.width * view.scale, width), shift(top, box.height * view.scale, height))
  }

  /** A wheel zooms. A touchpad's two fingers pan, and its pinch comes with Ctrl. */
  function onWheel(event: WheelEvent): void {
    event.preventDefault()
    const isWheel = event.deltaX === 0 && Math.abs(event.deltaY) >= 50
    if (isWheel || event.ctrlKey) zoomBy(Math.exp(-event.deltaY / (isWheel ? 600 : 100)), event)
    else panBy(-event.deltaX, -event.deltaY)
  }

  const transform = computed(() => `translate(${view.x} ${view.y}) scale(${view.scale})`)
  const windowSize = useWindowSize()
  const sightLeft = computed(() => -SLACK * Math.ceil(view.x / SLACK + 1))
  const sightTop = computed(() => -SLACK * Math.ceil(view.y / SLACK + 1))
  /** A part of the map that holds all that can be seen. */
  const sight = computed<Box>(() => ({
    x: sightLeft.value / view.scale,
    y: sightTop.value / view.scale,
    width: (windowSize.width.value + 2 * SLACK) / view.scale,
    height: (windowSize.height.value + 2 * SLACK) / view.scale,
  }))

  return { view, sight, transform, toMap, panBy, zoomBy, fit, reveal, onWheel }
}

export type Viewport = ReturnType<typeof useViewport>
