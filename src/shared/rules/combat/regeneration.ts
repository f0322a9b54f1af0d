import type { Monster } from './monster'
import { DAMAGE_TYPES } from './monster-terms'

export interface Regeneration {
  /** As each of its turns starts. 0 where the trait says more than the tracker can run. */
  points: number
  /** Damage of these types costs it its next regeneration. */
  stoppedBy: string[]
  /** As a troll does, it gets up from 0 hp unless it has been stopped. */
  outlastsZero: boolean
  text: string
}

/** Among a wound's notes. */
export const STOPS_REGENERATION = 'stops its regeneration'

const IN_FIFTH_EDITION = /regains (\d{1,4}) hit points at the start of/i
const IN_OLD_SCHOOL = /^(?:while it lives )?it (?:heals|regains) (\d{1,4}) hp (?:a|each|per) round/i

export function regenerationOf({ traits }: Monster): Regeneration | undefined {
  const text = traits.find(({ name }) => /^regenerat/i.test(name))?.text
  if (text === undefined) return undefined

  const [, points = 0] = IN_FIFTH_EDITION.exec(text) ?? IN_OLD_SCHOOL.exec(text) ?? []
  const [, harms = ''] = /\btakes ([^.]{1,80}) damage/.exec(text.toLowerCase()) ?? []
  return {
    text,
    points: Number(points),
    stoppedBy: DAMAGE_TYPES.filter((type) => harms.includes(type)),
    outlastsZero: Number(points) > 0 && /dies only if/i.test(text),
  }
}
