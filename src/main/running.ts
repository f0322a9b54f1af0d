// The desktop app from the moment that its first page has been served.
import { app, ipcMain, type BrowserWindow } from 'electron'
import { noteChosen } from './chosen-files'
import { keepCompiledCode } from './compiled-code'
import { buildMenu, refreshMenu } from './menu'
import { backupsFinished } from './save/backup-keeper'
import { ownPageOf, serveImagesFrom } from './windows/pages'
import {
  allWindows,
  findImage,
  frontWindow,
  newWindow,
  showCampaignOrSayWhy,
  windowOf,
} from './windows/windows'
import { workersFinished } from './workers'

export { answer } from './requests/gate'

export function show(paths: string[]): void {
  for (const path of paths) showCampaignOrSayWhy(path)
  if (paths.length === 0) frontWindow().comeForward()
}

function quitWithLastWindow(): void {
  // Windows put off closing until typing is saved, which cancels a quit, so it is taken up here.
  let quitting = process.platform !== 'darwin'
  app.on('before-quit', () => (quitting = true))

  async function quitIfDone(): Promise<void> {
    await Promise.all([backupsFinished(), workersFinished()])
    if (!quitting || allWindows().length > 0) return
    keepCompiledCode()
    app.exit()
  }
  app.on('window-all-closed', () => void quitIfDone())
  app.on('will-quit', (event) => {
    event.preventDefault()
    void quitIfDone()
  })
}

export function takeOver(first: BrowserWindow, paths: string[]): void {
  quitWithLastWindow()
  serveImagesFrom(findImage)
  ipcMain.on('dropped', (event, path) => {
    const page = ownPageOf(event)
    if (page && windowOf(page)) noteChosen([String(path)])
  })
  newWindow(first)
  show(paths)
  buildMenu()
  app.on('browser-window-focus', refreshMenu)
  app.on('activate', () => show([]))
}
