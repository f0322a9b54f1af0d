import type { Worker } from 'node:worker_threads'
import type { Choices, Origin, Progress } from '@shared/formats/contract'
import type { Reply } from '@shared/ipc'
import { refuse } from '@shared/rules/refusal'
import { callOff, newStop, type Message } from '../reporting'
import type { Setting, Tasks } from './worker'
import startWorker from './worker?nodeWorker'

/**
 * An import on a thread of its own, so that the window can show progress and cancel it. It writes
 * through its own connection, as the command line does.
 */
export class ImportJob {
  /** Those of the latest preview. */
  choices: Choices = {}
  private readonly worker: Worker
  private readonly stop = newStop()
  /** Tasks are answered in the order that they were set. */
  private readonly waiting: { task: keyof Tasks; answer(reply: Reply<unknown>): void }[] = []
  private ending: string | undefined

  constructor(
    campaignPath: string,
    readonly origin: Origin,
    onProgress: (progress: Progress) => void,
  ) {
    const workerData: Setting = { campaignPath, origin, stop: this.stop }
    this.worker = startWorker({ workerData, execArgv: ['--no-warnings'] })
    this.worker.on('message', (message: Message) => {
      if ('progress' in message) return onProgress(message.progress)
      this.waiting.shift()?.answer(message.reply)
      if (this.ending) this.end()
    })
    this.worker.on('error', ({ message }: Error) => (this.ending = `The import failed: ${message}`))
    this.worker.on('exit', () => {
      const problem = (this.ending ??= 'The import failed.')
      for (const { answer } of this.waiting.splice(0)) answer({ ok: false, problem })
    })
  }

  /** For a whole campaign, which becomes a new file and so needs none to be open. */
  static forRestoring(paths: string[]): ImportJob {
    return new ImportJob('', { paths }, () => {})
  }

  get isOver(): boolean {
    return this.ending !== undefined
  }

  /** It holds the campaign's file until it is done. */
  get isSaving(): boolean {
    return this.waiting.some(({ task }) => task === 'apply')
  }

  async ask<Task extends keyof Tasks>(task: Task, argument: Parameters<Tasks[Task]>[0]) {
    if (this.ending) refuse(this.ending)
    const reply = await new Promise<Reply<unknown>>((answer) => {
      this.waiting.push({ task, answer })
      this.worker.postMessage({ task, argument })
    })
    return reply.ok ? (reply.value as ReturnType<Tasks[Task]>) : refuse(reply.problem)
  }

  /** Saving is asked to stop and not cut short, so that we always learn whether it was done. */
  end(): void {
    this.ending ??= 'The import was cancelled, and nothing has changed.'
    callOff(this.stop)
    if (!this.isSaving && !this.waiting.some(({ task }) => task === 'restore'))
      void this.worker.terminate()
  }
}
