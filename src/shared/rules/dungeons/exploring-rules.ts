export type Task = 'search' | 'listen' | 'force'

/** How a base game explores. */
export interface ExploringRules {
  lanternTurns: number
  /** One turn in so many is for rest. 0 if the game asks for none. */
  restsEvery: number
  /** By the keys of the game's own skills. With null, it simply works. */
  skills: Record<Task, string | null>
  /** The names of Library monsters that are simple, in a list for each tier of play from the lowest. */
  basicMonsters: string[][]
  /** Standard coins in a challenge's hoard, for each point of 2d6. */
  hoard: number
}

/** While the house rules' skills are in use. */
export const HOUSE_SKILLS: Record<Task, string> = {
  search: 'skill.searching.',
  listen: 'skill.searching.',
  force: 'skill.athletics.',
}

const LEVELS_IN_A_TIER = 3

/** From 1. */
export function tierOf({ basicMonsters }: ExploringRules, partyLevel: number): number {
  return Math.min(basicMonsters.length, Math.ceil(partyLevel / LEVELS_IN_A_TIER))
}
