import { referencesOf } from '@shared/campaign/core/reflection'
import type { Outcome } from '@shared/campaign/run-command'
import type { History, Update } from '@shared/ipc'

/** A change set as a window is told of it. */
export function updateOf({ step, madeId, changes }: Outcome, history: History): Update {
  const afters = changes.map(({ id, after }) => ({
    id,
    after,
    refersTo: after ? referencesOf(after).map((to) => to.id) : [],
  }))
  return { step, madeId, changes: afters, history }
}
