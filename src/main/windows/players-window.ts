import { join } from 'node:path'
import { app, BrowserWindow, screen, session, type Input, type Rectangle } from 'electron'
import { PLAYERS_KEYS } from '@shared/actions'
import { ICON, makeWindow, reviveAfterCrash } from './browser'
import { ORIGIN, serveImagesFrom, type ImageFinder } from './pages'

const SIZE = { width: 1280, height: 720 }
const LEAST = { minWidth: 400, minHeight: 300 }
const BLANK_KEYS = PLAYERS_KEYS.blank.keys
const FULL_SCREEN_KEYS = PLAYERS_KEYS.fullScreen.keys

interface Owner {
  findImage: ImageFinder
  toggleBlank(): void
}

const playersWindows = new WeakSet<BrowserWindow>()

/** In the middle of another display than the GM's, if there is one. */
function boundsBeside(gmWindow: BrowserWindow): Rectangle {
  const own = screen.getDisplayMatching(gmWindow.getBounds())
  const { workArea } = screen.getAllDisplays().find(({ id }) => id !== own.id) ?? own
  const width = Math.max(LEAST.minWidth, Math.min(SIZE.width, workArea.width))
  const height = Math.max(LEAST.minHeight, Math.min(SIZE.height, workArea.height))
  const x = workArea.x + Math.round((workArea.width - width) / 2)
  const y = workArea.y + Math.round((workArea.height - height) / 2)
  return { x, y, width, height }
}

/** The page can send nothing, so its keys are read here. It says whether the key was used. */
function obey(window: BrowserWindow, owner: Owner, input: Input): boolean {
  const { type, isAutoRepeat, control, meta, alt } = input
  if (type !== 'keyDown' || control || meta || alt) return false
  const key = input.key.toUpperCase()
  if (![...BLANK_KEYS, ...FULL_SCREEN_KEYS, 'ESCAPE'].includes(key)) return false
  if (isAutoRepeat) return true

  if (BLANK_KEYS.includes(key)) owner.toggleBlank()
  else window.setFullScreen(FULL_SCREEN_KEYS.includes(key) && !window.isFullScreen())
  return true
}

export function openPlayersWindow(gmWindow: BrowserWindow, owner: Owner): BrowserWindow {
  // A session of its own, in memory, which has none of the GM's storage or images.
  const partition = `players-${gmWindow.id}`
  serveImagesFrom(owner.findImage, session.fromPartition(partition))
  const window = makeWindow({
    ...ICON,
    ...boundsBeside(gmWindow),
    ...LEAST,
    show: false,
    title: 'Players’ screen – Tallow',
    backgroundColor: '#000000',
    autoHideMenuBar: true,
    webPreferences: {
      partition,
      preload: join(app.getAppPath(), 'out', 'preload', 'players.cjs'),
      // A call goes on sharing it while it lies behind the GM's window.
      backgroundThrottling: false,
    },
  })
  playersWindows.add(window)
  window.removeMenu()
  // The GM's keys go on to the GM's window.
  window.showInactive()

  // This fails only when the window is closed or reloaded first.
  const load = (): void => void window.loadURL(`${ORIGIN}/players.html`).catch(() => {})
  reviveAfterCrash(window, load)
  window.webContents.on('before-input-event', (event, input) => {
    if (obey(window, owner, input)) event.preventDefault()
  })
  load()
  return window
}

/** Setting the app's menu gives it to every window, and its Undo names what the GM last did. */
export function keepMenuFromPlayers(): void {
  for (const window of BrowserWindow.getAllWindows()) {
    if (playersWindows.has(window)) window.removeMenu()
  }
}
