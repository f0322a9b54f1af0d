import { ZOOM_KEYS } from '@renderer/parts/map/zoom-keys'
import { ARROW_KEYS } from '@renderer/ui/shortcuts'

export const CANVAS_KEYS = {
  pan: { keys: ARROW_KEYS, does: 'Pan' },
  ...ZOOM_KEYS,
  add: { keys: ['N'], does: 'Add a pin' },
  edit: { keys: ['F2'], does: 'Edit the pin' },
  leave: { keys: ['Escape'], does: 'Go from a pin back to the map' },
}

export const PIN_KEYS = {
  move: { keys: ARROW_KEYS, does: 'Move the pin' },
  nudge: { keys: ARROW_KEYS.map((key) => `Shift+${key}`), does: 'Move it by one pixel' },
  open: { keys: ['Enter'], does: 'Open what it links to' },
  remove: { keys: ['Delete', 'Backspace'], does: 'Delete it' },
}
