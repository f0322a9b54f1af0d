import { asName } from '../rules/limits'
import { shorten } from '../rules/wording'

/** A name, and then ways of telling it from its namesakes, by hints and at last by number. */
export function* namesFor(
  name: string,
  hints: string[],
  firstNumber = 2,
): Generator<string, never> {
  yield asName(name)
  const stem = shorten(name, 120)
  for (const hint of hints) if (hint) yield `${stem} (${shorten(hint, 70)})`
  for (let number = firstNumber; ; number++) yield `${stem} (${number})`
}

/** Hands out names that no two things share. */
export class Names {
  private readonly taken = new Set<string>()
  /** So that a thousand namesakes do not each count from two. */
  private readonly counts = new Map<string, number>()

  constructor(private readonly keyOf: (name: string) => string) {}

  /** Says whether it was free. */
  claim(name: string): boolean {
    const key = this.keyOf(name)
    return !this.taken.has(key) && Boolean(this.taken.add(key))
  }

  claimLike(name: string, hints: string[]): string {
    const key = this.keyOf(name)
    const count = (this.counts.get(key) ?? 0) + 1
    this.counts.set(key, count)
    return namesFor(name, hints, Math.max(2, count)).find((each) => this.claim(each)) ?? name
  }
}

/** Gives a way to number namesakes: "Light", then "Light (2)". Each `group` has names of its own. */
export function namesApart(): (name: string, group?: string) => string {
  const groups = new Map<string, Names>()
  return (name, group = '') => {
    const names = groups.get(group) ?? new Names((text) => text.toLowerCase())
    groups.set(group, names)
    return names.claimLike(name, [])
  }
}
