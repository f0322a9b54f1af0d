import { basename } from 'node:path'
import type { Remedy } from '@shared/ipc'
import { Refusal } from '@shared/rules/refusal'

const CAUSES = {
  missing: ['has been moved or deleted', ['copy']],
  replaced: [
    'has been replaced by another version or cut short, perhaps by a sync program',
    ['copy', 'reload'],
  ],
  busy: ['is being used by another program', ['retry']],
  readOnly: ['cannot be written, because it or its folder is read-only', ['copy', 'retry']],
  full: ['cannot be written, because the disk is full', ['copy', 'retry']],
  failing: ['could not be read or written, because the disk reported an error', ['copy', 'retry']],
  damaged: ['is cut off or damaged', ['backup', 'salvage']],
} satisfies Record<string, [string, Remedy[]]>

/** Something is wrong with a file rather than with what the GM asked for. */
export class FileTrouble extends Refusal {
  readonly remedies: Remedy[]
  /** Its path no longer leads to our version. */
  readonly isFileGone: boolean

  constructor(
    readonly path: string,
    cause: keyof typeof CAUSES,
  ) {
    const [words, remedies] = CAUSES[cause]
    super(`${quoted(path)} ${words}.`)
    this.remedies = remedies
    this.isFileGone = cause === 'missing' || cause === 'replaced'
  }
}

export function quoted(path: string): string {
  return `"${basename(path)}"`
}

const SQLITE_MOVED = 1032
export const SQLITE_NOT_A_DATABASE = 26

/** By SQLite's primary result code, or the system's error code. */
const CAUSE_OF_CODE = new Map<number | string, keyof typeof CAUSES>([
  [5, 'busy'],
  [8, 'readOnly'],
  [10, 'failing'],
  [11, 'damaged'],
  [13, 'full'],
  [14, 'readOnly'],
  [SQLITE_NOT_A_DATABASE, 'damaged'],
  ['EACCES', 'readOnly'],
  ['EBUSY', 'busy'],
  ['EDQUOT', 'full'],
  ['EIO', 'failing'],
  ['ENOSPC', 'full'],
  ['EPERM', 'readOnly'],
  ['EROFS', 'readOnly'],
])

export function codeOf(error: unknown): number | string | undefined {
  const { code, errcode } = error as { code?: string; errcode?: number }
  return errcode === undefined || errcode === SQLITE_MOVED ? (errcode ?? code) : errcode & 255
}

/** Puts an error from SQLite or the system into plain words, where we have any for it. */
export function explained(path: string, error: unknown): unknown {
  const code = codeOf(error)
  if (code === SQLITE_MOVED) return new FileTrouble(path, 'replaced')
  if (code === 'EEXIST')
    return new Refusal(`${quoted(path)} already exists, and was left as it is.`)
  if (code === 'EISDIR') return new Refusal(`${quoted(path)} is a folder.`)
  if (code === 'ENAMETOOLONG') return new Refusal(`The name ${quoted(path)} is too long.`)
  if (code === 'ENOENT' || code === 'ENOTDIR') {
    return new Refusal(`The folder for ${quoted(path)} does not exist.`)
  }
  const cause = code !== undefined && CAUSE_OF_CODE.get(code)
  return cause ? new FileTrouble(path, cause) : error
}
