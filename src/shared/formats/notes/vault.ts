import type { DraftOf } from '../../campaign/importing/arrivals'
import { notes } from '../../campaign/importing/notes'
import { validate } from '../../campaign/core/validation'
import { parentOf } from '../../campaign/notes/folders'
import { LONGEST_PATH } from '../../campaign/notes/records'
import { LONGEST_NOTE, NOTE_TOO_LONG } from '../../rules/notes/splice'
import { attempt, refuse } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import type { Bundle, TextFile } from '../bundle'
import { isImage } from '../paths'
import type { Skipped } from '../reader'
import { sourceOf } from '../source'
import { Finder } from './finder'
import { readFrontMatter } from './front-matter'
import { withTallowLinks, writeImage, type Surroundings } from './links'
import { nameNotes, type Filed } from './naming'

/** Markdown files and the images beside them, which become notes one at a time. */
export class Vault {
  private readonly named: Map<string, Filed>
  private readonly notes: Finder
  private readonly images: Finder
  private readonly shown = new Set<string>()

  constructor(
    files: readonly TextFile[],
    private readonly bundle: Bundle,
    present: readonly Filed[],
    private readonly skipped: Skipped[],
    /** By path: files whose names are settled already. */
    known: ReadonlyMap<string, Filed> = new Map(),
  ) {
    const paths = files.map(({ path }) => path)
    const unknown = paths.filter((path) => !known.has(path))
    this.named = new Map([...nameNotes(unknown, present), ...known])
    this.notes = new Finder(paths)
    this.images = new Finder(bundle.images)
  }

  get unshownImages(): string[] {
    return this.bundle.images.filter((path) => !this.shown.has(path))
  }

  /** Undefined if it cannot be kept, which has then been listed. */
  read(file: TextFile): DraftOf<'notes'> | undefined {
    const reasons = new Set<string>()
    const draft = attempt(() => this.draftOf(file, (reason) => reasons.add(reason)))
    for (const reason of draft.ok ? reasons : [draft.problem])
      this.skipped.push({ where: file.path, reason })
    return draft.ok ? draft.value : undefined
  }

  private draftOf({ path, text: typed }: TextFile, skip: (reason: string) => void) {
    if (typed.length > LONGEST_NOTE) refuse(NOTE_TOO_LONG)
    const around = this.surroundingsOf(path, skip)
    const { aliases, text, problem } = readFrontMatter(sourceOf('', typed).text, (value) => {
      const isPicture = isImage(value) && this.images.find(value, parentOf(path))
      const address = isPicture && around.imageAt(value, false)
      return address ? writeImage(address, value) : value
    })
    if (problem) skip(problem)
    return validate(notes.schema, {
      ...this.named.get(path),
      importedFrom: path.slice(-LONGEST_PATH),
      aliases,
      text: withTallowLinks(text, around),
    })
  }

  private surroundingsOf(path: string, skip: (reason: string) => void): Surroundings {
    const folder = parentOf(path)
    const findIn = (finder: Finder, target: string, isRelative: boolean) =>
      isRelative ? finder.findNear(target, folder) : finder.find(target, folder)
    return {
      ownName: this.named.get(path)?.name ?? '',
      noteAt: (target, isRelative) =>
        this.named.get(findIn(this.notes, target, isRelative) ?? '')?.name,
      imageAt: (target, isRelative) => {
        const found = findIn(this.images, target, isRelative)
        if (found) this.shown.add(found)
        const address = attempt(() => {
          if (!isImage(target)) refuse('A note can hold images, but no other kind of file.')
          return this.bundle.addressOf(found ?? refuse('It is not among the files.'))
        })
        if (!address.ok) skip(`"${shorten(target, 60)}" is not shown. ${address.problem}`)
        return address.ok ? address.value : undefined
      },
      skip,
    }
  }
}
