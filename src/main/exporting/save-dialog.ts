import { dirname, join } from 'node:path'
import { dialog } from 'electron'
import { prefer, preferences } from '../preferences'
import { fileNameFor } from '../save/new-file'
import type { GmWindow } from '../windows/gm-window'
import { writeExport } from './file'

/** Asks where, starting in the folder of the last export. Gives that path, or null if the GM cancels. */
export async function exportAs(
  window: GmWindow,
  name: string,
  extension: string,
  bytesOf: () => Promise<Uint8Array>,
): Promise<string | null> {
  const folder = preferences().exportFolder ?? dirname(window.open.file.path)
  const { canceled, filePath } = await dialog.showSaveDialog(window.browser, {
    defaultPath: join(folder, `${fileNameFor(name)}.${extension}`),
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return null
  writeExport(filePath, await bytesOf(), extension)
  prefer({ exportFolder: dirname(filePath) })
  window.lastExport = filePath
  return filePath
}
