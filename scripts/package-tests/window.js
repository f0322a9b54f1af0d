import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'

const SAMPLE_PLACE = 'Harrowgate'
const TIMEOUT_MS = 30_000

/**
 * Opens the sample campaign in the packaged app, then the manual, and waits for a backup.
 * Playwright cannot launch
 * an app whose inspector fuse is off, so it connects to Chromium's debugging port instead.
 *
 * @param {string} tallow The launcher.
 * @param {string} campaign
 */
export async function checkWindow(tallow, campaign) {
  // Imported late, because a bare clone has no node_modules when this file loads.
  const { chromium, expect } = await import('@playwright/test')

  // Port 0 takes any free port, on loopback.
  const flags = ['--ozone-platform=headless', '--disable-gpu', '--remote-debugging-port=0']
  const app = spawn(tallow, [campaign, ...flags], { stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(app, 'exit')
  try {
    const browser = await chromium.connectOverCDP(await debuggingAddress(app.stderr))
    const [context] = browser.contexts()
    if (!context) throw new Error('The packaged app has no browser context.')

    const page = context.pages()[0] ?? (await context.waitForEvent('page', { timeout: TIMEOUT_MS }))
    const place = page.getByText(SAMPLE_PLACE).filter({ visible: true }).first()
    await place.waitFor({ timeout: TIMEOUT_MS })

    await page.keyboard.press('F1')
    const picture = page.getByRole('dialog', { name: 'Manual' }).getByRole('article').locator('img')
    await picture.evaluate((/** @type {HTMLImageElement} */ image) => image.decode())

    const backups = join(process.env.XDG_CONFIG_HOME ?? '', 'Tallow', 'Backups')
    const backupsMade = () =>
      existsSync(backups) && readdirSync(backups, { recursive: true }).join()
    await expect.poll(backupsMade, { timeout: TIMEOUT_MS }).toMatch(/\.tallow/)
  } finally {
    app.kill('SIGKILL')
    await exited
  }
}

/**
 * @param {import('node:stream').Readable} stderr
 * @returns {Promise<string>}
 */
function debuggingAddress(stderr) {
  return new Promise((resolve, reject) => {
    let log = ''
    const giveUp = () => reject(new Error(`The packaged app did not start:\n${log}`))
    setTimeout(giveUp, TIMEOUT_MS).unref()
    stderr.on('end', giveUp)
    stderr.on('data', (chunk) => {
      log += chunk
      const address = log.match(/DevTools listening on (\S+)\n/)?.[1]
      if (address) resolve(address)
    })
  })
}
