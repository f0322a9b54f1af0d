import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { _electron } from '@playwright/test'
import { electronFlags, findElectron } from '../scripts/runtime.js'

const PROJECT = resolve(import.meta.dirname, '..')
/** A packaged executable, to drive in place of the checkout's build. */
const PACKAGED = process.env.TALLOW_TEST_APP && resolve(process.env.TALLOW_TEST_APP)

/** An empty home folder, and the real app and command line running in it. */
export class Computer {
  home = realpathSync(mkdtempSync(join(tmpdir(), 'tallow-test-')))
  env = {
    ...process.env,
    HOME: this.home,
    XDG_CONFIG_HOME: join(this.home, '.config'),
    TMPDIR: this.path('Temporary'),
  }
  profile = join(this.home, '.config', 'Tallow')
  apps = []
  pageErrors = []
  executable = PACKAGED || findElectron()

  constructor() {
    mkdirSync(this.path('Documents'))
    mkdirSync(this.path('Temporary'))
    mkdirSync(this.env.XDG_CONFIG_HOME)
    const folders = join(this.env.XDG_CONFIG_HOME, 'user-dirs.dirs')
    writeFileSync(folders, 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n')
    // Keeps the runtime and the font cache where they are.
    this.env.XDG_CACHE_HOME ??= join(process.env.HOME ?? '', '.cache')
  }

  path(...parts) {
    return join(this.home, ...parts)
  }

  appArguments(files) {
    return [
      ...electronFlags({ headless: true }),
      `--user-data-dir=${this.profile}`,
      ...(PACKAGED ? [] : [PROJECT]),
      ...files,
    ]
  }

  /** From now on the app starts through these words of a shell command, such as `prlimit --cpu=9`. */
  startThrough(words) {
    this.executable = this.path('start.sh')
    const script = `#!/bin/sh\nexec ${words} "${findElectron()}" --no-sandbox "$@"\n`
    writeFileSync(this.executable, script, { mode: 0o755 })
  }

  async launch(...files) {
    const app = await _electron.launch({
      executablePath: this.executable,
      args: this.appArguments(files),
      env: this.env,
      cwd: this.home,
      colorScheme: null,
    })
    this.apps.push(app)
    app.context().on('weberror', (error) => this.pageErrors.push(error.error().message))
    app.context().on('console', (message) => {
      if (message.type() === 'error') this.pageErrors.push(message.text())
    })
    return { app, page: await app.firstWindow() }
  }

  cli(...words) {
    const launcher = join(PROJECT, 'scripts', 'tallow.js')
    const options = { cwd: this.home, env: this.env, encoding: 'utf8', maxBuffer: 1e9 }
    return spawnSync(process.execPath, [launcher, ...words], options)
  }

  /** Runs a command that must succeed, and gives its output. */
  run(...words) {
    const { status, stdout, stderr } = this.cli(...words)
    if (status !== 0 || stderr)
      throw new Error(`tallow ${words.join(' ')} gave ${status}: ${stderr}`)
    return stdout
  }

  json(...words) {
    return JSON.parse(this.run(...words, '--json'))
  }

  sample(name = 'Marches.tallow', seed = '7', game = 'old-school') {
    this.run('new', name, '--sample', '--seed', seed, '--game', game)
    return this.path(name)
  }

  /** As when the battery dies. */
  async kill(app) {
    const main = app.process()
    process.kill(-main.pid, 'SIGKILL')
    await once(main, 'close')
  }

  async shutDown() {
    for (const app of this.apps) await app.close().catch(() => {})
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 })
  }
}
