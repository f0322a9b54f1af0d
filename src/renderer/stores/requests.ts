import type { AnswerOf, Failure, PayloadOf, Remedy, RequestName } from '@shared/ipc'
import { ask } from './bridge'
import { useDialogs } from './dialogs'
import { useNotices } from './notices'

/** Other requests can fail over other files, which a copy or reload of the campaign cannot help. */
const WRITES: RequestName[] = ['command', 'undo', 'redo']
const FOR_ANY_FILE: Remedy[] = ['retry', 'backup', 'salvage']

async function salvage(path: string): Promise<void> {
  const notices = useNotices()
  notices.isSalvaging = true
  await request('salvageCampaign', { path })
  notices.isSalvaging = false
}

/** Shows a failure and carries out what the GM chooses. It says whether to try again, and how. */
export async function settle(failure: Failure): Promise<'again' | 'anyway' | undefined> {
  const notices = useNotices()
  if (!failure.goAhead && !failure.remedies?.length) {
    notices.tell({ text: failure.problem, isProblem: true })
    return undefined
  }

  const choice = await notices.askAbout(failure)
  if (choice === 'anyway') return 'anyway'
  if (choice === 'retry') return 'again'
  if (choice === 'copy' && (await request('saveCopy', { moveThere: true }))) return 'again'
  if (choice === 'reload') await request('reloadFile', {})
  if (choice === 'backup') useDialogs().openBackups(failure.path)
  if (choice === 'salvage' && failure.path) await salvage(failure.path)
  return undefined
}

/** Gives undefined if it failed, by which time the GM has been told why. */
export async function request<Name extends RequestName>(
  name: Name,
  payload: PayloadOf<Name>,
): Promise<NonNullable<AnswerOf<Name>> | undefined> {
  const reply = await ask(name, payload)
  if (reply.ok) return reply.value ?? undefined

  const remedies = reply.remedies?.filter(
    (way) => WRITES.includes(name) || FOR_ANY_FILE.includes(way),
  )
  const next = await settle({ ...reply, remedies })
  return next && request(name, next === 'anyway' ? { ...payload, anyway: true } : payload)
}
