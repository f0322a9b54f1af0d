// Node can keep the code that it compiles, which spares the next start that work.
import { readdirSync, rmSync } from 'node:fs'
import { enableCompileCache, flushCompileCache } from 'node:module'
import { join } from 'node:path'
import { app } from 'electron'

/** Each build, and each folder that it is run from, adds a few dozen. */
const MOST_FILES = 200

const folder = (): string => join(app.getPath('userData'), 'Compiled')

export function useCompiledCode(): void {
  enableCompileCache(folder())
}

/** Node would do this as it exits, but `app.exit` passes that over. */
export function keepCompiledCode(): void {
  flushCompileCache()
  try {
    if (readdirSync(folder(), { recursive: true }).length > MOST_FILES)
      rmSync(folder(), { recursive: true })
  } catch {
    // A folder that cannot be tidied must not keep Tallow from quitting.
  }
}
