// Work that a thread of its own does, so that no window has to wait for it.
import { on } from 'node:events'
import type { Worker } from 'node:worker_threads'
import type { Progress } from '@shared/formats/contract'
import { refuse } from '@shared/rules/refusal'
import { PassedOn } from './failure'
import type { Message } from './reporting'

const underWay = new Set<Promise<unknown>>()

/** For work that would otherwise leave a half-made file or folder. */
export function finishBeforeQuitting<Result>(work: Promise<Result>): Promise<Result> {
  underWay.add(work)
  return work.finally(() => underWay.delete(work))
}

export async function workersFinished(): Promise<void> {
  await Promise.allSettled(underWay)
}

async function listenTo(worker: Worker, onProgress?: (progress: Progress) => void): Promise<void> {
  const messages = on(worker, 'message', { close: ['exit'] }) as AsyncIterable<[Message]>
  for await (const [message] of messages) {
    if ('progress' in message) onProgress?.(message.progress)
    else if (message.reply.ok) return
    else throw new PassedOn(message.reply)
  }
  refuse('The work stopped before it was done.')
}

/** For a worker that has one task. It fails as the worker does. */
export function untilDone(...job: Parameters<typeof listenTo>): Promise<void> {
  return finishBeforeQuitting(listenTo(...job))
}
