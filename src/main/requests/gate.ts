import { nativeTheme, type WebContents } from 'electron'
import { z } from 'zod'
import { validate } from '@shared/campaign/core/validation'
import { REQUESTS, type Reply, type RequestName } from '@shared/ipc'
import { refuse } from '@shared/rules/refusal'
import { failureOf } from '../failure'
import { refreshMenu } from '../menu'
import { prefer } from '../preferences'
import { giveMemoryBackWhenQuiet } from '../spare-memory'
import type { GmWindow } from '../windows/gm-window'
import { windowOf } from '../windows/windows'
import { campaignHandlers } from './campaign'
import { exportHandlers } from './exporting'
import { fileHandlers } from './files'
import type { Handlers } from './handler'
import { importHandlers } from './importing'
import { libraryHandlers } from './library'
import { paperHandlers } from './paper'
import { playersHandlers } from './players'

const HANDLERS: Handlers = {
  ...campaignHandlers,
  ...fileHandlers,
  ...importHandlers,
  ...libraryHandlers,
  ...paperHandlers,
  ...playersHandlers,
  ...exportHandlers,
  setTheme(_window, { theme }) {
    nativeTheme.themeSource = theme
    prefer({ theme })
  },
}

const requestName = z.enum(Object.keys(REQUESTS) as RequestName[])

/** The one door from the windows into the main process. */
export async function answer(
  page: WebContents | undefined,
  name: unknown,
  payload: unknown,
): Promise<Reply<unknown>> {
  try {
    const window = (page && windowOf(page)) ?? refuse('This page may not ask for anything.')
    const request = validate(requestName, name)
    const handler = HANDLERS[request] as (window: GmWindow, payload: unknown) => unknown
    const value = await handler(window, validate(REQUESTS[request], JSON.parse(String(payload))))
    return { ok: true, value }
  } catch (error) {
    return { ok: false, ...failureOf(error) }
  } finally {
    refreshMenu()
    giveMemoryBackWhenQuiet()
  }
}
