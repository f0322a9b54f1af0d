import { renameSync } from 'node:fs'
import { codeOf } from './trouble'

const IN_USE: unknown[] = ['EPERM', 'EBUSY', 'EACCES']
const PAUSES_MS = [10, 30, 100, 300, 600]

/** On Windows a virus scanner or an indexer holds a new file for a moment, and renaming it fails. */
export function renamePatiently(from: string, to: string, rename = renameSync): void {
  for (const pause of PAUSES_MS) {
    try {
      return rename(from, to)
    } catch (error) {
      if (!IN_USE.includes(codeOf(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  rename(from, to)
}
