import type { Part, Play } from './part'

const LARGE = 300
const ROOMS = 2_000

/** It is the first by name, which the Dungeons screen opens on. */
export function addLargeDungeon({ campaign, send }: Play, size: number): void {
  const dungeonId = send('generateDungeon', { name: 'A Great Deep', sections: 12 }).madeId ?? ''
  const rooms = () => campaign.belongingTo('room', dungeonId)
  const fromId = rooms().find(({ role }) => role === 'hub')?.id
  while (rooms().length < size) send('generateSection', { dungeonId, fromId, between: 2 })
  send('tidyMap', { dungeonId })
}

export const dungeons: Part = {
  begin(play) {
    const { campaign, send, scale } = play
    addLargeDungeon(play, LARGE)
    while (campaign.ofKind('room').length < ROOMS * scale)
      send('generateDungeon', { sections: 6, shape: 'mix' })
  },
}
