import {
  BookMarked,
  CalendarDays,
  Coins,
  Dices,
  FlameKindling,
  Globe,
  LibraryBig,
  MapIcon,
  MapPinned,
  NotebookPen,
  Printer,
  SlidersHorizontal,
  Sparkles,
  Store,
  Sun,
  Sunrise,
  Swords,
  Trash2,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { AGENDA_KINDS } from '@shared/campaign/calendar/agenda'
import type { CampaignView } from '@shared/campaign/core/campaign'
import type { Kind } from '@shared/campaign/records'
import { isOn } from '@shared/campaign/settings/queries'
import type { Module } from '@shared/rules/games/game'
import TodayScreen from '../features/today/TodayScreen.vue'

export interface Screen {
  name: string
  label: string
  icon: Component
  /** The kinds of record to load before it shows. */
  needs: Kind[]
  /** The party's inventories are loaded first too. */
  showsGear?: true
  /** So is a dungeon's map. */
  showsRooms?: true
  /** The frame lists what links to the record shown, unless there is no room below it. */
  hidesBacklinks?: true
  /** It is reached from other screens and the palette, and not from the sidebar. */
  isUnlisted?: true
  /** It is hidden while this module is off. */
  module?: Module
  component(): Promise<Component>
}

const WORLD: Kind[] = ['place', 'route', 'market', 'school']
/** Items are not among them: they are loaded for one holder at a time. */
const PARTY: Kind[] = [...WORLD, 'group', 'character', 'class', 'stash']
const COMBAT: Kind[] = ['monster', 'encounter', 'fight', 'creature', 'condition']

/** In the order of the sidebar. */
export const SCREENS: Screen[] = [
  {
    name: 'today',
    label: 'Today',
    icon: Sun,
    needs: [...AGENDA_KINDS, 'dungeon'],
    // The first screen comes with the frame, which spares most launches a wait.
    component: () => Promise.resolve(TodayScreen),
  },
  {
    name: 'party',
    label: 'Party',
    icon: Users,
    needs: [...PARTY, 'skill', 'spell', 'rite', 'condition', 'faction'],
    showsGear: true,
    component: () => import('../features/party/PartyScreen.vue'),
  },
  {
    name: 'markets',
    label: 'Markets',
    icon: Store,
    needs: [...PARTY, 'search', 'shelf'],
    module: 'markets',
    component: () => import('../features/markets/MarketsScreen.vue'),
  },
  {
    name: 'magic',
    label: 'Rituals',
    icon: Sparkles,
    needs: [...PARTY, 'spell', 'ritual'],
    showsGear: true,
    module: 'rituals',
    component: () => import('../features/magic/RitualsScreen.vue'),
  },
  {
    name: 'rites',
    label: 'Rites',
    icon: FlameKindling,
    needs: [...PARTY, 'rite', 'working', 'monster', 'band'],
    showsGear: true,
    module: 'rites',
    component: () => import('../features/rites/RitesScreen.vue'),
  },
  {
    name: 'dungeons',
    label: 'Dungeons',
    icon: MapIcon,
    needs: [...PARTY, 'dungeon', 'concept', 'light', 'skill', 'monster', 'fight', 'condition'],
    showsGear: true,
    showsRooms: true,
    module: 'dungeons',
    hidesBacklinks: true,
    component: () => import('../features/dungeons/DungeonsScreen.vue'),
  },
  {
    name: 'combat',
    label: 'Combat',
    icon: Swords,
    needs: [...PARTY, ...COMBAT, 'spell', 'band'],
    showsGear: true,
    hidesBacklinks: true,
    component: () => import('../features/combat/CombatScreen.vue'),
  },
  {
    name: 'calendar',
    label: 'Calendar',
    icon: CalendarDays,
    needs: [...AGENDA_KINDS, 'shelf'],
    component: () => import('../features/calendar/CalendarScreen.vue'),
  },
  {
    name: 'world',
    label: 'World',
    icon: Globe,
    needs: [...PARTY, 'rite', 'band', 'faction', 'scheme', 'rumour', 'quest', 'project'],
    component: () => import('../features/world/WorldScreen.vue'),
  },
  {
    name: 'notes',
    label: 'Notes',
    icon: NotebookPen,
    needs: ['note'],
    hidesBacklinks: true,
    component: () => import('../features/notes/NotesScreen.vue'),
  },
  {
    name: 'maps',
    label: 'Maps',
    icon: MapPinned,
    needs: ['map', 'place'],
    hidesBacklinks: true,
    component: () => import('../features/maps/MapsScreen.vue'),
  },
  {
    name: 'tables',
    label: 'Tables',
    icon: Dices,
    needs: ['table'],
    component: () => import('../features/tables/TablesScreen.vue'),
  },
  {
    name: 'sessions',
    label: 'Sessions',
    icon: BookMarked,
    needs: ['session', 'character', 'dungeon', 'encounter', 'quest'],
    component: () => import('../features/sessions/SessionsScreen.vue'),
  },
  {
    name: 'morning',
    label: 'The morning after',
    icon: Sunrise,
    needs: [...PARTY, 'session', 'spell', 'rite', 'dungeon'],
    showsGear: true,
    hidesBacklinks: true,
    isUnlisted: true,
    component: () => import('../features/morning/MorningScreen.vue'),
  },
  {
    name: 'ledger',
    label: 'Ledger',
    icon: Coins,
    needs: [],
    component: () => import('../features/ledger/LedgerScreen.vue'),
  },
  {
    name: 'library',
    label: 'Library',
    icon: LibraryBig,
    needs: [],
    component: () => import('../features/library/LibraryScreen.vue'),
  },
  {
    name: 'print',
    label: 'Print',
    icon: Printer,
    needs: ['session', 'character', 'monster', 'encounter', 'dungeon', 'place', 'market', 'rite'],
    component: () => import('../features/print/PrintScreen.vue'),
  },
  {
    name: 'house-rules',
    label: 'House rules',
    icon: SlidersHorizontal,
    needs: ['school', 'skill', 'class'],
    component: () => import('../features/house-rules/HouseRulesScreen.vue'),
  },
  {
    name: 'trash',
    label: 'Trash',
    icon: Trash2,
    needs: [],
    component: () => import('../features/trash/TrashScreen.vue'),
  },
]

const LAST_DIGIT = 9

export function screensOf(campaign: CampaignView) {
  return SCREENS.filter(({ module }) => !module || isOn(campaign, module)).map((screen, index) => ({
    ...screen,
    shortcut: index < LAST_DIGIT ? `Ctrl+${index + 1}` : undefined,
  }))
}
