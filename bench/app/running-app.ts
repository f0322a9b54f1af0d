import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { chromium, type Page } from '@playwright/test'
import { environment, machine } from '../machine'
import { memoryOf, untilIdle } from './processes'

/** Tallow starts a backup three seconds after it opens a campaign. */
const UNTIL_AFTER_BACKUP_STARTS_MS = 4_500
const TIMEOUT_MS = 60_000
/** Its last backup is not waited for. */
const LONGEST_QUIT_MS = 2_000

export interface App {
  args: string[]
  /** Kept from launch to launch, as a user's is, with its caches. */
  profile: string
  /** A selector for what shows once it is usable. */
  usable: string
}

function newProfile(): string {
  return mkdtempSync(join(machine.folder, 'profile-'))
}

export function emptyWindow(): App {
  return { args: [machine.emptyWindow], profile: newProfile(), usable: 'p' }
}

export function windowWith(page: string, usable: string): App {
  return { args: [`--page=${page}`, machine.emptyWindow], profile: newProfile(), usable }
}

export function tallowWith(campaign: string): App {
  const usable = 'main .member'
  return { args: [machine.project, campaign], profile: newProfile(), usable }
}

/** Spawned directly, because Playwright's launcher holds an app up while it attaches. */
export class RunningApp {
  /** By the wall clock, which the page can read too. */
  readonly spawnedAt: number
  private readonly child: ChildProcess
  private readonly exited: Promise<unknown>
  private errorOutput = ''

  constructor(private readonly app: App) {
    const flags = [
      ...machine.electronFlags,
      `--user-data-dir=${app.profile}`,
      // Any free port, on loopback.
      '--remote-debugging-port=0',
    ]
    this.spawnedAt = Date.now()
    this.child = spawn(machine.electron, [...flags, ...app.args], {
      env: environment,
      stdio: ['ignore', 'ignore', 'pipe'],
    })
    this.exited = once(this.child, 'exit')
    this.child.stderr?.on('data', (chunk) => (this.errorOutput += chunk))
  }

  /** Waits until start-up and the first backup are over. */
  async settle(): Promise<void> {
    await delay(Math.max(0, this.spawnedAt + UNTIL_AFTER_BACKUP_STARTS_MS - Date.now()))
    await this.untilIdle()
  }

  untilIdle(): Promise<void> {
    return untilIdle(this.child.pid)
  }

  memory(): number | undefined {
    return memoryOf(this.child.pid)
  }

  /** Gives the page once it is usable. */
  async attach(): Promise<Page> {
    const browser = await chromium.connectOverCDP(await this.debuggingAddress())
    const [context] = browser.contexts()
    if (!context) throw new Error('The app has no browser context.')

    context.setDefaultTimeout(TIMEOUT_MS)
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.waitForSelector(this.app.usable)
    return page
  }

  /** Asks first, since an app that is killed may not have written its caches. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.child.kill()
    const lastResort = setTimeout(() => this.child.kill('SIGKILL'), LONGEST_QUIT_MS)
    await this.exited
    clearTimeout(lastResort)
  }

  private async debuggingAddress(): Promise<string> {
    while (this.child.exitCode === null && Date.now() < this.spawnedAt + TIMEOUT_MS) {
      const address = this.errorOutput.match(/DevTools listening on (\S+)\s/)?.[1]
      if (address) return address
      await delay(50)
    }
    throw new Error(`The app did not start:\n${this.errorOutput}`)
  }
}
