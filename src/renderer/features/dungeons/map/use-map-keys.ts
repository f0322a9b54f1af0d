import { nextTick } from 'vue'
import { GRID, nearestToward, type Point } from '@shared/rules/dungeons/geometry'
import { directionOf } from '@renderer/ui/grid-keys'
import { effectOf, type Effects } from '@renderer/ui/shortcuts'
import { GO_BOX_ID, ROOM_NAME_ID } from '../ids'
import type { OpenDungeon } from '../use-dungeon'
import { DUNGEON_KEYS } from './keys'
import type { MapEditing } from './use-map-editing'

interface Zooming {
  zoom(factor: number): void
  fit(): void
}

/** Gives the handler for keys on a map. */
export function useMapKeys(open: OpenDungeon, editing: MapEditing, { zoom, fit }: Zooming) {
  /** Space keeps the present room selected while the arrows go on to the next. */
  let keeps = false

  function step(direction: Point): void {
    const onLevel = open.rooms.filter(({ level }) => level === open.level)
    const from = open.selected.at(-1)
    const to = from ? nearestToward(from, direction, onLevel) : onLevel[0]
    if (!to) return
    const kept = open.selected.map(({ id }) => id).slice(0, keeps ? undefined : -1)
    open.select(...kept.filter((id) => id !== to.id), to.id)
    keeps = false
  }

  function move(index: number): unknown {
    const { x, y } = directionOf(index)
    if (open.selected.length === 0) return step({ x, y })
    return editing.move({ x: 2 * GRID * x, y: 2 * GRID * y })
  }

  async function editRoom(): Promise<void> {
    document.querySelector<HTMLElement>('[data-edits-room]')?.click()
    await nextTick()
    document.querySelector<HTMLElement>(`#${ROOM_NAME_ID} input`)?.focus()
  }

  const withRooms = (effect: () => unknown) => () => open.selectedIds.length > 0 && effect()
  const effects: Effects<typeof DUNGEON_KEYS> = {
    select: (index) => step(directionOf(index)),
    keep: () => (keeps = true),
    clear: () => open.select(),
    move,
    edit: editRoom,
    add: () => editing.add(),
    connect: () => editing.connect(),
    group: withRooms(editing.group),
    duplicate: withRooms(() => editing.duplicate(open.selectedIds.at(-1) ?? '')),
    remove: withRooms(editing.remove),
    go: () => document.querySelector<HTMLElement>(`#${GO_BOX_ID} input`)?.focus(),
    zoomIn: () => zoom(1.25),
    zoomOut: () => zoom(0.8),
    fit: () => fit(),
  }

  return (event: KeyboardEvent): void => {
    const effect = effectOf(event, DUNGEON_KEYS, effects)
    // A room's number goes on to be typed, in the box that takes the focus.
    if (effect && !DUNGEON_KEYS.go.keys.includes(event.key.toUpperCase())) event.preventDefault()
    effect?.()
  }
}
