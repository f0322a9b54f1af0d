export const PAPER_SIZES = ['A4', 'Letter'] as const
export type PaperSize = (typeof PAPER_SIZES)[number]

/** In their usual order. */
export const PACKET_PARTS = {
  recap: 'Recap',
  prep: 'Prep notes',
  party: 'The party',
  coming: 'Running and coming',
  needs: 'Other needs',
  log: 'The end of the log',
  dungeon: 'Dungeon map and key',
  monsters: 'Stat blocks',
  rituals: 'Rituals',
  rites: 'Rites',
  reminders: 'Reminders',
  markets: 'Markets',
  tracker: 'Turn tracker',
  morning: 'The morning after',
}
export type PacketPart = keyof typeof PACKET_PARTS

export const HANDOUT_PARTS = {
  recap: 'Recap',
  map: 'Their map',
  stock: 'The stock they know of',
  baggage: 'Their baggage',
  rites: 'The rites they know',
  characters: 'Character sheets',
}
export type HandoutPart = keyof typeof HANDOUT_PARTS

export interface Arrangement<Part extends string> {
  order: Part[]
  leftOut: Part[]
}

/** Every part once. One that the order does not name goes at the end. */
export function inOrder<Part extends string>(
  all: Record<Part, string>,
  { order }: Arrangement<Part>,
): Part[] {
  return [...new Set([...order, ...(Object.keys(all) as Part[])])]
}
