import type { Campaigns } from '../campaigns'
import type { Options } from '../options'
import type { Table } from '../table'

/** One way of measuring, which gives one table. */
export interface Group {
  /** For --only. */
  name: string
  title: string
  measure(campaigns: Campaigns, options: Options): Promise<Table>
}
