import { randomUUID } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { renamePatiently } from './renaming'

/**
 * An older file stays as it is until all of the new one is on the disk. The usual libraries for this
 * write once and ignore the count, so on a disk that fills up they leave a cut-off file in its place.
 */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  const aside = join(dirname(path), `.tallow-${randomUUID()}`)
  try {
    writeFileSync(aside, contents, { flush: true })
    renamePatiently(aside, path)
  } catch (error) {
    rmSync(aside, { force: true })
    throw error
  }
}
