import { isDaylight } from '../../rules/calendar/daylight'
import { phaseOf } from '../../rules/calendar/moons'
import { calendarOf } from '../calendar/queries'
import type { Character } from '../characters/queries'
import { nowOf, todayOf } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import { groupOf, placeOf } from '../groups/queries'
import { holdersWith, itemsOf, type Item } from '../inventory/queries'
import type { RecordOf } from '../records'

export type Rite = RecordOf<'rite'>
export type Working = RecordOf<'working'>
type Need = Rite['needs'][number]

export interface Finding {
  /** Undefined if only the GM can say. */
  isMet?: boolean
  /** What Tallow saw. */
  note: string
  item?: Item
}

/** Whole words only, so that a pickle is no pick. With no words given, anything matches. */
function mentions(text: string, words: string): boolean {
  const spaced = (phrase: string): string =>
    ` ${
      phrase
        .toLowerCase()
        .match(/[\p{L}\d]+/gu)
        ?.join(' ') ?? ''
    } `
  const wanted = words
    .split(',')
    .map(spaced)
    .filter((word) => word.trim())
  return (
    wanted.length === 0 ||
    wanted.some((word) => [word, `${word.trimEnd()}s `].some((form) => spaced(text).includes(form)))
  )
}

function examine(campaign: CampaignView, rite: Rite, performer: Character, need: Need): Finding {
  const calendar = calendarOf(campaign)
  switch (need.check) {
    case 'tick':
      return { note: '' }
    case 'item': {
      for (const holder of holdersWith(campaign, performer)) {
        const item = itemsOf(campaign, holder).find(({ name }) =>
          mentions(name, need.words || need.text),
        )
        if (item) return { isMet: true, note: `${holder.name} has ${item.name}`, item }
      }
      return { isMet: false, note: 'no one carries it' }
    }
    case 'daylight':
    case 'night': {
      const isLight = isDaylight(calendar, nowOf(campaign))
      return {
        isMet: isLight === (need.check === 'daylight'),
        note: isLight ? 'the sun is up' : 'it is dark',
      }
    }
    case 'moon': {
      const phases = calendar.definition.moons.map((moon) => phaseOf(moon, todayOf(campaign)))
      const note = phases.map(({ moon, name }) => `${moon}: ${name.toLowerCase()}`).join(', ')
      return {
        isMet: phases.some(({ name }) => mentions(name, need.words)),
        note: note || 'this world has no moon',
      }
    }
    case 'site': {
      const place = placeOf(campaign, groupOf(campaign, performer))
      if (!place) return { isMet: false, note: 'the party is at no place' }
      if (place.dryFor.includes(rite.id)) return { isMet: false, note: `${place.name} is dry` }
      const isMet = mentions(`${place.name} ${place.sites}`, need.words)
      return { isMet, note: isMet ? `in ${place.name}` : `${place.name} has no such site` }
    }
  }
}

export function examineNeeds(
  campaign: CampaignView,
  rite: Rite,
  performer: Character,
): (Need & Finding)[] {
  return rite.needs.map((need) => ({ ...need, ...examine(campaign, rite, performer, need) }))
}

/** The dice for the next creatures that it brings. */
export function nextDiceOf(rite: Rite, working: Pick<Working, 'rolls'>): string {
  return working.rolls.length === 0 ? rite.summons : rite.thenSummons
}

/** A working's creatures have an id that follows from its own, so the clock need not make one. */
export function bandIdOf(working: Working): string {
  return `${working.id}-band`
}

/** "Orm’s Raise the Dead". */
export function writeWorking(campaign: CampaignView, { characterId, riteId }: Working): string {
  const performer = campaign.find('character', characterId)?.name ?? 'Someone'
  return `${performer}’s ${campaign.get('rite', riteId).name}`
}
