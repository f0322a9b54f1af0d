import { randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { extname, join, sep } from 'node:path'
import {
  app,
  BrowserWindow,
  protocol,
  type BrowserWindowConstructorOptions,
  type Session,
} from 'electron'
import { imageTypeOf } from '@shared/rules/notes/images'

const SCHEME = 'tallow'
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const ORIGIN = DEV_SERVER ?? `${SCHEME}://app`

/** The text editor writes a style sheet of its own, and reads this from the page. */
const STYLE_NONCE = randomUUID()

const POLICY = [
  "default-src 'self'",
  `style-src 'self' 'nonce-${STYLE_NONCE}'`,
  "img-src 'self' data:",
  "object-src 'none'",
  "frame-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')

const MEDIA_TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.mjs', 'text/javascript'],
  ['.css', 'text/css'],
  ['.png', 'image/png'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
])

export type ImageFinder = (address: string) => Uint8Array | undefined
let findImage: ImageFinder | undefined
const ownFinders = new WeakMap<Session, ImageFinder>()

/** With a session, its pages get what this finder gives and no other image. */
export function serveImagesFrom(finder: ImageFinder, session?: Session): void {
  if (session) ownFinders.set(session, finder)
  else findImage = finder
}

/** The type comes from the bytes, so a stranger's file cannot pass a page off as an image. */
function serveImage(hash: string, session: Session): Response {
  const bytes = (ownFinders.get(session) ?? findImage)?.(`image:${hash}`)
  const type = bytes && imageTypeOf(bytes)
  if (!type) return new Response(null, { status: 404 })
  return new Response(bytes as Uint8Array<ArrayBuffer>, {
    headers: { 'content-type': type, 'x-content-type-options': 'nosniff' },
  })
}

async function serve(request: Request, session: Session): Promise<Response> {
  const [, folder, hash] = new URL(request.url).pathname.split('/')
  if (folder === 'images' && hash) return serveImage(hash, session)

  const bundle = join(app.getAppPath(), 'out', 'renderer')
  const path = join(bundle, new URL(request.url).pathname)
  const type = MEDIA_TYPES.get(extname(path))
  const body =
    type && path.startsWith(bundle + sep) && (await readFile(path).catch(() => undefined))
  if (!type || !body) return new Response(null, { status: 404 })
  const isPage = extname(path) === '.html'
  return new Response(isPage ? String(body).replace('STYLE_NONCE', STYLE_NONCE) : body, {
    headers: { 'content-type': type, 'content-security-policy': POLICY },
  })
}

/** Must run before the app is ready. Pages get Tallow's own files, and nothing else at all. */
export function confinePages(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ])
  app.on('session-created', (session) => {
    // The only way to stop Chromium from downloading dictionaries.
    session.setSpellCheckerLanguages([])
    session.setPermissionRequestHandler((_page, _permission, answer) => answer(false))
    session.setPermissionCheckHandler(() => false)
    session.protocol.handle(SCHEME, (request) => serve(request, session))
  })
  app.on('web-contents-created', (_event, page) => {
    page.on('will-navigate', (event) => event.preventDefault())
    page.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}

export function makeWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  // With no display, Electron crashes on any window that is not offscreen.
  const offscreen = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  const webPreferences = { ...options.webPreferences, offscreen, spellcheck: false }
  return new BrowserWindow({ ...options, webPreferences })
}

/** Nothing lives only in a page, so after a crash it can simply start again. */
export function reviveAfterCrash(window: BrowserWindow, load: () => void): void {
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit' || reason === 'launch-failed') return
    // Loading from within this event takes the main process down too.
    setImmediate(() => window.isDestroyed() || load())
  })
}
