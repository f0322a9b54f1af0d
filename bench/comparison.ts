import { TIMES_THE_LONG, TIMES_THE_SAMPLE, type Goal } from './goals'
import { judgeRatio, writeMilliseconds, type Table } from './table'

export interface Comparison {
  name: string
  goal?: Goal
  /** On each campaign in turn, or on the first alone if the work needs none. */
  times: number[]
  /** On the second campaign, before its code and records have been loaded. */
  first?: number
}

function limitOf(goal: Goal | undefined, all: Comparison[]): number {
  if (!goal) return Infinity
  if ('milliseconds' in goal) return goal.milliseconds
  return goal.times * (all.find(({ name }) => name === goal.row)?.times[1] ?? Infinity)
}

function judgeTime(time: number, most: number): string {
  const written = writeMilliseconds(time)
  return time <= most ? written : `${written}: MISSED ${writeMilliseconds(most)}`
}

/** The longer campaigns beside the sample. A column that no row fills is left out. */
export function comparisonTable(comparisons: Comparison[], long = 'Long'): Table {
  const rows = comparisons.map(({ name, goal, first, times: [sample = NaN, time, tenfold] }) => [
    name,
    writeMilliseconds(sample),
    time ? judgeTime(time, limitOf(goal, comparisons)) : '',
    time ? judgeRatio(time / sample, TIMES_THE_SAMPLE) : '',
    first ? writeMilliseconds(first) : '',
    tenfold ? writeMilliseconds(tenfold) : '',
    tenfold && time ? judgeRatio(tenfold / time, TIMES_THE_LONG) : '',
  ])
  const headings = [
    '',
    'Sample',
    long,
    `${long} / sample`,
    `${long}, first time`,
    'Tenfold',
    'Tenfold / long',
  ]
  const isFilled = (_cell: string, column: number) => rows.some((row) => row[column])
  return [headings, ...rows].map((row) => row.filter(isFilled))
}
