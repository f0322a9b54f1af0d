import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { dialog } from 'electron'
import { tableNamed } from '@shared/campaign/tables/queries'
import { CSV_LABELS } from '@shared/formats/export-terms'
import { refuse } from '@shared/rules/refusal'
import { exportInWorker } from '../exporting/job'
import { base64Of } from '../exporting/json'
import { exportAs } from '../exporting/save-dialog'
import { prefer, preferences } from '../preferences'
import { fileNameFor } from '../save/new-file'
import type { GmWindow } from '../windows/gm-window'
import type { Handlers } from './handler'

function exportText(window: GmWindow, name: string, extension: string, text: string) {
  return exportAs(window, name, extension, async () => Buffer.from(text))
}

/** `Name`, or `Name 2` if that is taken. */
function freeFolderIn(outer: string, name: string): string {
  let path = join(outer, fileNameFor(name))
  for (let number = 2; existsSync(path); number++)
    path = join(outer, `${fileNameFor(name)} ${number}`)
  return path
}

/** Taking things out, other than on paper. The writers are loaded only when they are asked for. */
export const exportHandlers = {
  async exportFolder(window) {
    const { open, browser } = window
    const { filePaths } = await dialog.showOpenDialog(browser, {
      title: 'Choose where to make the campaign’s folder',
      buttonLabel: 'Export here',
      defaultPath: preferences().exportFolder ?? dirname(open.file.path),
      properties: ['openDirectory', 'createDirectory'],
    })
    const [outer] = filePaths
    if (!outer) return null
    const { name } = open.read((saved) => saved.get('settings'))
    const path = freeFolderIn(outer, name)
    open.file.catchUp()
    // Or it would later have to wait for the worker to finish reading.
    open.file.settleIndex()
    prefer({ exportFolder: outer })
    window.exporting?.abort()
    window.exporting = new AbortController()
    const made = await exportInWorker(
      { campaignPath: open.file.path, folder: path },
      window.exporting.signal,
      (progress) => window.tell({ type: 'exporting', progress }),
    )
    return made && (window.lastExport = made)
  },

  cancelExport: ({ exporting }) => exporting?.abort(),

  async exportList(window, { list }) {
    const { csvOf } = await import('@shared/formats/csv-out')
    const text = window.open.read((saved) => csvOf(saved, list))
    return exportText(window, CSV_LABELS[list], 'csv', text)
  },

  async exportTable(window, { name }) {
    const { csvOfTable } = await import('@shared/formats/csv-out')
    const table = window.open.read((saved) => tableNamed(saved, name))
    return exportText(window, name, 'csv', csvOfTable(table ?? refuse('There is no such table.')))
  },

  async exportShared(window, { id }) {
    const { sharedFileOf } = await import('@shared/formats/sharing/writing')
    const { name, text } = window.open.read((saved) =>
      sharedFileOf(saved, id, (address) => base64Of(saved, address)),
    )
    return exportText(window, name, 'json', text)
  },
} satisfies Partial<Handlers>
