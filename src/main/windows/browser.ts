// What every one of Tallow's windows has in common.
import { app, BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import icon from '@resources/window-icon.png?asset'

const SOON_AFTER_MS = 30_000
const PAUSE_IF_AGAIN_MS = 1_000

/** Other systems take it from the package. It is a small one, since it is decoded at every launch. */
export const ICON = process.platform === 'linux' ? { icon } : {}

export function makeWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  // With no display, Electron crashes on any window that is not offscreen.
  const offscreen = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  const webPreferences = { ...options.webPreferences, offscreen, spellcheck: false }
  return new BrowserWindow({ ...options, webPreferences })
}

/** Nothing lives only in a page, so after a crash it can simply start again. */
export function reviveAfterCrash(window: BrowserWindow, load: (isAgain: boolean) => void): void {
  let lastCrash = -Infinity
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || reason === 'launch-failed') return
    const isAgain = performance.now() - lastCrash < SOON_AFTER_MS
    lastCrash = performance.now()
    // Loading from within this event takes the main process down too.
    setTimeout(() => window.isDestroyed() || load(isAgain), isAgain ? PAUSE_IF_AGAIN_MS : 0)
  })
}
