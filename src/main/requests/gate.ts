import { ipcMain, nativeTheme, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import { validate } from '@shared/campaign/core/validation'
import { REQUESTS, type Reply, type RequestName } from '@shared/ipc'
import { attempt, refuse } from '@shared/rules/refusal'
import { noteChosen } from '../chosen-files'
import { failureOf } from '../failure'
import { refreshMenu } from '../menu'
import { prefer } from '../preferences'
import type { GmWindow } from '../windows/gm-window'
import { ORIGIN } from '../windows/pages'
import { windowOf } from '../windows/windows'
import { campaignHandlers } from './campaign'
import { fileHandlers } from './files'
import type { Handlers } from './handler'
import { importHandlers } from './importing'
import { libraryHandlers } from './library'
import { paperHandlers } from './paper'
import { playersHandlers } from './players'
import { sharingHandlers } from './sharing'

const HANDLERS: Handlers = {
  ...campaignHandlers,
  ...fileHandlers,
  ...importHandlers,
  ...libraryHandlers,
  ...paperHandlers,
  ...playersHandlers,
  ...sharingHandlers,
  setTheme(_window, { theme }) {
    nativeTheme.themeSource = theme
    prefer({ theme })
  },
}

const requestName = z.enum(Object.keys(REQUESTS) as RequestName[])

function senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): GmWindow {
  const isOurPage = senderFrame?.origin === ORIGIN && senderFrame.parent === null
  return (isOurPage && windowOf(sender)) || refuse('This page may not ask for anything.')
}

async function answer(
  event: IpcMainInvokeEvent,
  name: unknown,
  payload: unknown,
): Promise<Reply<unknown>> {
  try {
    const window = senderOf(event)
    const request = validate(requestName, name)
    const handler = HANDLERS[request] as (window: GmWindow, payload: unknown) => unknown
    const value = await handler(window, validate(REQUESTS[request], JSON.parse(String(payload))))
    return { ok: true, value }
  } catch (error) {
    return { ok: false, ...failureOf(error) }
  } finally {
    refreshMenu()
  }
}

/** The one door from the windows into the main process. */
export function answerRequests(): void {
  ipcMain.on('dropped', (event, path) => {
    if (attempt(() => senderOf(event)).ok) noteChosen([String(path)])
  })
  ipcMain.handle('request', async (event, name, payload) =>
    JSON.stringify(await answer(event, name, payload)),
  )
}
