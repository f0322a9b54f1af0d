import { tableKey, withTableRenamed } from '../../rules/tables/links'
import type { Campaign } from '../core/campaign'
import type { Subject } from '../core/subject'
import type { AnyRecord } from '../records'

function followRename(campaign: Campaign, oldName: string, newName: string): void {
  const isOld = (name: string): boolean => tableKey(name) === tableKey(oldName)
  if (campaign.ofKind('table').some(({ name }) => isOld(name))) return

  const live = (['table', 'dungeon', 'section', 'shelf'] as const).flatMap<AnyRecord>((kind) =>
    campaign.ofKind(kind),
  )
  for (const record of [...live, ...campaign.inTrash()]) {
    if (record.kind === 'table') {
      const text = withTableRenamed(record.text, oldName, newName)
      if (text !== record.text) campaign.put({ ...record, text })
    } else if (record.kind === 'dungeon' || record.kind === 'section') {
      const wandering = withTableRenamed(record.wandering, oldName, newName)
      if (wandering !== record.wandering) campaign.put({ ...record, wandering })
    } else if (record.kind === 'shelf' && isOld(record.table)) {
      campaign.put({ ...record, table: newName })
    }
  }
}

/** Tables are known by name, so whatever names one follows it to a new name. */
export const tables: Subject = {
  name: 'tables',

  respond(campaign, { before, after }) {
    if (before?.kind === 'table' && after?.kind === 'table' && before.name !== after.name)
      followRename(campaign, before.name, after.name)
  },
}
