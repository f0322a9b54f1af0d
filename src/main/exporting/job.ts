import type { Progress } from '@shared/formats/contract'
import { callOff, newStop } from '../reporting'
import { untilDone } from '../workers'
import type { Setting } from './worker'
import startWorker from './worker?nodeWorker'

/** Gives the folder, or null if it was called off and has left nothing. */
export async function exportInWorker(
  where: Omit<Setting, 'stop'>,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<string | null> {
  const workerData: Setting = { ...where, stop: newStop() }
  signal.addEventListener('abort', () => callOff(workerData.stop))
  try {
    await untilDone(startWorker({ workerData, execArgv: ['--no-warnings'] }), onProgress)
    return where.folder
  } catch (error) {
    if (signal.aborted) return null
    throw error
  }
}
