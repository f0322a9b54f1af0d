// A page may name only files that the GM has picked, dropped or opened, so it can read no others.
import { refuse } from '@shared/rules/refusal'
import { preferences } from './preferences'

const chosen = new Set<string>()

export function noteChosen(paths: string[]): string[] {
  for (const path of paths) chosen.add(path)
  return paths
}

export function checkChosen(path: string): string {
  const isChosen = chosen.has(path) || preferences().recent.some((recent) => recent.path === path)
  return isChosen ? path : refuse('Tallow reads only files that you have picked or dropped on it.')
}
