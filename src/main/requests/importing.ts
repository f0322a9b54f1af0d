import { dirname } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { dialog, type OpenDialogOptions } from 'electron'
import type { Origin } from '@shared/formats/contract'
import { refuse } from '@shared/rules/refusal'
import { checkChosen, noteChosen } from '../chosen-files'
import { ImportJob } from '../importing/job'
import { prefer, preferences } from '../preferences'
import type { GmWindow } from '../windows/gm-window'
import { allWindows } from '../windows/windows'
import { finishBeforeQuitting } from '../workers'
import { newCampaignPath, showUnlessClosed } from './files'
import type { Handlers } from './handler'
import { library } from './library'

/** Starts where the last import came from, since the system's dialog forgets. */
async function pick({ browser }: GmWindow, properties: OpenDialogOptions['properties']) {
  const defaultPath = preferences().importFolder
  const { filePaths } = await dialog.showOpenDialog(browser, { defaultPath, properties })
  if (filePaths[0]) prefer({ importFolder: dirname(filePaths[0]) })
  return noteChosen(filePaths)
}

/** The files are read once, however often the GM thinks again about them. */
function jobFor(window: GmWindow, origin: Origin): ImportJob {
  if ('paths' in origin) origin.paths.forEach(checkChosen)
  const { importJob: job, open } = window
  if (job && !job.isOver && isDeepStrictEqual(job.origin, origin)) return job
  job?.end()
  return (window.importJob = new ImportJob(open.file.path, origin, (progress) =>
    window.tell({ type: 'importing', progress }),
  ))
}

/** A whole campaign becomes a new file, and opens. */
async function restore(window: GmWindow, job: ImportJob) {
  const name = await job.ask('campaignName', undefined)
  const path = newCampaignPath(name ?? refuse('That is not a campaign that Tallow has exported.'))
  const skipped = await finishBeforeQuitting(job.ask('restore', path))
  showUnlessClosed(window, path)
  return { path, skipped }
}

export const importHandlers = {
  pickImport: (window, { folder }) =>
    pick(window, [folder ? 'openDirectory' : 'openFile', 'multiSelections']),

  async previewImport(window, { origin, choices }) {
    const job = jobFor(window, origin)
    job.choices = choices
    const own = await library()
    const game = choices.library ?? window.open.read((saved) => saved.get('settings').game)
    const asked = { ...choices, catalogue: own.factsOf('gear', game) }
    if (!choices.library) return job.ask('preview', asked)

    const [preview, { entries }] = await Promise.all([
      job.ask('preview', asked),
      job.ask('entries', undefined),
    ])
    const ids = entries.map(own.ownFinder(game))
    return {
      ...preview,
      rows: preview.rows.map((row, place) => ({ ...row, isKnown: ids[place] !== undefined })),
    }
  },

  async applyImport(window, { ticked }) {
    const { importJob, open } = window
    const job = importJob ?? refuse('Choose something to import.')
    if (await job.ask('campaignName', undefined))
      return { restoredAs: (await restore(window, job)).path }
    const game = job.choices.library
    if (!game) {
      open.file.catchUp()
      const step = await job.ask('apply', ticked)
      // The window reloads, as it does after any change from outside.
      open.file.catchUp()
      return { step }
    }
    const { entries, step } = await job.ask('entries', ticked)
    const own = await library()
    const { version } = own.state()
    const { state } = own.change({ verb: 'import', game, entries, step })
    for (const window of allWindows()) window.tell({ type: 'library' })
    return { step: state.version === version ? undefined : step }
  },

  async restoreExport(window, { path }) {
    const paths = path ? [checkChosen(path)] : await pick(window, ['openDirectory'])
    if (paths.length === 0) return null
    const job = ImportJob.forRestoring(paths)
    return restore(window, job).finally(() => job.end())
  },

  cancelImport: ({ importJob }) => importJob?.end(),
} satisfies Partial<Handlers>
