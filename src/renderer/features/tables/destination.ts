import { addressOf, type AnyTable } from '@shared/campaign/tables/queries'
import type { Destination } from '@renderer/parts/links'

export function destinationOf(table: AnyTable): Destination {
  return { kind: 'table', id: addressOf(table), isBuiltIn: !('id' in table) }
}
