import { z } from 'zod'
import type { ActionId } from './actions'
import { idSchema } from './campaign/core/kind'
import type { TrashItem } from './campaign/core/queries'
import { ALL_KINDS } from './campaign/core/reflection'
import { RANKINGS } from './campaign/markets/sources'
import { beginningSchema } from './campaign/new-campaign'
import type { Backlink } from './campaign/notes/backlinks'
import type { PaperSize } from './campaign/paper/terms'
import type { AnyRecord, Kind, RecordOf } from './campaign/records'
import { commandRequestSchema } from './campaign/run-command'
import type { Hit } from './campaign/search/hits'
import { IMPORT_REQUESTS, type ImportAnswers, type Progress } from './formats/contract'
import { CSV_LABELS } from './formats/export-terms'
import { LIBRARY_REQUESTS, type LibraryAnswers } from './library/contract'
import { keyOf } from './rules/fields'
import { setLevelSchema } from './rules/magic/spell'
import { jobSchema } from './sheets/paper/job'
import { showingSchema, type Showing } from './sheets/players/showing'
import { THEMES } from './themes'

const nothing = z.object({})
const kinds = z.object({ kinds: z.array(z.enum(ALL_KINDS)) })
const file = z.object({ path: z.string().min(1) })

/** Everything that a window can ask of the main process. */
export const REQUESTS = {
  snapshot: kinds,
  records: kinds,
  earlierLog: z.object({ before: idSchema.optional() }),
  logAround: z.object({ id: idSchema }),
  find: z.object({ text: z.string() }),
  belonging: z.object({ kind: z.enum(ALL_KINDS), ids: z.array(idSchema) }),
  ledger: z.object({ count: z.int().min(1).max(100_000) }),
  copyMaterialsAnswer: z.object({
    groupId: idSchema.optional(),
    schoolIds: z.array(idSchema).min(1).max(100),
    level: setLevelSchema,
    by: z.enum(RANKINGS),
  }),
  backlinks: z.object({ id: idSchema, most: z.int().min(1) }),
  addImage: z.object({ base64: z.string() }),
  trash: nothing,
  command: commandRequestSchema,
  rehearse: commandRequestSchema,
  undo: nothing,
  redo: nothing,

  recents: nothing,
  chooseFolder: nothing,
  createCampaign: beginningSchema,
  createSample: beginningSchema.pick({ game: true }),
  chooseCampaign: nothing,
  openCampaign: file,
  forgetCampaign: file,
  closeCampaign: nothing,
  showFile: nothing,
  saveCopy: z.object({ moveThere: z.boolean() }),
  reloadFile: nothing,
  backups: z.object({ firstOf: z.string().optional() }),
  restoreBackup: file,
  salvageCampaign: file,

  previewSheet: jobSchema,
  exportSheet: jobSchema,
  printSheet: jobSchema,
  exportMap: z.object({ id: idSchema, type: z.enum(['svg', 'png']) }),
  openPlayers: nothing,
  showPlayers: showingSchema,
  showPlayersFile: nothing,
  blankPlayers: nothing,
  fullScreenPlayers: nothing,
  closePlayers: nothing,

  exportFolder: nothing,
  cancelExport: nothing,
  exportList: z.object({ list: keyOf(CSV_LABELS) }),
  exportTable: z.object({ name: z.string() }),
  exportShared: z.object({ id: idSchema }),
  openExport: nothing,
  setTheme: z.object({ theme: z.enum(THEMES) }),
  ...LIBRARY_REQUESTS,
  ...IMPORT_REQUESTS,
}

/** The names of the steps that undo and redo would take. */
export interface History {
  undo?: string
  redo?: string
}

export interface Update {
  step?: string
  madeId?: string
  /** A record with no `after` is gone. */
  changes: { id: string; after?: AnyRecord; refersTo: string[] }[]
  history: History
}

export interface Page<K extends Kind> {
  /** Oldest first. */
  lines: RecordOf<K>[]
  hasEarlier: boolean
}

export type LogPage = Page<'logLine'>

/** All that the frame needs, and the kinds asked for. */
export interface Snapshot {
  path: string
  kinds: Kind[]
  records: AnyRecord[]
  log: LogPage
  history: History
  paper: PaperSize
}

interface RecentCampaign {
  path: string
  name: string
  gameDate: string
}

export interface Recents {
  recent: (RecentCampaign & { missing: boolean })[]
  /** Where a new campaign goes. */
  folder: string
}

export interface Backup {
  path: string
  /** The same for all backups of one campaign file. */
  group: string
  fileName: string
  isOfOpenCampaign: boolean
  /** Milliseconds since 1970. */
  madeAt: number
  gameDate: string
}

interface Answers extends LibraryAnswers, ImportAnswers {
  /** There is none while no campaign is open. */
  snapshot: { snapshot?: Snapshot }
  records: AnyRecord[]
  earlierLog: LogPage
  logAround: LogPage
  find: Hit[]
  /** For each id asked about. */
  belonging: (readonly AnyRecord[])[]
  ledger: Page<'entry'>
  copyMaterialsAnswer: string
  backlinks: { count: number; links: Backlink[] }
  /** Its address. */
  addImage: string
  trash: TrashItem[]
  command: Update
  /** What a command would log and warn of. Nothing is written. */
  rehearse: { lines: RecordOf<'logLine'>[]; warnings: string[] }
  undo: Update
  redo: Update
  recents: Recents
  chooseFolder: Recents
  forgetCampaign: Recents
  backups: Backup[]
  /** Where the new file is. */
  createCampaign: string
  createSample: string
  restoreBackup: string
  salvageCampaign: string
  previewSheet: { base64: string; isForPlayers: boolean }
  /** Where it went, unless the GM cancelled. */
  saveCopy: string | null
  exportSheet: string | null
  exportMap: string | null
  exportFolder: string | null
  exportList: string | null
  exportTable: string | null
  exportShared: string | null
}

export type RequestName = keyof typeof REQUESTS
export type PayloadOf<Name extends RequestName> = z.input<(typeof REQUESTS)[Name]>
export type AnswerOf<Name extends RequestName> = Name extends keyof Answers
  ? Answers[Name]
  : unknown

/** A way out when the campaign file cannot be written. */
export type Remedy = 'retry' | 'copy' | 'reload' | 'backup' | 'salvage'

export interface Failure {
  problem: string
  /** Set for a warning: the words on the button that overrides it. */
  goAhead?: string
  remedies?: Remedy[]
  /** The file that the remedies are for. */
  path?: string
}

/** Failures travel as values, because a thrown error keeps only its message. */
export type Reply<Value> = { ok: true; value: Value } | ({ ok: false } & Failure)

export interface PlayersStatus {
  /** What the GM last sent, whether or not it can be seen. */
  showing?: Showing
  /** Its name. There is none once it has gone from the campaign. */
  label?: string
  isBlanked: boolean
  isFullScreen: boolean
}

export type WindowEvent =
  | { type: 'action'; id: ActionId }
  /** Another campaign, or none, or the same one changed from outside. */
  | { type: 'reload' }
  /** Another window has changed the Library. */
  | { type: 'library' }
  /** There is no status while the players' window is closed. */
  | { type: 'players'; status?: PlayersStatus }
  | { type: 'importing' | 'exporting'; progress: Progress }
  | ({ type: 'failure' } & Failure)

/** What the preload script exposes. Text crosses it, so batches are cheap and proxies harmless. */
export interface Bridge {
  request(name: RequestName, payload: string): Promise<string>
  listen(listener: (event: WindowEvent) => void): void
  pathOf(file: File): string
}

/** All that the players' window has. Each message is a `Slide`, as JSON. */
export interface PlayersBridge {
  listen(listener: (slide: string) => void): void
}
