/** A limit on the long campaign: a time, or a multiple of another row of the same table. */
export type Goal = { milliseconds: number } | { times: number; row: string }

export const TIMES_THE_EMPTY_WINDOW = 1.25
export const TIMES_THE_SAMPLE = 1.5

export const TIMES_THE_LONG = 10

export const CLICK: Goal = { milliseconds: 50 }

/** The long campaign's first dungeon has 300 rooms. */
export const LARGE_MAP: Goal = { milliseconds: 300 }
export const FRAME_MS = 16

export const YEAR = { name: 'Jump a year', goal: { milliseconds: 100 } }
export const THOUSAND_YEARS = { name: 'Jump 1,000 years', goal: { times: 10, row: YEAR.name } }
