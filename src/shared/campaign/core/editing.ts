import { z } from 'zod'
import { copyNameOf } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { capitalise, shorten, withArticle } from '../../rules/wording'
import { warnIfLinksWouldMix } from '../notes/namesakes'
import type { AnyRecord, Kind } from '../records'
import { defineCommand, newId, type Scene } from './command'
import { idSchema } from './kind'
import { merge } from './merging'
import { liveRecord } from './queries'
import { withTargetsReplaced } from './references'
import { ALL_KINDS, definitionOf, nameOf, partsOf, validateRecord } from './reflection'

const fieldsSchema = z.record(z.string(), z.unknown())

function checkEditable(kind: Kind, fields: object): void {
  const { editable, noun } = definitionOf(kind)
  const fixed = Object.keys(fields).find((field) => !editable.includes(field))
  if (fixed) refuse(`The ${shorten(fixed)} of ${withArticle(noun)} cannot be edited.`)
}

/** For the kinds that are picked from a list by name. */
function warnIfNameTaken({ campaign, warn }: Scene, record: AnyRecord): void {
  const { creatable, noun } = definitionOf(record.kind)
  if (!creatable || !('name' in record)) return
  const isTwin = (other: AnyRecord): boolean =>
    other.id !== record.id &&
    'name' in other &&
    other.name.toLowerCase() === record.name.toLowerCase()
  if (campaign.ofKind(record.kind).some(isTwin))
    warn(`There is already ${withArticle(noun)} called ${record.name}.`)
}

export const create = defineCommand(
  z.object({ kind: z.enum(ALL_KINDS), fields: fieldsSchema }),
  (scene, { kind, fields }) => {
    const { creatable, noun } = definitionOf(kind)
    if (!creatable) refuse(`${capitalise(withArticle(noun))} cannot be made that way.`)
    checkEditable(kind, fields)
    const record = validateRecord({ ...fields, id: newId(scene.dice), kind })
    warnIfNameTaken(scene, record)
    scene.campaign.put(record)
    return { step: `Add ${'name' in record ? record.name : withArticle(noun)}`, madeId: record.id }
  },
)

export const edit = defineCommand(
  z.object({
    id: idSchema,
    fields: fieldsSchema,
    /** Objects of these names are replaced, which is how an entry is taken out of one. */
    whole: z.array(z.string()).default([]),
  }),
  (scene, { id, fields, whole }) => {
    const { campaign } = scene
    const record = liveRecord(campaign, id)
    checkEditable(record.kind, fields)
    const step = `${'name' in fields ? 'Rename' : 'Edit'} ${nameOf(campaign, record)}`
    const edited = validateRecord(merge(record, fields, whole))
    if ('name' in fields) warnIfNameTaken(scene, edited)
    warnIfLinksWouldMix(scene, record, edited)
    if (JSON.stringify(edited) !== JSON.stringify(record)) campaign.put(edited)
    return { step }
  },
)

/** Copies a record and all that belongs to it. */
export const duplicate = defineCommand(z.object({ id: idSchema }), ({ campaign, dice }, { id }) => {
  const record = liveRecord(campaign, id)
  const name = nameOf(campaign, record)
  const { copyChanges, noun } = definitionOf(record.kind)
  if (!copyChanges) refuse(`${capitalise(withArticle(noun))} cannot be duplicated.`)

  const parts = partsOf(campaign, record).filter(
    (part) => !part.trashedWith && definitionOf(part.kind).copyChanges,
  )
  const newIds = new Map([record, ...parts].map((original) => [original.id, newId(dice)]))
  for (const original of [record, ...parts]) {
    const definition = definitionOf(original.kind)
    const copyName = original === record ? copyNameOf(name) : undefined
    const copy = withTargetsReplaced(definition.schema, original, newIds)
    const differences = definition.copyChanges?.(original, copyName, newIds)
    campaign.put(validateRecord({ ...copy, ...differences, id: newIds.get(original.id) }))
  }
  return { step: `Duplicate ${name}`, madeId: newIds.get(id) }
})
