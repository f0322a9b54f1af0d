import { z } from 'zod'
import { nameSchema } from '../../rules/fields'
import { LONGEST_NAME } from '../../rules/limits'
import { LONGEST_NOTE, NOTE_TOO_LONG } from '../../rules/notes/splice'
import { belongsTo, defineKind, recordSchema, renamed } from '../core/kind'
import { tidyFolder } from './folders'

export const MOST_TAGS = 200
export const MOST_ALIASES = 50
export const LONGEST_PATH = 1_000

/** A path such as `People/Vell`. */
export const folderSchema = z
  .string()
  .max(500, 'A folder’s path is limited to 500 characters.')
  .overwrite(tidyFolder)
export const textSchema = z.string().max(LONGEST_NOTE, NOTE_TOO_LONG)

export const note = defineKind({
  schema: recordSchema('note', {
    name: nameSchema,
    aliases: z.array(nameSchema).max(MOST_ALIASES, 'A note is limited to 50 aliases.').default([]),
    folder: folderSchema.default(''),
    /** Taken from its text at each save, so that a list need not read that. */
    tags: z.array(z.string().max(LONGEST_NAME)).max(MOST_TAGS).default([]),
    /** The path of the file that it was imported from, by which it is known after a rename. */
    importedFrom: z.string().max(LONGEST_PATH).optional(),
  }),
  noun: 'note',
  editable: ['name', 'aliases', 'folder'],
  creatable: true,
  nameOf: ({ name }) => name,
  copyChanges: (original, copyName) => ({
    ...renamed(original, copyName),
    importedFrom: undefined,
  }),
})

/** A note has none until something is written in it. */
export const noteText = defineKind({
  schema: recordSchema('noteText', { noteId: belongsTo('note'), text: textSchema }),
  noun: 'text',
  editable: [],
  nameOf: (_, noteName) => `of ${noteName}`,
  copyChanges: () => ({}),
})
