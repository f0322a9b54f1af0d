import { isUtf8 } from 'node:buffer'
import { statSync } from 'node:fs'
import { basename } from 'node:path'
import type { Bundle, TextFile } from '@shared/formats/bundle'
import type { Origin } from '@shared/formats/contract'
import { comparePaths, isImage, titleOf } from '@shared/formats/paths'
import type { Skipped } from '@shared/formats/reader'
import { checkImage, IMAGE_TOO_LARGE, LARGEST_IMAGE } from '@shared/rules/notes/images'
import { attempt, refuse } from '@shared/rules/refusal'
import { addressOf } from '../save/images'
import { quoted } from '../save/trouble'
import { fileAt, listFolder, reading } from './disk'
import { Listing, type ListedFile } from './listing'
import { listZip } from './zip'
import { entriesOf } from './zip-entries'

const ZIP = /\.(zip|xlsx|docx|ods|odt)$/i
const UTF_16: Record<string, string> = { '255,254': 'utf-16le', '254,255': 'utf-16be' }

function decode(bytes: Uint8Array): string {
  const encoding = UTF_16[bytes.subarray(0, 2).join()] ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252')
  const text = new TextDecoder(encoding).decode(bytes)
  if (text.includes('\0'))
    refuse(
      'That is not text. Tallow reads Markdown, JSON, CSV and plain text, and folders and zips of them.',
    )
  return text
}

/** Reads what was chosen, and nothing else. */
export class Gathering implements Bundle {
  isLone = true
  readonly texts: TextFile[] = []
  readonly skipped: Skipped[]
  private readonly listing = new Listing()
  private readonly imageFiles = new Map<string, ListedFile>()
  private readonly addresses = new Map<string, string>()
  private readonly byAddress = new Map<string, ListedFile>()

  constructor(origin: Origin, report: (done: number, total: number) => void) {
    this.skipped = this.listing.skipped
    if ('text' in origin) {
      this.listing.count(origin.text.length)
      this.texts.push({ path: '', text: origin.text })
      return
    }
    for (const path of origin.paths) this.list(path, origin.paths.length === 1)
    const files = this.listing.files.sort((a, b) => comparePaths(a.path, b.path))
    files.forEach((file, index) => {
      report(index, files.length)
      if (file.path === files[index - 1]?.path)
        this.listing.skip(file.path, 'Another file has the same name.')
      else this.take(file)
    })
  }

  get images(): string[] {
    return [...this.imageFiles.keys()]
  }

  addressOf(path: string): string {
    const known = this.addresses.get(path)
    if (known) return known
    const file = this.imageFiles.get(path) ?? refuse('It is not among the files.')
    if (file.size > LARGEST_IMAGE) refuse(IMAGE_TOO_LARGE)
    const bytes = file.read()
    checkImage(bytes)
    const address = addressOf(bytes)
    this.addresses.set(path, address)
    this.byAddress.set(address, file)
    return address
  }

  /** It is read again, so that a vault's images are never all in memory. */
  imageAt(address: string): Uint8Array | undefined {
    const file = this.byAddress.get(address)
    const bytes = file?.read()
    if (bytes && addressOf(bytes) !== address)
      refuse(`"${file?.path}" has changed since it was read.`)
    return bytes
  }

  private list(onDisk: string, isOnly: boolean): void {
    const stats = reading(onDisk, (path) => statSync(path))
    if (!stats.isDirectory() && !stats.isFile())
      refuse(`${quoted(onDisk)} is neither a file nor a folder.`)
    const name = basename(onDisk)
    const file = fileAt(onDisk, name, stats.size)
    this.isLone = isOnly && stats.isFile() && !ZIP.test(name)
    if (stats.isDirectory()) listFolder(onDisk, isOnly ? '' : `${name}/`, this.listing)
    else if (ZIP.test(name))
      listZip(
        entriesOf({ path: onDisk, size: stats.size }),
        isOnly ? '' : `${titleOf(name)}/`,
        this.listing,
      )
    else if (!isOnly) this.listing.offer(file)
    else if (isImage(name)) refuse('Drop an image on a note’s text, or on the Maps screen.')
    else {
      this.listing.count(file.size)
      this.listing.files.push(file)
    }
  }

  private take(file: ListedFile): void {
    if (isImage(file.path)) return void this.imageFiles.set(file.path, file)
    const text = attempt(() => decode(file.read()))
    if (text.ok) this.texts.push({ path: file.path, text: text.value })
    else if (this.listing.files.length === 1) refuse(text.problem)
    else this.listing.skip(file.path, text.problem)
  }
}
