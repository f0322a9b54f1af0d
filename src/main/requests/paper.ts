import { shell } from 'electron'
import { refuse } from '@shared/rules/refusal'
import { levelMapsOf } from '@shared/sheets/paper/dungeon'
import { exportAs } from '../exporting/save-dialog'
import { paperFrom } from '../paper/composing'
import { pdfOf, pictureOf, sendToPrinter } from '../paper/print'
import type { Handlers } from './handler'

export const paperHandlers = {
  async previewSheet({ open }, job) {
    const { paper, size } = paperFrom(open.file, job)
    return {
      base64: (await pdfOf(paper, size)).toString('base64'),
      isForPlayers: paper.isForPlayers,
    }
  },

  exportSheet(window, job) {
    const { paper, size } = paperFrom(window.open.file, job)
    return exportAs(window, paper.title, 'pdf', () => pdfOf(paper, size))
  },

  printSheet({ open }, job) {
    const { paper, size } = paperFrom(open.file, job)
    return sendToPrinter(paper, size)
  },

  exportMap(window, { id, type }) {
    const [name, maps] = window.open.read(
      (saved) => [saved.get('dungeon', id).name, levelMapsOf(saved, id)] as const,
    )
    return exportAs(window, name, type, () => pictureOf(maps, type))
  },

  async openExport({ lastExport }) {
    const problem = await shell.openPath(lastExport ?? refuse('Nothing has been exported yet.'))
    if (problem) refuse(`It could not be opened: ${problem}`)
  },
} satisfies Partial<Handlers>
