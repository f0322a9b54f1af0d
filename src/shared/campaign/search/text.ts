// Reads a record's words by way of its schema, so that a new kind is searchable as it stands.
import { z } from 'zod'
import { definitionOf } from '../core/reflection'
import type { AnyRecord } from '../records'

export interface RecordText {
  /** What it is called. Empty for a record that has no name of its own. */
  names: string
  body: string
}

type Reader = (value: unknown) => string[]

interface Wrapping {
  innerType?: z.core.$ZodType
  in?: z.core.$ZodType
}

const NAME_FIELDS = ['name', 'title', 'aliases']
/** Strings that are not words. Ids and images are known by their formats. */
const NOT_WORDS = ['kind', 'seed', 'again', 'odds', 'importedFrom']
const ONLY_DICE = /^[\dd\s+×x*-]*$/

const readers = new WeakMap<z.core.$ZodType, Reader | undefined>()

/** Undefined for a schema with no words in it, so that most of a record is never walked. */
function readerFor(schema: z.core.$ZodType): Reader | undefined {
  if (!readers.has(schema)) readers.set(schema, makeReader(schema))
  return readers.get(schema)
}

function fieldsReader({ shape }: z.ZodObject, skipped: string[]): Reader | undefined {
  const keys = Object.keys(shape).filter((key) => !skipped.includes(key) && readerFor(shape[key]))
  if (keys.length === 0) return undefined
  return (value) =>
    keys.flatMap((key) => readerFor(shape[key])?.((value as Record<string, unknown>)[key]) ?? [])
}

function unionReader(options: readonly z.core.$ZodType[]): Reader | undefined {
  if (!options.some(readerFor)) return undefined
  return (value) => {
    const option = options.find((each) => z.safeParse(each, value).success)
    return (option && readerFor(option)?.(value)) ?? []
  }
}

function makeReader(schema: z.core.$ZodType): Reader | undefined {
  if (schema instanceof z.ZodString) return schema.format ? undefined : (text) => [String(text)]
  if (schema instanceof z.ZodObject) return fieldsReader(schema, NOT_WORDS)
  if (schema instanceof z.ZodUnion) return unionReader(schema.options)
  if (schema instanceof z.ZodArray || schema instanceof z.ZodRecord) {
    const read = readerFor(schema instanceof z.ZodArray ? schema.element : schema.valueType)
    return read && ((values) => Object.values(values as object).flatMap(read))
  }
  const { innerType, in: piped } = schema._zod.def as Wrapping
  const inner = innerType ?? piped
  const read = inner && readerFor(inner)
  return read && ((value) => (value === null || value === undefined ? [] : read(value)))
}

const bodyReaders = new Map<z.ZodObject, Reader | undefined>()

/** A ledger entry holds copies of what it moved, which its text already names. */
function bodyOf(record: AnyRecord): string[] {
  if (record.kind === 'entry') return [record.text]
  const { schema } = definitionOf(record.kind)
  if (!bodyReaders.has(schema))
    bodyReaders.set(schema, fieldsReader(schema, [...NOT_WORDS, ...NAME_FIELDS]))
  return bodyReaders.get(schema)?.(record) ?? []
}

export function textOf(record: AnyRecord): RecordText {
  const fields: Record<string, unknown> = record
  const names = NAME_FIELDS.flatMap((field) => fields[field]).filter(
    (name) => typeof name === 'string' && name,
  )
  const body = bodyOf(record).filter((text) => !ONLY_DICE.test(text))
  return { names: names.join('\n'), body: body.join('\n') }
}
