import { resolve } from 'node:path'
import { app, dialog, ipcMain, Menu, nativeTheme } from 'electron'
import { z } from 'zod'
import { preferences } from './preferences'
import { EXTENSION } from './save/extension'
import { makeGmBrowser } from './windows/gm-browser'
import { ownPageOf, scriptsServed } from './windows/pages'

// Most schemas are used once or twice, and those of records are compiled where they are read.
z.config({ jitless: true })

const handoverSchema = z.object({ paths: z.array(z.string()) }).catch({ paths: [] })

/** The window comes first, so that its process starts up while this one loads the rest. */
async function run(paths: string[]) {
  await app.whenReady()
  nativeTheme.themeSource = preferences().theme
  const browser = makeGmBrowser()
  await scriptsServed(browser)
  const running = await import('./running')
  if (browser.isDestroyed()) app.exit()
  else running.takeOver(browser, paths.length > 0 ? paths : preferences().reopen)
  return running
}

export function startDesktop(): void {
  const paths = process.argv
    .slice(1)
    .filter((word) => word.toLowerCase().endsWith(EXTENSION))
    .map((word) => resolve(word))
  if (!app.requestSingleInstanceLock({ paths })) return app.exit()

  Menu.setApplicationMenu(null)
  const running = run(paths)
  running.catch((error: Error) => {
    dialog.showErrorBox('Tallow could not start', error.message)
    app.exit(1)
  })
  app.on('second-instance', (_event, _words, _folder, handover) => {
    void running.then(({ show }) => show(handoverSchema.parse(handover).paths))
  })
  // macOS sends a double-clicked file this way, possibly before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    if (app.isReady()) void running.then(({ show }) => show([path]))
    else paths.push(path)
  })
  ipcMain.handle('request', async (event, name, payload) => {
    // Before anything is awaited, since the frame may be gone by then.
    const page = ownPageOf(event)
    const { answer } = await running
    return JSON.stringify(await answer(page, name, payload))
  })
}
