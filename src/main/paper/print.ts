import { app, type WebContents } from 'electron'
import type { PaperSize } from '@shared/campaign/paper/terms'
import { refuse } from '@shared/rules/refusal'
import type { BlockOf, Paper } from '@shared/sheets/paper/blocks'
import { makeWindow } from '../windows/browser'
import { ORIGIN } from '../windows/pages'

/** Each job has a hidden window of its own, so a failed one cannot spoil the next. */
async function onPage<Result>(work: (page: WebContents) => Promise<Result>): Promise<Result> {
  await app.whenReady()
  // A partition that lives in memory, so that printing leaves nothing on the disk.
  const window = makeWindow({ show: false, webPreferences: { partition: 'print' } })
  try {
    await window.loadURL(`${ORIGIN}/print.html`)
    return await work(window.webContents)
  } finally {
    window.destroy()
  }
}

/** The page has no bridge. It is handed its data, and answers once it has drawn that. */
function call(page: WebContents, name: 'layOut' | 'drawMaps', ...args: unknown[]): Promise<string> {
  return page.executeJavaScript(
    `window.${name}(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`,
  )
}

export function pdfOf(paper: Paper, pageSize: PaperSize): Promise<Buffer> {
  return onPage(async (page) => {
    await call(page, 'layOut', paper)
    return page.printToPDF({
      pageSize,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    })
  })
}

/** Through the system's dialog. */
export function sendToPrinter(paper: Paper, pageSize: PaperSize): Promise<void> {
  return onPage(async (page) => {
    if ((await page.getPrintersAsync()).length === 0)
      refuse('This computer has no printer. Export a PDF, and print that from another.')
    await call(page, 'layOut', paper)
    const failure = await new Promise<string>((done) =>
      page.print({ pageSize, printBackground: true }, (isSent, reason) =>
        done(isSent ? '' : reason),
      ),
    )
    if (failure && !/cancel/i.test(failure)) refuse(`It could not be printed: ${failure}`)
  })
}

export function pictureOf(maps: BlockOf<'map'>[], type: 'svg' | 'png'): Promise<Buffer> {
  return onPage(async (page) => Buffer.from(await call(page, 'drawMaps', maps, type), 'base64'))
}
