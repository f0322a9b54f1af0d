// How work on another thread tells of its progress, and is called off while it is busy.
import { parentPort } from 'node:worker_threads'
import type { Progress } from '@shared/formats/contract'
import type { Reply } from '@shared/ipc'
import { refuse } from '@shared/rules/refusal'

const BETWEEN_REPORTS_MS = 100

export type Message = { progress: Progress } | { reply: Reply<unknown> }

export function newStop(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(4))
}

export function callOff(stop: Int32Array): void {
  Atomics.store(stop, 0, 1)
}

export function tell(message: Message): void {
  parentPort?.postMessage(message)
}

/** What it gives refuses once the work has been called off. */
export function reporter(stop: Int32Array, cancelled: string) {
  let last = { doing: '', at: 0 }
  return (progress: Progress): void => {
    if (Atomics.load(stop, 0)) refuse(cancelled)
    if (progress.doing === last.doing && performance.now() - last.at < BETWEEN_REPORTS_MS) return
    last = { doing: progress.doing, at: performance.now() }
    tell({ progress })
  }
}
