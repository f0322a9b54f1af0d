import type { z } from 'zod'
import { calendar, event } from './calendar/records'
import { character, characterClass, portrait } from './characters/records'
import { clock } from './clock/records'
import { combatRules, condition, creature, encounter, fight, monster } from './combat/records'
import {
  concept,
  delve,
  dungeon,
  dungeonRules,
  light,
  room,
  section,
  way,
} from './dungeons/records'
import { shelf } from './goods/records'
import { group, partyRules } from './groups/records'
import { item, stash } from './inventory/records'
import { entry } from './ledger/records'
import { logLine } from './log/records'
import { ritual, ritualRules, school, spell } from './magic/records'
import { map, pin } from './maps/records'
import { market, marketRules, search } from './markets/records'
import { note, noteText } from './notes/records'
import { printing } from './paper/records'
import { band, rite, working } from './rites/records'
import { session } from './sessions/records'
import { settings } from './settings/records'
import { skill, skillRules } from './skills/records'
import { table } from './tables/records'
import { weather } from './weather/records'
import { faction, place, project, quest, route, rumour, scheme, travelRules } from './world/records'

/** Every kind of record that a campaign holds. */
export const KINDS = {
  // The campaign, its time and its history
  settings,
  calendar,
  clock,
  event,
  weather,
  printing,
  logLine,
  entry,

  // The world and its markets
  place,
  route,
  marketRules,
  market,
  search,
  travelRules,
  faction,
  scheme,
  rumour,
  quest,
  project,
  session,

  // The party
  partyRules,
  group,
  character,
  class: characterClass,
  portrait,
  skillRules,
  skill,
  item,
  stash,

  // Magic
  ritualRules,
  school,
  spell,
  ritual,
  rite,
  working,
  band,

  // Fights
  combatRules,
  monster,
  encounter,
  fight,
  creature,
  condition,

  // Dungeons
  dungeonRules,
  concept,
  dungeon,
  section,
  room,
  way,
  delve,
  light,

  // Tables, notes and maps
  table,
  shelf,
  note,
  noteText,
  map,
  pin,
}

export type Kind = keyof typeof KINDS
export type AnyRecord = z.output<(typeof KINDS)[Kind]['schema']>
export type RecordOf<K extends Kind> = Extract<AnyRecord, { kind: K }>
/** A record before its defaults have been filled in. */
export type RecordDraft = z.input<(typeof KINDS)[Kind]['schema']>
