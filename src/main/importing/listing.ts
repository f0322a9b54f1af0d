import { isImage } from '@shared/formats/paths'
import type { Skipped } from '@shared/formats/reader'
import { refuse } from '@shared/rules/refusal'

const LARGEST_IMPORT = 100_000_000
/** For Tallow's own export, since anyone can make a zip that looks like one. */
const LARGEST_EXPORT = 1_000_000_000
const MOST_FILES = 200_000
export const TOO_MANY_FILES = 'An import is limited to 200,000 files.'
const TEXT = /\.(md|markdown|txt|text|csv|tsv|tab|json|ya?ml)$|(^|\/)[^./]+$/i
/** Settings, and what an operating system leaves behind. */
const HIDDEN = /(^|\/)(\.|__MACOSX(\/|$)|node_modules(\/|$)|Thumbs\.db$|desktop\.ini$)/i
const SMALL_PRINT = /(^|[/-])(licen[cs]e|notice|copying)(-\w+)?(\.txt)?$/i
const CALENDARIUM = '.obsidian/plugins/calendarium/data.json'

export interface ListedFile {
  path: string
  size: number
  read(): Uint8Array
}

/** Whether a file, or anything in a folder, is passed over without a word. */
export function isHidden(path: string): boolean {
  const fromSettings = path.slice(Math.max(0, path.indexOf('.obsidian')))
  const leadsToCalendar = `${CALENDARIUM}/`.startsWith(`${fromSettings}/`)
  return HIDDEN.test(path) && !leadsToCalendar
}

/** The files that an import may read, counted against its limit before any is. */
export class Listing {
  readonly files: ListedFile[] = []
  readonly skipped: Skipped[] = []
  /** Set before any file is offered. */
  isOwnExport = false
  private size = 0

  skip(where: string, reason: string): void {
    this.skipped.push({ where, reason })
  }

  count(size: number): void {
    this.size += size
    if (this.size > LARGEST_EXPORT && this.isOwnExport)
      refuse('That is over 1 GB, unpacked, not counting images.')
    if (this.size > LARGEST_IMPORT && !this.isOwnExport)
      refuse('An import is limited to 100 MB, unpacked, not counting images.')
  }

  /** For a file in a folder or zip. */
  offer(file: ListedFile): void {
    const { path, size } = file
    if (this.files.length + this.skipped.length >= MOST_FILES) refuse(TOO_MANY_FILES)
    if (SMALL_PRINT.test(path)) this.skip(path, 'It is a licence or a notice.')
    else if (!isImage(path) && !TEXT.test(path))
      this.skip(path, 'Tallow does not read this kind of file.')
    else {
      this.count(isImage(path) ? 0 : size)
      this.files.push(file)
    }
  }
}
