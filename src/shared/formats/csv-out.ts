import Papa from 'papaparse'
import type { CampaignView } from '../campaign/core/campaign'
import { readTable, writeNumbers, type NamedTable } from '../rules/tables/table'
import { inNameOrder } from '../rules/wording'
import type { CsvListId } from './export-terms'
import type { Cell } from './spreadsheets/field'
import { guarded } from './spreadsheets/guard'
import { characterDraftOf, stacksOf } from './spreadsheets/holdings'
import * as lists from './spreadsheets/lists'
import type { TypeId } from './spreadsheets/types'
import { sheetOf } from './spreadsheets/writing'

/** The first row is the header. */
type CsvList = (campaign: CampaignView) => Cell[][]

/** Without it, Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'

/** The rows of a list that can be imported again. */
function importable(type: TypeId, draftsOf: (campaign: CampaignView) => Record<string, unknown>[]) {
  return (campaign: CampaignView) =>
    sheetOf(type, draftsOf(campaign), campaign.get('settings').game)
}

const characterRows = importable('characters', (campaign) =>
  inNameOrder(campaign.ofKind('character').filter(({ role }) => role !== 'npc')).map((character) =>
    characterDraftOf(campaign, character),
  ),
)

const itemRows = importable('items', (campaign) =>
  inNameOrder([...campaign.ofKind('character'), ...campaign.ofKind('stash')]).flatMap((holder) =>
    stacksOf(campaign, holder).map((stack) => ({ ...stack, holder: holder.name })),
  ),
)

export const CSV_LISTS = {
  characters: characterRows,
  items: itemRows,
  monsters: importable('monsters', (campaign) => inNameOrder(campaign.ofKind('monster'))),
  spells: importable('spells', (campaign) => inNameOrder(campaign.ofKind('spell'))),
  npcs: lists.npcRows,
  places: lists.placeRows,
  stock: lists.stockRows,
  ledger: lists.ledgerRows,
  log: lists.logRows,
  events: lists.eventRows,
  quests: lists.questRows,
  rumours: lists.rumourRows,
  sessions: lists.sessionRows,
  tables: (campaign) =>
    inNameOrder(campaign.ofKind('table')).flatMap((table) => [
      [table.name],
      ...tableRows(table),
      [],
    ]),
} satisfies Record<CsvListId, CsvList>

/** A range has an en dash, since Excel would take 1-4 for a date. */
function tableRows({ text }: NamedTable): Cell[][] {
  const { dice, rows } = readTable(text)
  return [[dice || 'Roll', 'Result'], ...rows.map((row) => [writeNumbers(row), row.text])]
}

function writeCsv(rows: Cell[][]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? guarded(cell) : cell)),
  )
  const quotes = (cell: unknown): boolean => /[;\t|]/.test(String(cell))
  return `${BYTE_ORDER_MARK}${Papa.unparse(safe, { quotes, newline: '\r\n' })}\r\n`
}

export function csvOf(campaign: CampaignView, id: CsvListId): string {
  return writeCsv(CSV_LISTS[id](campaign))
}

/** One table, which may be a built-in one. */
export function csvOfTable(table: NamedTable): string {
  return writeCsv(tableRows(table))
}
