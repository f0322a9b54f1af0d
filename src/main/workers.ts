// Work that a thread of its own does once, so that no window has to wait for it.
import { on } from 'node:events'
import type { Worker } from 'node:worker_threads'
import type { Progress } from '@shared/formats/contract'
import { refuse } from '@shared/rules/refusal'
import type { Message } from './reporting'

const underWay = new Set<Promise<unknown>>()

async function listenTo(worker: Worker, onProgress?: (progress: Progress) => void) {
  const messages = on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>
  for await (const [message] of messages) {
    if ('progress' in message) onProgress?.(message.progress)
    else return message.reply.ok ? undefined : refuse(message.reply.problem)
  }
  refuse('The work stopped before it was done.')
}

/** Refuses as the worker does. */
export function untilDone(...job: Parameters<typeof listenTo>): Promise<void> {
  const work = listenTo(...job).finally(() => underWay.delete(work))
  underWay.add(work)
  return work
}

/** Quitting sooner would leave a half-made file or folder. */
export async function workersFinished(): Promise<void> {
  await Promise.allSettled(underWay)
}
