export const WAY_TYPES = {
  open: 'Open',
  door: 'Door',
  locked: 'Locked',
  secret: 'Secret',
  oneWay: 'One-way',
  stairs: 'Stairs',
}
export type WayType = keyof typeof WAY_TYPES

export const ROOM_ROLES = { plain: 'Plain', hub: 'Hub', challenge: 'Challenge' }
export type RoomRole = keyof typeof ROOM_ROLES

export const CONCEPT_TYPES = {
  monster: 'Monster',
  item: 'Item',
  hazard: 'Hazard',
  oddity: 'Oddity',
}

export const SHAPES = { hub: 'Off a hub', chain: 'In a chain', mix: 'A mix' }
export type Shape = keyof typeof SHAPES

export const DUNGEON_RANGES = {
  sections: { min: 1, max: 12 },
  between: { min: 0, max: 4 },
  partyLevel: { min: 1, max: 100 },
  level: { min: -100, max: 100 },
  position: { min: -1_000_000, max: 1_000_000 },
  turns: { min: 0, max: 10_000 },
  period: { min: 1, max: 10_000 },
  chanceInSix: { min: 0, max: 6 },
}

export const MOST_ROOMS = 2_000
