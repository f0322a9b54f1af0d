// A process and not a thread, so that all the memory that a check takes is given back.
import type { Attempt } from '@shared/rules/refusal'
import { backUp } from './backups'

export interface BackupJob {
  campaignPath: string
  folder: string
}

function report(result: Attempt<string>): void {
  process.parentPort.postMessage(result)
}

process.removeAllListeners('warning')
process.parentPort.once('message', ({ data }) => {
  const { campaignPath, folder } = data as BackupJob
  backUp(campaignPath, folder, Date.now()).then(
    (path) => report({ ok: true, value: path }),
    (error: Error) => report({ ok: false, problem: error.message }),
  )
})
