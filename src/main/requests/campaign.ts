import { randomUUID } from 'node:crypto'
import { clipboard } from 'electron'
import { trashItemsOf } from '@shared/campaign/core/queries'
import { SINGLE_KINDS } from '@shared/campaign/core/reflection'
import { backlinksOf } from '@shared/campaign/notes/backlinks'
import { runCommand } from '@shared/campaign/run-command'
import { diceFor } from '@shared/rules/dice/source'
import { refuse } from '@shared/rules/refusal'
import { materialsAnswerOf } from '@shared/sheets/materials-answer'
import { localPaper } from '../paper/composing'
import type { GmWindow } from '../windows/gm-window'
import type { Handlers } from './handler'

const LOG_PAGE = 30

/** Waiting for the import's hold on the file would freeze every window. */
function toChange({ open, importJob }: GmWindow): GmWindow['open'] {
  return importJob?.isSaving ? refuse('An import is being saved. Try again when it is done.') : open
}

/** Reading and changing the open campaign. */
export const campaignHandlers = {
  snapshot(window, wanted) {
    window.pageIsListening()
    const { campaign } = window
    if (!campaign) return {}
    const { path, history } = campaign.file
    const kinds = [...new Set([...SINGLE_KINDS, ...wanted.kinds])]
    const snapshot = campaign.read((saved) => ({
      path,
      kinds,
      records: kinds.flatMap((kind) => saved.ofKind(kind)),
      log: saved.page('logLine', LOG_PAGE),
      history,
      paper: localPaper(),
    }))
    return { snapshot }
  },
  records: ({ open }, { kinds }) =>
    open.read((saved) => kinds.flatMap((kind) => saved.ofKind(kind))),
  earlierLog: ({ open }, { before }) =>
    open.read((saved) => saved.page('logLine', LOG_PAGE, before)),
  logAround: ({ open }, { id }) => open.read((saved) => saved.pageAround(id, LOG_PAGE)),
  find: ({ open }, { text }) => open.file.search(text),
  belonging: ({ open }, { kind, ids }) =>
    open.read((saved) => ids.map((id) => saved.belongingTo(kind, id))),
  ledger: ({ open }, { count }) => open.read((saved) => saved.page('entry', count)),
  async copyMaterialsAnswer({ open }, { groupId = '', by, ...wanted }) {
    const text = open.read((saved) =>
      materialsAnswerOf(saved, saved.find('group', groupId), wanted, by),
    )
    await clipboard.writeText(text)
    return text
  },
  backlinks: ({ open }, { id, most }) => open.read((saved) => backlinksOf(saved, id, most)),
  addImage: (window, { base64 }) => toChange(window).addImage(Buffer.from(base64, 'base64')),
  trash: ({ open }) => open.read(trashItemsOf),
  command: (window, request) => toChange(window).run(request),
  rehearse({ open }, request) {
    const { changes, warnings = [] } = open.read((saved) =>
      runCommand(saved, { ...request, anyway: true }, diceFor(randomUUID())),
    )
    const lines = changes.flatMap(({ after }) => (after?.kind === 'logLine' ? after : []))
    return { lines, warnings }
  },
  undo: (window) => toChange(window).turn('undo'),
  redo: (window) => toChange(window).turn('redo'),
} satisfies Partial<Handlers>
