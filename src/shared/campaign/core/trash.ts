import { z } from 'zod'
import { refuse } from '../../rules/refusal'
import type { AnyRecord } from '../records'
import type { Campaign } from './campaign'
import { defineCommand } from './command'
import { idSchema } from './kind'
import { isThingOfItsOwn, liveRecord, writeRecords } from './queries'
import { definitionOf, nameOf, ownersOf, partsOf } from './reflection'
import { removeAll } from './removing'

const oneRecord = z.object({ id: idSchema })

function trashedRecord(campaign: Campaign, id: string): AnyRecord {
  const record = campaign.byId(id)
  return record?.trashedWith ? record : refuse('That is no longer in the Trash.')
}

export const trash = defineCommand(oneRecord, (scene, { id }) => {
  const { campaign } = scene
  const record = liveRecord(campaign, id)
  const name = nameOf(campaign, record)
  if (definitionOf(record.kind).single) refuse(`A campaign cannot do without ${name}.`)

  const parts = partsOf(campaign, record).filter((part) => !part.trashedWith)
  const users = campaign
    .referrersOf(id)
    .filter((user) => !user.trashedWith && !parts.includes(user))
  const others = parts.filter(isThingOfItsOwn)
  if (others.length > 0) {
    scene.warn(
      `Deleting ${name} also puts ${writeRecords(campaign, others)} in the Trash.`,
      'Delete',
    )
  }
  if (users.length > 0) scene.warn(`${name} is used by ${writeRecords(campaign, users)}.`, 'Delete')
  for (const going of [record, ...parts]) campaign.put({ ...going, trashedWith: id })
  return { step: `Delete ${name}` }
})

/** With what went with it, and with any owner that it could not do without. */
function bringBack(campaign: Campaign, record: AnyRecord): void {
  const wentWithIt = (part: AnyRecord): boolean => part.trashedWith === record.trashedWith
  const companions = partsOf(campaign, record).filter(wentWithIt)

  // A route, say, stays behind while the place at its other end is deleted too.
  const staying = new Map<string, string | undefined>()
  for (const part of companions) {
    const other = ownersOf(campaign, part).find((owner) => owner.trashedWith && !wentWithIt(owner))
    for (const held of other ? [part, ...partsOf(campaign, part)] : [])
      staying.set(held.id, other?.trashedWith)
  }
  for (const back of [record, ...companions]) {
    campaign.update(back, (draft) => {
      if (staying.has(back.id)) draft.trashedWith = staying.get(back.id)
      else delete draft.trashedWith
    })
  }
  for (const { id } of ownersOf(campaign, record)) {
    const owner = campaign.byId(id)
    if (owner?.trashedWith) bringBack(campaign, owner)
  }
}

export const restore = defineCommand(oneRecord, ({ campaign }, { id }) => {
  const record = trashedRecord(campaign, id)
  bringBack(campaign, record)
  return { step: `Restore ${nameOf(campaign, record)}` }
})

export const deleteForGood = defineCommand(oneRecord, ({ campaign }, { id }) => {
  const record = trashedRecord(campaign, id)
  const step = `Delete ${nameOf(campaign, record)} for good`
  removeAll(campaign, [record, ...partsOf(campaign, record)])
  return { step }
})

export const emptyTrash = defineCommand(z.object({}), ({ campaign }) => {
  removeAll(campaign, campaign.inTrash())
  return { step: 'Empty the Trash' }
})
