import { existsSync, statSync } from 'node:fs'
import { refuse } from '@shared/rules/refusal'
import { explained, quoted } from '../save/trouble'
import { writeWhole } from '../save/whole-file'

/** An older file stays whole until the new one is, and one of another type is never replaced. */
export function writeExport(path: string, bytes: Uint8Array, extension: string): void {
  const holdsSomething = existsSync(path) && statSync(path).size > 0
  if (holdsSomething && !path.toLowerCase().endsWith(`.${extension}`)) {
    refuse(
      `${quoted(path)} already exists and is not a ${extension.toUpperCase()}, so it was left as it is.`,
    )
  }
  try {
    writeWhole(path, bytes)
  } catch (error) {
    throw explained(path, error)
  }
}
