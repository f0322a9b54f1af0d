export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b)
  const middle = (sorted.length - 1) / 2
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2
}

export function timeOf(work: () => void): number {
  const start = performance.now()
  work()
  return performance.now() - start
}

/** Each subject's results. They take turns, so that a busy moment slows them all alike. */
export async function inTurns<Subject, Result>(
  subjects: Subject[],
  runs: number,
  measure: (subject: Subject) => Result | Promise<Result>,
): Promise<Result[][]> {
  const tallies = subjects.map((subject) => ({ subject, results: [] as Result[] }))
  for (let run = 0; run < runs; run++) {
    for (const { subject, results } of tallies) results.push(await measure(subject))
  }
  return tallies.map(({ results }) => results)
}

/** Work that takes longer is measured only once after its first time. */
const LONGEST_REPEATED_MS = 3_000
/** And in work that takes longer than this, warming up makes no difference. */
const LONGEST_WARMED_MS = 10_000

/** Each subject's first time, and its median after that. */
export async function timesOf<Subject>(
  subjects: Subject[],
  runs: number,
  measure: (subject: Subject) => number | Promise<number>,
): Promise<{ first: number; usual: number }[]> {
  const firsts = (await inTurns(subjects, 1, measure)).flat()
  const slow = new Map<Subject, number>()
  for (const [index, subject] of subjects.entries()) {
    const first = firsts[index] ?? NaN
    if (first > LONGEST_WARMED_MS) slow.set(subject, first)
  }
  const later = await inTurns(subjects, runs, async (subject) => {
    const time = slow.get(subject) ?? (await measure(subject))
    if (time > LONGEST_REPEATED_MS) slow.set(subject, time)
    return time
  })
  return firsts.map((first, index) => ({ first, usual: median(later[index] ?? []) }))
}

export async function mediansOf<Subject>(
  subjects: Subject[],
  runs: number,
  measure: (subject: Subject) => number | Promise<number>,
): Promise<number[]> {
  return (await timesOf(subjects, runs, measure)).map(({ usual }) => usual)
}
