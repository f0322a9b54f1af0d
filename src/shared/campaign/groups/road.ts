import type { DiceSource } from '../../rules/dice/source'
import { joinDetails, shorten } from '../../rules/wording'
import { TERRAINS, terrainAfter } from '../../rules/world/terrain'
import { calendarOf } from '../calendar/queries'
import { writeClockReading } from '../clock/queries'
import type { Campaign, CampaignView } from '../core/campaign'
import { isOn } from '../settings/queries'
import { drawByName } from '../tables/queries'
import type { Group } from './queries'

type Away = NonNullable<Group['away']>

/** So that a journey of centuries costs no more than one of a year. */
export const MOST_DAYS_CHECKED = 400

/** In the middle of each day's travel, or of what is left of the last. Undefined once all are made. */
export function nextRoadCheckOf(campaign: CampaignView, { road, until }: Away): number | undefined {
  if (!road || road.daysChecked >= MOST_DAYS_CHECKED) return undefined
  const { secondsPerDay } = calendarOf(campaign)
  const morning = road.startedAt + road.daysChecked * secondsPerDay
  return morning < until
    ? morning + Math.floor(Math.min(secondsPerDay, until - morning) / 2)
    : undefined
}

/** Counts the checks up to a moment as made, and what they brought as dealt with. */
export function waiveRoadChecks(campaign: Campaign, group: Group, until: number): void {
  const { away } = group
  if (!away?.road) return
  const road = { ...away.road, encounter: null }
  while ((nextRoadCheckOf(campaign, { ...away, road }) ?? Infinity) <= until) road.daysChecked++
  campaign.put({ ...group, away: { ...away, road } })
}

/** One day's checks. Losing the way costs that day. It gives what happened, if anything did. */
export function checkRoad(campaign: Campaign, group: Group, away: Away, dice: DiceSource) {
  const { road } = away
  if (!road) return { news: [], hasMet: false }
  const { elapsed } = campaign.get('clock')
  const { secondsPerDay } = calendarOf(campaign)
  const length = road.legs.reduce((sum, { seconds }) => sum + seconds, 0)
  const terrain = terrainAfter(road.legs, length - (away.until - elapsed))
  const perils = campaign.get('travelRules').perils[terrain]

  const [lostFace = dice(6), encounterFace = dice(6)] = road.faces.slice(2 * road.daysChecked)
  const isLost = isOn(campaign, 'mapping') && lostFace <= perils.lost
  const hasMet = encounterFace <= perils.encounter
  const draw = hasMet ? drawByName(campaign, `Encounters: ${terrain}`, dice) : undefined
  const text = shorten(draw?.text ?? 'Something of your choosing', 1_000)
  campaign.put({
    ...group,
    away: {
      ...away,
      until: away.until + (isLost ? secondsPerDay : 0),
      road: {
        ...road,
        daysChecked: road.daysChecked + 1,
        encounter: hasMet ? { text, at: elapsed } : null,
      },
    },
  })

  const where = `${writeClockReading(campaign, elapsed, true)}, ${TERRAINS[terrain].toLowerCase()}`
  const needs = (face: number, chance: number): string => `d6 ${face}, needs ${chance} or less`
  const news = [
    isLost && joinDetails(`${where}: lost for a day`, needs(lostFace, perils.lost)),
    hasMet &&
      joinDetails(`${where}: ${text}`, needs(encounterFace, perils.encounter), draw?.detail),
  ]
  return { news: news.filter((line) => line !== false), hasMet }
}
