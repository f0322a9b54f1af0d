import {
  BookMarked,
  CalendarDays,
  Dices,
  Flag,
  FlameKindling,
  Globe,
  Hammer,
  MapIcon,
  MapPinned,
  MessageCircleQuestion,
  NotebookPen,
  Package,
  ScrollText,
  Skull,
  Store,
  Swords,
  User,
  Users,
} from '@lucide/vue'
import type { RouteLocationRaw } from 'vue-router'

/** The kinds of record that have a page, to which their names link and which Find lists. */
export const PAGES = [
  { kind: 'character', screen: 'party', noun: 'Character', icon: User },
  { kind: 'group', screen: 'party', noun: 'Group', icon: Users },
  { kind: 'stash', screen: 'party', noun: 'Cart or stash', icon: Package },
  { kind: 'market', screen: 'markets', noun: 'Market', icon: Store },
  { kind: 'place', screen: 'world', noun: 'Place', icon: Globe },
  { kind: 'faction', screen: 'world', noun: 'Faction', icon: Flag },
  { kind: 'rumour', screen: 'world', noun: 'Rumour', icon: MessageCircleQuestion },
  { kind: 'quest', screen: 'world', noun: 'Quest', icon: ScrollText },
  { kind: 'project', screen: 'world', noun: 'Project', icon: Hammer },
  { kind: 'session', screen: 'sessions', noun: 'Session', icon: BookMarked },
  { kind: 'event', screen: 'calendar', noun: 'Event', icon: CalendarDays },
  { kind: 'rite', screen: 'rites', noun: 'Rite', icon: FlameKindling },
  { kind: 'dungeon', screen: 'dungeons', noun: 'Dungeon', icon: MapIcon },
  { kind: 'encounter', screen: 'combat', noun: 'Encounter', icon: Swords },
  { kind: 'monster', screen: 'combat', noun: 'Monster', icon: Skull },
  { kind: 'table', screen: 'tables', noun: 'Table', icon: Dices },
  { kind: 'note', screen: 'notes', noun: 'Note', icon: NotebookPen },
  { kind: 'map', screen: 'maps', noun: 'Map', icon: MapPinned },
] as const

/** A record to go to. With a `screen`, it is shown there and not on its own page. */
export interface Destination {
  kind: string
  id: string
  screen?: string
  /** It is no record of the campaign's, so it cannot have been deleted. */
  isBuiltIn?: boolean
}

export function routeTo({ kind, id, screen }: Destination): RouteLocationRaw {
  if (screen) return { name: screen, params: { id } }
  const page = PAGES.find((page) => page.kind === kind)
  return page ? { name: page.screen, params: { id } } : '/'
}
