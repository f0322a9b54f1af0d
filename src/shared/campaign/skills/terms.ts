export const DIFFICULTIES = ['regular', 'challenging', 'hard', 'impossible'] as const
export type Difficulty = (typeof DIFFICULTIES)[number]

export const SKILL_NUMBER = { min: 0, max: 100 }
export const TIMES_20_STANDS = { min: 1, max: 100 }
