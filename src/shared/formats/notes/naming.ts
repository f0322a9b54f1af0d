import { noteKeyOf } from '../../campaign/importing/notes'
import { parentOf, tidyFolder } from '../../campaign/notes/folders'
import { LONGEST_NAME } from '../../rules/limits'
import { linkKeyOf, writeLinkName } from '../../rules/notes/marks'
import { Names, namesFor } from '../namesakes'
import { comparePaths, fileNameOf, titleOf } from '../paths'

/** Enough to reach a few of the numbered names. */
const NAMES_TRIED = 8

export interface Filed {
  name: string
  folder: string
  importedFrom?: string
}

/**
 * By path. A link goes by name alone, so a namesake of another file, or of a note that the campaign
 * has elsewhere, takes its folder into its name. A file that has come in before takes the
 * name and the folder that its note has now.
 */
export function nameNotes(paths: string[], present: readonly Filed[]): Map<string, Filed> {
  const files = paths.toSorted(comparePaths).map((path) => {
    const folder = tidyFolder(parentOf(path))
    const title = writeLinkName(titleOf(path)) ? titleOf(path).trim() : 'Untitled'
    return { path, folder, title, hints: [fileNameOf(folder), folder] }
  })
  const named = new Map<string, Filed>()
  const unnamed = () => files.filter(({ path }) => !named.has(path))

  const unmatched = new Set(present.map(noteKeyOf))
  const byPath = new Map(present.map((note) => [note.importedFrom, note]))
  for (const { path } of files) {
    const note = byPath.get(path)
    if (note && unmatched.delete(noteKeyOf(note)))
      named.set(path, { name: note.name, folder: note.folder })
  }
  for (const count of [1, NAMES_TRIED]) {
    for (const { path, folder, title, hints } of unnamed()) {
      const tried = namesFor(title, hints).take(count)
      const name = tried.find((name) => unmatched.delete(noteKeyOf({ name, folder })))
      if (name) named.set(path, { name, folder })
    }
  }

  const names = new Names(linkKeyOf)
  for (const { name } of present) names.claim(name)
  // Every file that can have its own name gets it before any name is made up.
  for (const { path, folder, title } of unnamed()) {
    if (title.length <= LONGEST_NAME && names.claim(title)) named.set(path, { name: title, folder })
  }
  for (const { path, folder, title, hints } of unnamed()) {
    named.set(path, { name: names.claimLike(title, hints), folder })
  }
  return named
}
