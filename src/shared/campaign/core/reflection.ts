import { z } from 'zod'
import { refuse } from '../../rules/refusal'
import { KINDS, type AnyRecord, type Kind } from '../records'
import type { CampaignSource, CampaignView } from './campaign'
import type { KindDefinition } from './kind'
import { referencesIn, type Reference } from './references'
import { validate } from './validation'

export const ALL_KINDS = Object.keys(KINDS) as Kind[]
export const SINGLE_KINDS = ALL_KINDS.filter((kind) => KINDS[kind].single)

export function definitionOf(kind: Kind): KindDefinition {
  return KINDS[kind]
}

const kindOnly = z.compile(z.object({ kind: z.enum(ALL_KINDS) }))
const compiled = new Map<Kind, z.ZodType<AnyRecord>>()

/** Compiled when it is first needed, since a launch meets few of the kinds. */
function compiledSchemaOf(kind: Kind): z.ZodType<AnyRecord> {
  const schema = compiled.get(kind) ?? z.compile<z.ZodType<AnyRecord>>(KINDS[kind].schema)
  compiled.set(kind, schema)
  return schema
}

export function validateRecord(value: unknown): AnyRecord {
  const { kind } = validate(kindOnly, value)
  const { schema, single } = KINDS[kind]
  const record = validate(single ? schema : compiledSchemaOf(kind), value)
  if (single && (record.id !== record.kind || record.trashedWith)) {
    refuse(`A campaign has exactly one ${KINDS[record.kind].noun}.`)
  }
  return record
}

export function referencesOf(record: AnyRecord): Reference[] {
  return referencesIn(KINDS[record.kind].schema, record)
}

export function ownersOf(campaign: CampaignView, record: AnyRecord): AnyRecord[] {
  return referencesOf(record).flatMap(({ id, owns }) => (owns && campaign.byId(id)) || [])
}

/** Everything that belongs to a record, at any depth, in or out of the Trash. */
export function partsOf(campaign: CampaignSource, record: AnyRecord): AnyRecord[] {
  // A map is walked as it grows, and takes each record once even if a damaged file has a loop.
  const found = new Map([[record.id, record]])
  for (const id of found.keys()) {
    for (const part of campaign.referrersOf(id)) {
      if (referencesOf(part).some((to) => to.owns && to.id === id)) found.set(part.id, part)
    }
  }
  return [...found.values()].slice(1)
}

const DEEPEST_NESTING = 16

function isNestedTooDeep(campaign: CampaignView, record: AnyRecord): boolean {
  let outer: AnyRecord | undefined = record
  for (let depth = 0; outer && depth <= DEEPEST_NESTING; depth++) {
    outer = ownersOf(campaign, outer).find(({ kind }) => kind === record.kind)
  }
  return outer !== undefined
}

/** What is wrong with a record's references, if anything. */
export function brokenReferenceOf(campaign: CampaignView, record: AnyRecord): string | undefined {
  for (const { kinds, id, owns } of referencesOf(record)) {
    const target = campaign.byId(id)
    if (!target || (kinds.length > 0 && !kinds.includes(target.kind)))
      return `Its ${kinds.join(' or ') || 'link'} is not in the campaign.`
    if (owns && target.trashedWith && !record.trashedWith)
      return `Its ${target.kind} is in the Trash.`
  }
  if (isNestedTooDeep(campaign, record)) {
    return `Nothing can be inside itself, or nested more than ${DEEPEST_NESTING} deep.`
  }
  return undefined
}

export function nameOf(campaign: CampaignView, record: AnyRecord): string {
  const [owner] = ownersOf(campaign, record)
  const ownerName = owner ? definitionOf(owner.kind).nameOf(owner, '') : ''
  return definitionOf(record.kind).nameOf(record, ownerName)
}
