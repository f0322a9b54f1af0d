/** Where someone stands in the present round. One who is late joined above the present turn. */
export const STAGES = ['ready', 'begun', 'delaying', 'late', 'done'] as const

export const SIDE_NAMES = { party: 'The party', foes: 'The foes' }

/** The conditions that the tracker itself gives. */
export const CONCENTRATING = 'concentrating'
export const DRAINED = 'being drained'
export const FLED = 'fled'
export const SURPRISED = 'surprised'

/** A foe with one of these is kept off the players' screen. */
export const UNSEEN = ['hidden', 'invisible']

export const COMBAT_RANGES = {
  initiative: { min: -100, max: 100 },
  roundSeconds: { min: 1, max: 3_600 },
  chanceInSix: { min: 0, max: 6 },
  modifier: { min: -20, max: 20 },
}
