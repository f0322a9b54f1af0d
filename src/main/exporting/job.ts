import { on } from 'node:events'
import type { Progress } from '@shared/formats/contract'
import { refuse } from '@shared/rules/refusal'
import { callOff, newStop, type Message } from '../reporting'
import type { Setting } from './worker'
import startWorker from './worker?nodeWorker'

async function runWorker(
  where: Omit<Setting, 'stop'>,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<string | null> {
  const workerData: Setting = { ...where, stop: newStop() }
  if (signal.aborted) return null
  signal.addEventListener('abort', () => callOff(workerData.stop))
  const worker = startWorker({ workerData, execArgv: ['--no-warnings'] })
  for await (const [message] of on(worker, 'message', { close: ['exit'] }) as AsyncIterable<
    [Message]
  >) {
    if ('progress' in message) onProgress(message.progress)
    else if (message.reply.ok) return where.folder
    else return signal.aborted ? null : refuse(message.reply.problem)
  }
  refuse('The export failed.')
}

const underWay = new Set<Promise<unknown>>()

/** On a thread of its own. Gives the folder, or null if it was called off and has left nothing. */
export function exportInWorker(...job: Parameters<typeof runWorker>): Promise<string | null> {
  const work = runWorker(...job).finally(() => underWay.delete(work))
  underWay.add(work)
  return work
}

/** One that has been called off still has its half-made folder to take away. */
export async function exportsFinished(): Promise<void> {
  await Promise.allSettled(underWay)
}
