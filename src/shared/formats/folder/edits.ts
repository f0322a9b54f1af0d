import { newId, type Scene } from '../../campaign/core/command'
import { validate } from '../../campaign/core/validation'
import type { WorkingCopy } from '../../campaign/core/working-copy'
import { notes } from '../../campaign/importing/notes'
import { parentOf } from '../../campaign/notes/folders'
import { textOfNote } from '../../campaign/notes/queries'
import { ownNameOf } from '../../campaign/notes/targets'
import { putText } from '../../campaign/notes/text'
import { runCommand } from '../../campaign/run-command'
import { diceFor } from '../../rules/dice/source'
import { LONGEST_STEM } from '../../rules/limits'
import { LINK } from '../../rules/notes/marks'
import { attempt } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import type { Bundle, TextFile } from '../bundle'
import type { Filed } from '../notes/naming'
import { Vault } from '../notes/vault'
import { isMarkdown, titleOf } from '../paths'
import type { Skipped } from '../reader'
import { hashOf, ID_PROPERTY, type WrittenFile } from './layout'

const ID_LINE = new RegExp(`^${ID_PROPERTY}: *["']?([\\w-]{1,64})`, 'm')
const LINKED_TITLE = /(?<=\[\[)[^[\]|#\\\n]+/g

/** By path: what each file was written as. Of a file and its copy, the one in its place is meant. */
function matchFiles(texts: TextFile[], written: WrittenFile[]): Map<string, WrittenFile> {
  // macOS may hand a name back with its accents apart.
  const byPath = new Map(written.map((file) => [file.path.normalize(), file]))
  const unclaimed = new Map(written.map((file) => [file.id, file]))
  const idOf = (text: string) => ID_LINE.exec(text.slice(0, 20_000))?.[1]
  const matched = new Map<string, WrittenFile>()
  function matchBy(find: (file: TextFile) => string | undefined): void {
    for (const file of texts) {
      const found = !matched.has(file.path) && unclaimed.get(find(file) ?? '')
      if (!found) continue
      matched.set(file.path, found)
      unclaimed.delete(found.id)
    }
  }
  const idByPath = ({ path }: TextFile) => byPath.get(path.normalize())?.id
  matchBy((file) => (idByPath(file) === idOf(file.text) ? idByPath(file) : undefined))
  matchBy(({ text }) => idOf(text))
  matchBy(idByPath)
  return matched
}

/** Takes back the titles that the export put into links. */
function withLinksAsTyped(text: string, original: string): string {
  return text.replace(new RegExp(LINK, 'gu'), (source, _name, _heading, shown?: string) =>
    shown && !original.includes(source) && original.includes(`[[${shown}]]`)
      ? `[[${shown}]]`
      : source,
  )
}

/** Lays what has been done to the Markdown files since the export over the campaign. */
export class Edits {
  private readonly scene: Scene
  private readonly texts: TextFile[]
  private readonly matched: Map<string, WrittenFile>
  /** By a folder on disk, the GM's name for it. */
  private readonly folders = new Map<string, string>()

  constructor(
    private readonly campaign: WorkingCopy,
    private readonly bundle: Bundle,
    private readonly written: WrittenFile[],
    private readonly skipped: Skipped[],
  ) {
    const dice = diceFor(campaign.get('settings').seed, 'restore', hashOf(JSON.stringify(written)))
    this.scene = { campaign, dice, warn: () => {} }
    this.texts = bundle.texts.filter(({ path }) => isMarkdown(path))
    this.matched = matchFiles(this.texts, written)
    for (const { id, path } of written) {
      const note = campaign.find('note', id)
      if (note) this.folders.set(parentOf(path), note.folder)
    }
  }

  /** Gives how many files were edited, moved or added. */
  apply(): number {
    const edited = this.editedFiles()
    if (edited.length > 0) {
      const known = new Map(this.texts.flatMap(({ path }) => this.filingOf(path)))
      const present = this.campaign.ofKind('note')
      const vault = new Vault(this.texts, this.bundle, present, this.skipped, known)
      for (const file of edited) this.take(file, vault)
    }
    // After the texts, so that their links follow a new name too.
    const moved = this.texts.filter((file) => this.move(file))
    this.trashMissing()
    return new Set([...moved, ...edited]).size
  }

  /** Obsidian rewrites the links to a file that is renamed, and that alone is no edit. */
  private editedFiles(): TextFile[] {
    const oldTitles = new Map(
      [...this.matched].map(([path, was]) => [titleOf(path), titleOf(was.path)]),
    )
    const withOldTitles = (text: string): string =>
      text.replace(LINKED_TITLE, (title) => oldTitles.get(title) ?? title)
    return this.texts.filter(({ path, text }) => {
      const hash = this.matched.get(path)?.hash
      return hash !== hashOf(text) && hash !== hashOf(withOldTitles(text))
    })
  }

  private folderAt(path: string): string {
    return this.folders.get(parentOf(path).normalize()) ?? parentOf(path)
  }

  private filingOf(path: string): [string, Filed][] {
    const name = ownNameOf(this.campaign.byId(this.matched.get(path)?.id ?? ''))
    return name ? [[path, { name, folder: this.folderAt(path) }]] : []
  }

  /** As a command, so that links in every record follow a new name. */
  private run(path: string, name: 'edit' | 'trash', args: object): void {
    const request = { name, args, anyway: true }
    const outcome = attempt(() => runCommand(this.campaign, request, this.scene.dice))
    if (outcome.ok) this.campaign.apply(outcome.value.changes)
    else this.skipped.push({ where: path, reason: outcome.problem })
  }

  private move({ path }: TextFile): boolean {
    const was = this.matched.get(path)
    const note = was && this.campaign.find('note', was.id)
    if (!note || was.path.normalize() === path.normalize()) return false
    const title = titleOf(path).normalize()
    const name = title === titleOf(was.path) ? note.name : title
    this.run(path, 'edit', { id: note.id, fields: { name, folder: this.folderAt(path) } })
    return true
  }

  private take(file: TextFile, vault: Vault): void {
    const { campaign, scene } = this
    const draft = vault.read(file)
    if (!draft) return
    const { name, aliases, text } = validate(notes.schema, draft)
    const record = campaign.byId(this.matched.get(file.path)?.id ?? '')
    if (record?.kind === 'note') {
      const note = { ...record, aliases }
      campaign.put(note)
      return putText(scene, note, withLinksAsTyped(text, textOfNote(campaign, note.id)))
    }
    if (record) {
      const reason = 'This page is made from a record, so your version of it is kept as a note.'
      this.skipped.push({ where: file.path, reason })
    }
    const fields = {
      name: record ? `${shorten(name, LONGEST_STEM)} (edited)` : name,
      folder: this.folderAt(file.path),
      aliases,
      text,
    }
    notes.put(scene, validate(notes.schema, fields), this.freeId())
  }

  private freeId(): string {
    const id = newId(this.scene.dice)
    return this.campaign.byId(id) ? this.freeId() : id
  }

  private trashMissing(): void {
    const found = new Set(this.matched.values())
    const unread = new Set(this.bundle.skipped.map(({ where }) => where))
    for (const file of this.written) {
      if (found.has(file) || unread.has(file.path) || !this.campaign.find('note', file.id)) continue
      this.run(file.path, 'trash', { id: file.id })
      this.skipped.push({ where: file.path, reason: 'It is gone, so its note is in the Trash.' })
    }
  }
}
