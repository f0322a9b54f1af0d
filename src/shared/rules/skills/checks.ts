import type { Figure } from '../characters/figures'

export interface Check {
  sides: number
  needs: number
  direction: 'more' | 'less'
  /** The arithmetic behind `needs`, if there is any. */
  how: string
}

/** As in the old attack matrices: if it stands six times, needed rolls of 20 to 25 are all 20, and 26 is 21. */
function withRepeating20(needs: number, times: number): number {
  return needs <= 20 ? needs : Math.max(20, needs - (times - 1))
}

/** A bonus is tried against the difficulty. The other kinds of skill carry their own odds. */
export function checkFor(
  { value, style }: Pick<Figure, 'value' | 'style'>,
  difficulty: number,
  times20Stands: number,
): Check {
  if (style === 'inSix') return { sides: 6, needs: value, direction: 'less', how: '' }
  if (style === 'percent') return { sides: 100, needs: value, direction: 'less', how: '' }
  if (style === 'under') return { sides: 20, needs: value, direction: 'less', how: '' }

  const plain = difficulty - value
  const needs = withRepeating20(plain, times20Stands)
  const sum = value < 0 ? `${difficulty} + ${-value}` : `${difficulty} − ${value}`
  return {
    sides: 20,
    needs,
    direction: 'more',
    how: needs === plain ? sum : `${sum}, repeating 20`,
  }
}

export function passes({ needs, direction }: Check, face: number): boolean {
  return direction === 'more' ? face >= needs : face <= needs
}

/** From 0 to 1. */
export function chanceToPass({ sides, needs, direction }: Check): number {
  const faces = direction === 'more' ? sides - needs + 1 : needs
  return Math.min(sides, Math.max(0, faces)) / sides
}

/** The chance that at least one of several independent tries comes off. */
export function chanceOfAny(chances: readonly number[]): number {
  return 1 - chances.reduce((allFail, chance) => allFail * (1 - chance), 1)
}

export function writeChance(chance: number): string {
  return `${Math.round(chance * 100)}%`
}

export function writeNeed({ needs, direction, how }: Check): string {
  return `needs ${needs} or ${direction}${how && ` (${how})`}`
}
