import type { z } from 'zod'
import { validate } from '../campaign/core/validation'
import { attempt } from '../rules/refusal'
import { shorten } from '../rules/wording'
import { namesApart } from './namesakes'
import type { Skipped } from './reader'

/** One thing in a file. Reading it may refuse, which spoils none of the others. */
export interface Candidate<Read> {
  where: string
  read(): Read
}

/** Checks each draft, and numbers namesakes. */
export function gather<Draft extends { name: string }>(
  candidates: Candidate<{ draft: unknown; remarks?: string[] }>[],
  schema: z.ZodType<Draft>,
) {
  const drafts: Draft[] = []
  const skipped: Skipped[] = []
  const nameFor = namesApart()

  for (const { where, read } of candidates) {
    const tell = (reason: string) => skipped.push({ where: shorten(where, 80), reason })
    const reading = attempt(() => {
      const { draft, remarks = [] } = read()
      return { draft: validate(schema, draft), remarks }
    })
    if (!reading.ok) {
      tell(`Left out. ${reading.problem}`)
      continue
    }
    const { draft, remarks } = reading.value
    remarks.forEach(tell)
    const name = nameFor(draft.name)
    if (name !== draft.name) tell(`Another has that name, so this one is “${name}”.`)
    drafts.push({ ...draft, name })
  }
  return { drafts, skipped }
}
