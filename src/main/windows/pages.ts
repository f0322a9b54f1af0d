import { randomUUID } from 'node:crypto'
import { EventEmitter, once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { extname, join, sep } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import {
  app,
  protocol,
  type BrowserWindow,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  type Session,
  type WebContents,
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

/** The page asks for all its files together, and this is about how long they take to send. */
const SENDING_MS = 20
const served = new EventEmitter()

/** A page needs main until it has its scripts, and is then busy with them for a while. */
export async function scriptsServed({ webContents }: BrowserWindow): Promise<void> {
  await Promise.race([once(served, '.js'), once(webContents, 'did-stop-loading')])
  await delay(SENDING_MS)
}

export function ownPageOf({
  sender,
  senderFrame,
}: IpcMainEvent | IpcMainInvokeEvent): WebContents | undefined {
  return senderFrame?.origin === ORIGIN && senderFrame.parent === null ? sender : undefined
}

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

function serve(request: Request, session: Session): Response {
  const [, folder, hash] = new URL(request.url).pathname.split('/')
  if (folder === 'images' && hash) return serveImage(hash, session)

  const bundle = join(app.getAppPath(), 'out', 'renderer')
  const path = join(bundle, new URL(request.url).pathname)
  const type = MEDIA_TYPES.get(extname(path))
  if (!type || !path.startsWith(bundle + sep) || !existsSync(path)) {
    return new Response(null, { status: 404 })
  }
  // Read at once, so that the page has it before main takes up anything longer.
  const body = readFileSync(path)
  served.emit(extname(path))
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
