import type { Part, Play } from './part'

const NOTES = 10_000
const PARAGRAPHS = 5
const WORDS_IN_A_PARAGRAPH = 40
const FOLDERS = ['People', 'Places', 'Lore', 'Sessions', 'Factions']
const WORDS =
  `the a of and under beyond before salt gate reeve ferry lantern marsh bell tower debt oath
  pilgrim barrow smuggler winter abbey wolf bridge letter silver drowned hidden broken old hungry
  keeps owes fears seeks guards remembers sold buried promised crossed`.split(/\s+/)

export function paragraph({ pick }: Play, names: string[]): string {
  const words = Array.from({ length: WORDS_IN_A_PARAGRAPH - 5 }, () => pick(WORDS))
  return `${words.join(' ')} **${pick(WORDS)}** [[${pick(names)}]], ${pick(['2d6', '1d20+3'])}.`
}

/** All in the last week, since a campaign in memory is slower to play with them in it. */
export const notes: Part = {
  playWeek(play, progress) {
    if (progress < 1) return
    const names = Array.from({ length: NOTES * play.scale }, (_, index) => `Note ${index + 1}`)
    for (const name of names) {
      const paragraphs = Array.from({ length: PARAGRAPHS }, () => paragraph(play, names))
      const text = `## ${name}\n\n${paragraphs.join('\n\n')} #${play.pick(WORDS)}`
      play.send('addNote', { name, folder: play.pick(FOLDERS), text })
    }
  },
}
