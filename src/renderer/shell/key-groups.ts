import { ACTIONS, PLAYERS_KEYS } from '@shared/actions'
import { TRACKER_KEYS } from '../features/combat/tracker/keys'
import { DUNGEON_KEYS } from '../features/dungeons/map/keys'
import { CANVAS_KEYS, PIN_KEYS } from '../features/maps/keys'
import { PROSE_KEYS } from '../parts/prose/keys'
import type { Binding } from '../ui/shortcuts'

interface Shortcut {
  label: string
  shortcut?: string
  alsoBy?: string
}

interface KeyGroup {
  title: string
  /** Where they work, if only on one screen. */
  screen?: string
  bindings: Binding[]
}

function bindingsOf(shortcuts: Shortcut[]): Binding[] {
  return shortcuts.flatMap(({ label, shortcut, alsoBy }) =>
    shortcut ? { keys: alsoBy ? [shortcut, alsoBy] : [shortcut], does: label } : [],
  )
}

/** Every key, from the lists that give the keys their effect. */
export function keyGroupsOf(screens: Shortcut[]): KeyGroup[] {
  const groups = [
    { title: 'Anywhere', bindings: bindingsOf(Object.values(ACTIONS)) },
    { title: 'Screens', bindings: bindingsOf(screens) },
    { title: 'In a fight', screen: 'combat', bindings: Object.values(TRACKER_KEYS) },
    { title: 'On a dungeon’s map', screen: 'dungeons', bindings: Object.values(DUNGEON_KEYS) },
    {
      title: 'On a map with pins',
      screen: 'maps',
      bindings: [...Object.values(CANVAS_KEYS), ...Object.values(PIN_KEYS)],
    },
    { title: 'In a note', screen: 'notes', bindings: Object.values(PROSE_KEYS) },
    { title: 'On the players’ screen', bindings: Object.values(PLAYERS_KEYS) },
  ]
  return groups.filter(({ bindings }) => bindings.length > 0)
}
