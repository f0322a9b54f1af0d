import { CAMPAIGN_NAMES } from './campaigns'
import { TIMES_THE_LONG, TIMES_THE_SAMPLE, type Goal } from './goals'
import { judgeRatio, writeMilliseconds, type Table } from './table'

export interface Comparison {
  name: string
  goal?: Goal
  /** On each campaign in turn, or on the first alone if the work needs none. */
  times: number[]
}

function limitOf(goal: Goal | undefined, all: Comparison[]): number {
  if (!goal) return Infinity
  if ('milliseconds' in goal) return goal.milliseconds
  return goal.times * (all.find(({ name }) => name === goal.row)?.times[1] ?? Infinity)
}

export function judgeTime(time: number, most: number): string {
  const written = writeMilliseconds(time)
  return time <= most ? written : `${written}: MISSED ${writeMilliseconds(most)}`
}

/** The longer campaigns beside the sample. */
export function comparisonTable(comparisons: Comparison[]): Table {
  const rows = comparisons.map(({ name, goal, times: [sample = NaN, long, tenfold] }) => {
    const row = [name, writeMilliseconds(sample)]
    if (long === undefined) return row
    row.push(judgeTime(long, limitOf(goal, comparisons)), judgeRatio(long / sample, TIMES_THE_SAMPLE))
    if (tenfold === undefined) return row
    return [...row, writeMilliseconds(tenfold), judgeRatio(tenfold / long, TIMES_THE_LONG)]
  })
  const [sample, long, tenfold] = CAMPAIGN_NAMES
  const headings = ['', sample, long, `${long} / sample`, tenfold, `${tenfold} / long`]
  return [headings.slice(0, Math.max(...rows.map(({ length }) => length))), ...rows]
}
