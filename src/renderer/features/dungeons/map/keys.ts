import { ZOOM_KEYS } from '@renderer/parts/map/zoom-keys'
import { ARROW_KEYS } from '@renderer/ui/shortcuts'

export const DUNGEON_KEYS = {
  select: { keys: ARROW_KEYS, does: 'Select the next room' },
  keep: { keys: ['Space'], does: 'Keep it selected, to select several' },
  clear: { keys: ['Escape'], does: 'Select nothing' },
  move: { keys: ARROW_KEYS.map((key) => `Shift+${key}`), does: 'Move them' },
  edit: { keys: ['Enter'], does: 'Edit the room' },
  add: { keys: ['N'], does: 'Add a room' },
  connect: { keys: ['C'], does: 'Join two rooms' },
  group: { keys: ['G'], does: 'Make a section' },
  duplicate: { keys: ['D'], does: 'Duplicate the room' },
  remove: { keys: ['Delete', 'Backspace'], does: 'Delete' },
  go: {
    keys: ['H', 'Shift+H', ...'0123456789'],
    does: 'While exploring, go to a room by its number',
  },
  ...ZOOM_KEYS,
}
