import { existsSync, realpathSync } from 'node:fs'
import { app, type WebContents } from 'electron'
import type { Remedy } from '@shared/ipc'
import { attempt } from '@shared/rules/refusal'
import { noteChosen } from '../chosen-files'
import { failureOf } from '../failure'
import { prefer } from '../preferences'
import { makeGmBrowser } from './gm-browser'
import { GmWindow } from './gm-window'

const FOR_DAMAGE: Remedy[] = ['backup', 'salvage']

/** The one most recently in front comes last. */
const windows = new Set<GmWindow>()

export function allWindows(): GmWindow[] {
  return [...windows]
}

/** An address is a hash of the content, so it does not matter whose copy is found. */
export function findImage(address: string): Uint8Array | undefined {
  for (const { campaign } of windows) {
    const reading = attempt(() => campaign?.file.imageAt(address))
    if (reading.ok && reading.value) return reading.value
  }
  return undefined
}

let isQuitting = false
app.on('before-quit', () => (isQuitting = true))

/** Windows that close because Tallow is quitting, and the last one, come back next time. */
function rememberOpen(): void {
  if (isQuitting || windows.size === 0) return
  prefer({ reopen: allWindows().flatMap(({ campaign }) => campaign?.file.path ?? []) })
}

export function newWindow(browser = makeGmBrowser()): GmWindow {
  const window = new GmWindow(browser, rememberOpen)
  windows.add(window)
  window.browser.on('focus', () => {
    windows.delete(window)
    windows.add(window)
  })
  window.browser.on('closed', () => {
    windows.delete(window)
    rememberOpen()
  })
  return window
}

export function frontWindow(): GmWindow {
  return allWindows().at(-1) ?? newWindow()
}

export function windowOf(page: WebContents): GmWindow | undefined {
  return allWindows().find((window) => window.browser.webContents === page)
}

/** Each campaign has one window. A welcome screen gives way to it, and another campaign does not. */
export function showCampaign(path: string): void {
  const real = existsSync(path) ? realpathSync(path) : path
  noteChosen([real])
  const showing = allWindows().find((window) => window.campaign?.file.path === real)
  if (showing) return showing.comeForward()

  const welcome = allWindows().findLast((window) => !window.campaign)
  const window = welcome ?? newWindow()
  try {
    window.show(real)
    window.comeForward()
  } catch (error) {
    if (!welcome && windows.size > 1) window.browser.destroy()
    throw error
  }
}

/** For paths that come from the system, where no page is waiting for an answer. */
export function showCampaignOrSayWhy(path: string): void {
  try {
    showCampaign(path)
  } catch (error) {
    frontWindow().tell({ type: 'failure', ...openingFailureOf(error) })
  }
}

function openingFailureOf(error: unknown) {
  const failure = failureOf(error)
  return { ...failure, remedies: failure.remedies?.filter((way) => FOR_DAMAGE.includes(way)) }
}
