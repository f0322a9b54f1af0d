import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import type { Send } from '@shared/campaign/run-command'
import { isOn } from '@shared/campaign/settings/queries'
import { placeNamed } from '@shared/campaign/world/queries'
import { flavourOf } from './quickbog-flavours'

/** What the party left on the way to the garden, and can pick up on the way back. */
export function addCache(campaign: WorkingCopy, send: Send): void {
  const fields = { name: 'Under Hob’s boathouse', placeId: placeNamed(campaign, 'Sedge End')?.id }
  const holderId = send('create', { kind: 'stash', fields }).madeId ?? ''
  const { gear, ...secrets } = flavourOf(campaign).curio
  const id = send('addItems', { holderId, stacks: [{ gear, quantity: 1 }] }).madeId ?? ''
  send('edit', { id, fields: secrets })
  if (isOn(campaign, 'rituals')) send('addSet', { holderId, schoolId: 'divination', level: 1 })
}
