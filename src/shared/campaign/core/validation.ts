import type { z } from 'zod'
import { refuse } from '../../rules/refusal'
import { writeNumber } from '../../rules/wording'

type Issue = z.core.$ZodIssue

/** Fields whose names are not the GM's words. */
const LABELS = new Map([
  ['abilities', 'score'],
  ['dc', 'DC'],
  ['defence', 'AC or Armour'],
  ['hp', 'hit points'],
  ['maxHp', 'hit points'],
  ['saves', 'save'],
  ['toHit', 'bonus to hit'],
  ['xp', 'XP'],
])

/** `abilities.STR` is "STR score", and `attacks.0.toHit` "bonus to hit". */
function labelOf(path: Issue['path']): string {
  const [last = 'it', parent = ''] = path.filter((key) => typeof key === 'string').reverse()
  if (/^[A-Z]/.test(last)) return `${last} ${LABELS.get(parent) ?? ''}`.trim()
  return LABELS.get(last) ?? last.replace(/[A-Z]/g, ' $&').toLowerCase()
}

function writeLimit(issue: Issue): string | undefined {
  const label = labelOf(issue.path)
  const isEndless = issue.code === 'invalid_type' && issue.message.endsWith('Infinity')
  if (isEndless || ('origin' in issue && issue.origin === 'int'))
    return `The number for ${label} is far too large.`
  if (issue.code === 'too_small' && issue.origin === 'number')
    return `The number for ${label} must be at least ${writeNumber(Number(issue.minimum))}.`
  if (issue.code !== 'too_big') return undefined

  const most = writeNumber(Number(issue.maximum))
  if (issue.origin === 'number') return `The number for ${label} can be at most ${most}.`
  return issue.origin === 'string'
    ? `The text for ${label} is limited to ${most} characters.`
    : `The list of ${label} is limited to ${most}.`
}

/** Messages that we wrote are whole sentences. Zod's limits are reworded, and its others name the field. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  const [issue] = result.error.issues
  const { message = '', path = [] } = issue ?? {}
  if (message.endsWith('.')) refuse(message)
  refuse((issue && writeLimit(issue)) ?? `${message} (${path.join('.') || 'the whole value'}).`)
}
