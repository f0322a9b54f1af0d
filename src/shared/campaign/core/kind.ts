import { z } from 'zod'

// Ids are printable ASCII, so that JavaScript and SQLite put them in the same order.
export const idSchema = z.string().regex(/^[\w-]{1,64}$/)

/** For `copyChanges`, where only the name differs. */
export function renamed({ name }: { name: string }, copyName: string | undefined) {
  return { name: copyName ?? name }
}

export interface Target {
  kinds: string[]
  owns: boolean
}

/**
 * A schema declares each reference once, at any depth. From that come the index, "what uses
 * this?", the delete dialog and the check of a file.
 */
export const targets = z.registry<Target>()

/** This record is part of the other, and follows it into copies and the Trash. */
export function belongsTo(...kinds: string[]) {
  return idSchema.clone().register(targets, { kinds, owns: true })
}

/**
 * This record only mentions the other, which may be in the Trash. Put it in something nullable or
 * in an array: the nearest of those is cleared when the other is deleted for good. With no kinds, the
 * other may be any record.
 */
export function refersTo(...kinds: string[]) {
  return idSchema.clone().register(targets, { kinds, owns: false })
}

export function recordSchema<Kind extends string, Shape extends z.ZodRawShape>(
  kind: Kind,
  shape: Shape,
) {
  return z.object({
    id: idSchema,
    kind: z.literal(kind),
    /** Set while it is in the Trash, to the record whose deletion put it there. */
    trashedWith: idSchema.optional(),
    ...shape,
  })
}

export interface KindDefinition<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema
  /** What the GM calls one. */
  noun: string
  /** A campaign has exactly one, whose id is its kind. */
  single?: true
  /** It needs no command of its own to be made: its editable fields are enough. */
  creatable?: true
  /** The fields that plain editing may change. The rest change only by their own commands. */
  editable: (keyof z.output<Schema> & string)[]
  nameOf(record: z.output<Schema>, ownerName: string): string
  /** What a duplicate does not share with its original. A kind without it cannot be duplicated. */
  copyChanges?(
    record: z.output<Schema>,
    copyName: string | undefined,
    newIds: ReadonlyMap<string, string>,
  ): Partial<z.output<Schema>>
}

export function defineKind<Schema extends z.ZodObject>(definition: KindDefinition<Schema>) {
  return definition
}

/** For `editable`, where every one of some fields is. */
export function keysOf<Fields extends object>(fields: Fields) {
  return Object.keys(fields) as (keyof Fields & string)[]
}
