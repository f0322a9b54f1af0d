import { Warning } from '@shared/campaign/core/command'
import type { Failure } from '@shared/ipc'
import { Refusal } from '@shared/rules/refusal'
import { FileTrouble } from './save/trouble'

/** What another thread could not do, with its remedies. */
export class PassedOn extends Refusal {
  constructor(readonly failure: Failure) {
    super(failure.problem)
  }
}

export function failureOf(error: unknown): Failure {
  if (error instanceof PassedOn) return error.failure
  if (error instanceof Warning) return { problem: error.message, goAhead: error.goAhead }
  if (error instanceof FileTrouble)
    return { problem: error.message, remedies: error.remedies, path: error.path }
  if (error instanceof Refusal) return { problem: error.message }
  const cause = error instanceof Error ? error.message : String(error)
  return { problem: `Tallow ran into a fault of its own: ${cause}` }
}
