// A draft is whole, so that it can be a new record. An update takes only what its source gave.
import { z } from 'zod'

type Facts = Record<string, unknown>

/** Fields such as `hp`, or parts of them such as `saves.Death`. */
export const givenSchema = z.array(z.string().max(100)).max(200).optional()
/** Among the given: the draft's notes are lines such as "Rarity: rare", which join the GM's. */
export const ADDED_NOTES = 'addedNotes'
const LONGEST_NOTES = 20_000

/** For a draft that does not say what was given. `blank` has every default. */
export function filledIn(draft: Facts, blank: Facts): string[] {
  return Object.keys(draft).filter(
    (key) => JSON.stringify(draft[key]) !== JSON.stringify(blank[key]),
  )
}

const headingOf = (line: string): string => /^[^:]+: /.exec(line)?.[0] ?? line

/** A line takes the place of the first with its heading. */
export function withLines(notes: string, added: string, longest = LONGEST_NOTES): string {
  const lines = notes ? notes.split('\n') : []
  const known = new Set(lines)
  const places = new Map(lines.map((line, at) => [headingOf(line), at] as const).reverse())
  for (const line of added.split('\n').filter((each) => !known.has(each))) {
    lines[places.get(headingOf(line)) ?? lines.length] = line
    places.delete(headingOf(line))
  }
  return lines.join('\n').slice(0, longest)
}

export function updated<Earlier extends { notes: string }>(
  earlier: Earlier,
  draft: Facts & { notes: string },
  given: string[],
): Earlier {
  const changes: Facts = {}
  for (const [key, value] of Object.entries(draft)) {
    if (value === undefined || !(key in earlier)) continue
    if (given.includes(key)) changes[key] = value
    else if (given.some((path) => path.startsWith(`${key}.`))) {
      const parts = Object.entries(value ?? {}).filter(([part]) => given.includes(`${key}.${part}`))
      changes[key] = { ...earlier[key as keyof Earlier], ...Object.fromEntries(parts) }
    }
  }
  if (given.includes(ADDED_NOTES)) changes.notes ??= withLines(earlier.notes, draft.notes)
  return { ...earlier, ...changes }
}

/** Those fields, made optional, so that a draft says only what its source said. */
export function withoutDefaults<Shape extends z.ZodRawShape, Key extends keyof Shape>(
  shape: Shape,
  keys: readonly Key[],
) {
  const fields = keys.map((key) => {
    const field = shape[key] as z.ZodType
    return [key, z.optional(field instanceof z.ZodDefault ? field.unwrap() : field)]
  })
  return Object.fromEntries(fields) as {
    [K in Key]: z.ZodOptional<z.ZodType<z.output<Shape[K]>, z.input<Shape[K]>>>
  }
}

export function givenOnly<Fields extends object>(fields: Fields): Partial<Fields> {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined)
  return Object.fromEntries(given) as Partial<Fields>
}
