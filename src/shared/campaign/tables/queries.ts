import type { DiceSource } from '../../rules/dice/source'
import { drawOrExplain, type Draw } from '../../rules/tables/drawing'
import { tableKey, tablesNamedIn } from '../../rules/tables/links'
import { builtInTables } from '../../rules/tables/stock/stock'
import { readTable, type NamedTable, type Table } from '../../rules/tables/table'
import { inNameOrder } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'

/** A built-in one has no id, until it is edited and so copied into the campaign. */
export type AnyTable = RecordOf<'table'> | NamedTable

export const addressOf = (table: AnyTable): string => ('id' in table ? table.id : table.name)

/** By name: the campaign's own, and the built-in ones that it has no copy of. */
export function allTablesOf(campaign: CampaignView): AnyTable[] {
  const own = campaign.ofKind('table')
  const taken = new Set(own.map(({ name }) => tableKey(name)))
  const builtIn = builtInTables(gameOf(campaign)).filter(({ name }) => !taken.has(tableKey(name)))
  return inNameOrder([...own, ...builtIn])
}

// Records and lists of them never change, so what is worked out from one holds as long as it does.
const keyed = new WeakMap<readonly AnyTable[], Map<string, AnyTable>>()
const readings = new WeakMap<AnyTable, Table>()

function byKey(tables: readonly AnyTable[]): Map<string, AnyTable> {
  const map =
    keyed.get(tables) ?? new Map(tables.toReversed().map((each) => [tableKey(each.name), each]))
  keyed.set(tables, map)
  return map
}

export function tableNamed(campaign: CampaignView, name: string): AnyTable | undefined {
  const key = tableKey(name)
  return byKey(campaign.ofKind('table')).get(key) ?? byKey(builtInTables(gameOf(campaign))).get(key)
}

export function readingOf(table: AnyTable): Table {
  const reading = readings.get(table) ?? readTable(table.text)
  readings.set(table, reading)
  return reading
}

/** What a draw needs, to follow `[[Name]]` into the campaign's other tables. */
export function tablesIn(campaign: CampaignView) {
  return {
    tableNamed(name: string): Table | undefined {
      const table = tableNamed(campaign, name)
      return table && readingOf(table)
    },
  }
}

/** Undefined if there is no such table, or it is empty. A faulty one gives a message as its text. */
export function drawByName(
  campaign: CampaignView,
  name: string,
  dice: DiceSource,
): Draw | undefined {
  const tables = tablesIn(campaign)
  const table = tables.tableNamed(name)
  return table && drawOrExplain(table, dice, tables)
}

export function missingTablesIn(campaign: CampaignView, text: string): string[] {
  return tablesNamedIn(text)
    .filter((name) => !tableNamed(campaign, name))
    .map((name) => `No table is called ${name}.`)
}
