import { mkdirSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { dialog, shell } from 'electron'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import type { Backup } from '@shared/ipc'
import { refuse } from '@shared/rules/refusal'
import { startCampaign } from '@resources/content/start-campaign'
import { sampleImages } from '@resources/samples/images'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { checkChosen, noteChosen } from '../chosen-files'
import { backupRoot } from '../data-folder'
import { campaignFolder, prefer } from '../preferences'
import { forgetCampaign, recents } from '../recent'
import { backupFolderOf, listBackups } from '../save/backups'
import { EXTENSION } from '../save/extension'
import { copyCampaignFile, createCampaignFile, freePathIn, newSeed } from '../save/new-file'
import startSalvage from '../save/salvage-worker?nodeWorker'
import { explained } from '../save/trouble'
import type { GmWindow } from '../windows/gm-window'
import { allWindows, showCampaign } from '../windows/windows'
import { untilDone } from '../workers'
import type { Handlers } from './handler'

const CAMPAIGN_FILES = [{ name: 'Tallow campaigns', extensions: [EXTENSION.slice(1)] }]

export function newCampaignPath(name: string, suffix?: string): string {
  const path = freePathIn(campaignFolder(), name, suffix)
  try {
    mkdirSync(campaignFolder(), { recursive: true })
  } catch (error) {
    throw explained(path, error)
  }
  return path
}

/** A GM who has closed the window meanwhile may be quitting, and gets no new one. */
export function showUnlessClosed({ browser }: GmWindow, path: string): void {
  if (!browser.isDestroyed()) showCampaign(path)
}

function createAndShow(campaign: WorkingCopy, images: Uint8Array[] = []): string {
  const path = newCampaignPath(campaign.get('settings').name)
  createCampaignFile(path, campaign, images)
  showCampaign(path)
  return path
}

/** Making, opening, copying and restoring campaign files. */
export const fileHandlers = {
  recents,

  async chooseFolder({ browser }) {
    const { filePaths } = await dialog.showOpenDialog(browser, {
      defaultPath: campaignFolder(),
      properties: ['openDirectory', 'createDirectory'],
    })
    if (filePaths[0]) prefer({ campaignFolder: filePaths[0] })
    return recents()
  },

  createCampaign: (_window, beginning) => createAndShow(startCampaign(beginning, newSeed())),
  createSample: async (_window, { game }) =>
    createAndShow(await sampleCampaign(game, newSeed()), sampleImages()),

  async chooseCampaign({ browser }) {
    const { filePaths } = await dialog.showOpenDialog(browser, {
      defaultPath: campaignFolder(),
      filters: CAMPAIGN_FILES,
      properties: ['openFile'],
    })
    if (filePaths[0]) showCampaign(filePaths[0])
  },

  openCampaign: (_window, { path }) => showCampaign(checkChosen(path)),

  forgetCampaign(_window, { path }) {
    forgetCampaign(path)
    return recents()
  },

  closeCampaign(window) {
    if (allWindows().length > 1) window.browser.close()
    else window.showWelcome()
  },

  showFile: ({ open }) => shell.showItemInFolder(open.file.path),

  async saveCopy(window, { moveThere }) {
    const name = basename(window.open.file.path, EXTENSION)
    const { canceled, filePath } = await dialog.showSaveDialog(window.browser, {
      defaultPath: freePathIn(campaignFolder(), name, ' (copy)'),
      filters: CAMPAIGN_FILES,
    })
    if (canceled) return null
    const path = filePath.endsWith(EXTENSION) ? filePath : filePath + EXTENSION
    window.open.copyTo(path)
    if (moveThere) window.show(path)
    return path
  },

  reloadFile: (window) => window.show(window.open.file.path),

  /** Those of the file that is asked about, or else of the open one, come first. */
  backups({ campaign }, { firstOf = campaign?.file.path }) {
    const folder = firstOf && backupFolderOf(backupRoot(), firstOf)
    const rank = ({ path }: Backup): number => (dirname(path) === folder ? 0 : 1)
    return listBackups(backupRoot(), campaign?.file.path).sort((a, b) => rank(a) - rank(b))
  },

  restoreBackup(_window, { path }) {
    const backup =
      listBackups(backupRoot()).find((backup) => backup.path === path) ??
      refuse('That backup is no longer there.')
    const copy = newCampaignPath(backup.fileName, ' (restored)')
    // So that it can be salvaged, should it be damaged too.
    noteChosen([path])
    copyCampaignFile(path, copy)
    showCampaign(copy)
    return copy
  },

  async salvageCampaign(window, { path }) {
    checkChosen(path)
    const copyPath = newCampaignPath(basename(path, EXTENSION), ' (salvaged)')
    await untilDone(startSalvage({ workerData: { path, copyPath }, execArgv: ['--no-warnings'] }))
    showUnlessClosed(window, copyPath)
    return copyPath
  },
} satisfies Partial<Handlers>
