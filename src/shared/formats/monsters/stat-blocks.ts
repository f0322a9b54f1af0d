import { readFoeLine, singularOf } from '../../rules/combat/foe-line'
import type { GameId } from '../../rules/games/games'
import { capitalise, shorten } from '../../rules/wording'
import type { Candidate } from '../gather'
import type { Reader, Skipped } from '../reader'
import { linesToSearch, tablesBeside } from './among-tables'
import { oneToALine } from './crowded-lines'
import { spotFifthEdition } from './fifth-edition-text'
import type { Found, Spot } from './found'
import { gatherMonsters } from './gather'
import { lettersIn, unhyphenated, type Line } from './lines'
import { paragraphs } from './loose'
import { spotOdd } from './odd'
import { spotOldSchool } from './old-school-text'

const DIVIDER = '@@'
const ROW_NUMBER = /^(?:\| ?)?\d+(?:-\d+)?(?:[.)] |(?::| ?\|) (?=\S)| (?=\d))/
const PROSE = /\. |\w \d+ \w|^(?:and|or|with|plus|\w+ by) |\b(?:is|are) (?:an?|the) /
const BEFORE_A_NAME = /^(?:an?|the|their|his|her|its|and|or|with|plus|by) /
const MOST_WORDS_IN_A_NAME = 7
/** A file with less than this share given to monsters is a note that happens to mention some. */
const LEAST_SHARE = 1 / 3

function spotsIn(lines: Line[], game: GameId): Spot[] {
  const spots: Spot[] = []
  for (let index = 0; index < lines.length; index += 1) {
    if (!lines[index]?.text) continue
    const spot =
      spotFifthEdition(lines, index, game) ??
      spotOldSchool(lines, index, game) ??
      spotOdd(lines, index, game)
    if (!spot) continue
    spots.push(spot)
    index = spot.end - 1
  }
  return spots
}

function isTitle({ text, depth, isBullet }: Line): boolean {
  if (depth > 0) return text !== '' && !/^(?:stats?|statistics|stat block):?$/i.test(text)
  const isShort = text.length <= 60 && text.split(' ').length <= MOST_WORDS_IN_A_NAME
  return isShort && !isBullet && /^[\p{Lu}\d]/u.test(text) && !/[.!?,;]$|\||: /.test(text)
}

/** Books print names in capitals. */
export function nameOf(title: string): string {
  const name = title.replace(/:$/, '')
  if (name !== name.toUpperCase()) return capitalise(name)
  return name.toLowerCase().replace(/(?<![\p{L}'’])\p{L}/gu, (letter) => letter.toUpperCase())
}

/** "3 goblins:", "Goblins (2d4)" or "In the cave are 3 goblins (". */
function readLead(lead: string): { name: string; number: string; isProse: boolean } {
  const words = lead
    .replace(ROW_NUMBER, '')
    .replace(/[-—:;,.([| ]{1,6}$/, '')
    .replace(/ \([x×]?(\d*d\d+|\d+)\)$/, (_, number: string) => `\n${number}`)
  const [phrase = '', numberAfter] = words.split('\n')
  const isProse = phrase.split(' ').length > MOST_WORDS_IN_A_NAME || PROSE.test(phrase)
  const [ending = phrase.split(' ').slice(-2).join(' ')] =
    /(?<=\. )[^.]{1,40}$|\b(?:\d*d\d+|\d+|an?|the|their|his|her|its)(?: (?!an? |the )\p{L}[\p{L}-]*){1,3}$/u.exec(
      phrase,
    ) ?? []
  const foes = readFoeLine((isProse ? ending : phrase).replace(BEFORE_A_NAME, ''))
  const number = numberAfter ?? foes.number
  // A bare number would be read as hit points.
  if (/^\d+$/.test(phrase)) return { name: '', number: phrase, isProse }
  return { name: nameOf(number === '1' ? foes.name : singularOf(foes.name)), number, isProse }
}

/** Where a monster's text stops, short of the next monster. */
function endOf(lines: Line[], spot: Spot, title: Line | undefined, limit: number): number {
  const isRow = ROW_NUMBER.test(spot.lead)
  const isOver = ({ text, depth }: Line) => {
    if (text === DIVIDER || (isRow && ROW_NUMBER.test(text))) return true
    if (spot.lead && !title) return text === '' || depth > 0
    return depth > 0 && depth <= (title?.depth || 6) && !spot.ownsHeading?.(text)
  }
  const length = lines.slice(spot.end, limit).findIndex(isOver)
  return length < 0 ? limit : spot.end + length
}

/** The stat blocks among some lines, and the stretches that belong to none. */
export function statBlocksIn(written: Line[], game: GameId, unnamed: string) {
  const lines = unhyphenated(written).flatMap(oneToALine)
  const spots = spotsIn(lines, game)
  const placed = spots.map((spot, index) => {
    const from = spots[index - 1]?.end ?? 0
    const lead = readLead(spot.lead)
    const titleAt = lead.name ? -1 : lines.slice(from, spot.start).findLastIndex(isTitle)
    const title = titleAt < 0 ? undefined : lines[from + titleAt]
    return { spot, lead, title, start: title ? from + titleAt : spot.start }
  })

  const strays: Line[][] = []
  let reached = 0
  const candidates = placed.map(({ spot, lead, title, start }, index): Candidate<Found> => {
    const end = endOf(lines, spot, title, placed[index + 1]?.start ?? lines.length)
    strays.push(lines.slice(reached, start))
    reached = end
    const name = lead.name || nameOf(title?.text ?? unnamed)
    return {
      where: name || `line ${lines[start]?.number}`,
      read() {
        const found = spot.read(
          name || 'Monster',
          lines.slice(start + 1, spot.start),
          lines.slice(spot.end, end),
        )
        if (!name) found.remarks.push('It has no name, so it is called “Monster”.')
        if (lead.isProse)
          found.draft.notes = paragraphs(spot.lead.replace(/[ (]+$/, ''), found.draft.notes)
        if (lead.number !== '1') found.draft.appearing ||= lead.number
        return found
      },
    }
  })
  strays.push(lines.slice(reached))
  return { candidates, strays, leads: placed.map(({ lead }) => lead) }
}

/** Headings alone lose nothing. */
export function strayText(stretches: Line[][], reason: string): Skipped[] {
  return stretches.flatMap((stretch) => {
    const written = stretch.filter(({ text }) => text && text !== DIVIDER)
    const [first] = written
    if (!first || written.every(({ depth }) => depth > 0)) return []
    const last = written.at(-1)?.number
    const where = last === first.number ? `line ${last}` : `lines ${first.number} to ${last}`
    return { where: `${where}, “${shorten(first.text)}”`, reason }
  })
}

export const statBlocks: Reader = {
  format: 'stat-blocks',
  label: 'stat blocks',
  read(source, context) {
    const { name, text, json } = source
    if (json !== undefined || !/HP|HD|Hit (?:Points|Dic?e)/i.test(text)) return undefined
    const lines = linesToSearch(text)
    const { candidates, strays } = statBlocksIn(lines, context.game, name)
    const share = 1 - lettersIn(strays.flat()) / lettersIn(lines)
    if (candidates.length === 0 || (name !== '' && share < LEAST_SHARE)) return undefined
    const monsters = gatherMonsters(candidates, context)
    const tables = tablesBeside(source, context)
    const lost = strays.map((stretch) => stretch.filter((line) => !tables.holds(line)))
    return {
      drafts: { ...monsters.drafts, ...tables.drafts },
      skipped: [
        ...monsters.skipped,
        ...tables.skipped,
        ...strayText(lost, 'It is not part of a stat block.'),
      ],
    }
  },
}
