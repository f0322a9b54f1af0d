import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { CommanderError } from 'commander'
import { app } from 'electron'
import { keepCompiledCode } from '../compiled-code'
import { failureOf } from '../failure'
import { print, printFailure } from './output'
import { makeProgram } from './program'

const INTERRUPTED = 130

async function exitCodeOf(words: string[]): Promise<number> {
  const help: string[] = []
  try {
    await makeProgram((text) => help.push(text)).parseAsync(words, { from: 'user' })
    return 0
  } catch (error) {
    if (error instanceof CommanderError && help.length > 0) {
      await print(help)
      return error.exitCode
    }
    // The reader, such as `head`, has seen enough.
    if ((error as NodeJS.ErrnoException).code === 'EPIPE') return 0
    const isUsage = error instanceof CommanderError
    await printFailure(isUsage ? error.message : `error: ${failureOf(error).problem}`)
    return 1
  }
}

export async function runCommandLine(words: string[]): Promise<void> {
  // The app may be running, and Chromium's profile cannot be shared.
  const profile = mkdtempSync(join(tmpdir(), 'tallow-'))
  app.setPath('sessionData', profile)
  app.dock?.hide()
  // Electron announces an exit only once it is ready, and most verbs end before that.
  const removeProfile = (): void => rmSync(profile, { recursive: true, force: true, maxRetries: 3 })
  process.on('exit', removeProfile)
  // A failed write is reported through its own callback.
  process.stdout.on('error', () => {})

  app.on('window-all-closed', () => {})
  app.on('before-quit', () => app.exit(INTERRUPTED))
  const exitCode = await exitCodeOf(words).catch(() => 1)
  if (!app.isReady()) removeProfile()
  keepCompiledCode()
  app.exit(exitCode)
}
