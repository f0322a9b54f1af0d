import { join } from 'node:path'
import { app, nativeTheme, type BrowserWindow } from 'electron'
import { preferences } from '../preferences'
import { ICON, makeWindow } from './browser'
import { ORIGIN } from './pages'

/** Afresh, it does not go back to the screen that it was on. */
export function loadGmPage(browser: BrowserWindow, isAfresh = false): void {
  // This fails only when the window is closed or reloaded first.
  browser.loadURL(`${ORIGIN}/index.html${isAfresh ? '#afresh' : ''}`).catch(() => {})
}

/** The frame and page of a GM's window, which need none of the campaign's code. */
export function makeGmBrowser(): BrowserWindow {
  const { width, height, maximized } = preferences().windowSize
  const browser = makeWindow({
    ...ICON,
    width,
    height,
    minWidth: 720,
    minHeight: 480,
    title: 'Tallow',
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17140f' : '#f6f1e6',
    webPreferences: { preload: join(app.getAppPath(), 'out', 'preload', 'index.cjs') },
  })
  if (maximized) browser.maximize()
  loadGmPage(browser)
  return browser
}
