import { writeCount } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import { testDaysOf } from '../markets/stock'
import type { Kind } from '../records'
import { scheduleOf } from './events'
import { calendarOf } from './queries'
import { runningWorkOf } from './running-work'
import { momentAt, nowOf } from '../clock/queries'
import { writeSession } from '../sessions/terms'

export interface AgendaItem {
  type: 'event' | 'work' | 'market' | 'session'
  /** Within the range asked for. For an event that began before it, the range's first day. */
  serial: number
  second?: number
  text: string
  about?: { kind: string; id: string }
  /** For what takes more than a day: all its days, which may reach beyond the range. */
  days?: { first: number; last: number }
  /** The players have not heard of this event. */
  isSecret?: boolean
}

type Source = (campaign: CampaignView, from: number, to: number) => AgendaItem[]

/** What a screen must have loaded to ask for happenings. */
export const AGENDA_KINDS: Kind[] = [
  'event',
  'place',
  'market',
  'group',
  'character',
  'search',
  'ritual',
  'rite',
  'working',
  'project',
  'quest',
  'faction',
  'scheme',
  'session',
]

const MARKETS_NAMED = 8

const events: Source = (campaign, from, to) => {
  const calendar = calendarOf(campaign)
  return campaign.ofKind('event').flatMap((event) => {
    const about = { kind: 'event', id: event.id }
    return scheduleOf(calendar, event)
      .timesBetween(from, to)
      .map((days) => ({
        type: 'event',
        serial: Math.max(from, days.first),
        second: days.first < from ? undefined : (event.second ?? undefined),
        text: event.name,
        about,
        days: days.last > days.first ? days : undefined,
        isSecret: event.secret,
      }))
  })
}

/** Each is listed on the day that it ends. */
function allWork(campaign: CampaignView): AgendaItem[] {
  const { elapsed } = campaign.get('clock')
  return runningWorkOf(campaign).map(({ name, ending, about, since = elapsed, endsAt }) => {
    const first = momentAt(campaign, since).day
    const { day, second } = momentAt(campaign, endsAt)
    const days = day > first ? { first, last: day } : undefined
    return { type: 'work', serial: day, second, text: `${name} ${ending}`, about, days }
  })
}

const work: Source = (campaign, from, to) =>
  allWork(campaign).filter(({ serial }) => serial >= from && serial <= to)

/** Work that is under way by a day and ends after it, and so is no happening of a range up to it. */
export function workGoingOnAfter(campaign: CampaignView, to: number): AgendaItem[] {
  return allWork(campaign).filter(({ serial, days }) => serial > to && days && days.first <= to)
}

const marketDays: Source = (campaign, from, to) =>
  [...testDaysOf(campaign, from, to)].flatMap(([serial, markets]): AgendaItem[] =>
    markets.length > MARKETS_NAMED
      ? [{ type: 'market', serial, text: `${writeCount(markets.length, 'market')} restock` }]
      : markets.map(({ market, name }) => ({
          type: 'market',
          serial,
          text: `${name} restocks`,
          about: { kind: 'market', id: market.id },
        })),
  )

/** Only the next chance of each, since the ones after depend on it. */
const ticks: Source = (campaign, from, to) =>
  campaign.ofKind('scheme').flatMap(({ name, nextAt, chance, factionId }): AgendaItem[] => {
    if (nextAt === null) return []
    const { day, second } = momentAt(campaign, nextAt)
    const faction = campaign.get('faction', factionId).name
    const text = `${faction}: “${name}” ${chance < 6 ? 'may tick' : 'ticks'}`
    const about = { kind: 'faction', id: factionId }
    return day < from || day > to ? [] : [{ type: 'work', serial: day, second, text, about }]
  })

const sessions: Source = (campaign, from, to) => {
  const calendar = calendarOf(campaign)
  // A year's slack, for a date that has moved. It spares laying out every month ever played.
  const earliestYear = calendar.addYears(calendar.day(from).date.year, -1)
  return campaign.ofKind('session').flatMap((session): AgendaItem[] => {
    if (!session.from) return []
    if (session.to && Math.max(session.from.year, session.to.year) < earliestYear) return []
    const first = calendar.nearestDay(session.from).serial
    const end = session.to ? calendar.nearestDay(session.to).serial : nowOf(campaign).day
    const last = Math.max(first, end)
    if (last < from || first > to) return []
    const days = last > first ? { first, last } : undefined
    const about = { kind: 'session', id: session.id }
    return [
      { type: 'session', serial: Math.max(from, first), text: writeSession(session), about, days },
    ]
  })
}

/** The order breaks ties. */
const SOURCES: Source[] = [sessions, work, ticks, events, marketDays]

/** All that falls on or between two days, in order of time. */
export function happeningsBetween(campaign: CampaignView, from: number, to: number): AgendaItem[] {
  return SOURCES.flatMap((source) => source(campaign, from, to)).sort(
    (a, b) => a.serial - b.serial || (a.second ?? 0) - (b.second ?? 0),
  )
}

/** An event is listed under each of its days, up to `to`, and a session under its first. */
export function happeningsByDay(items: AgendaItem[], to: number): Map<number, AgendaItem[]> {
  const byDay = new Map<number, AgendaItem[]>()
  for (const item of items) {
    const last =
      item.type === 'session' ? item.serial : Math.min(to, item.days?.last ?? item.serial)
    for (let serial = item.serial; serial <= last; serial++) {
      const listed = byDay.get(serial) ?? []
      listed.push(item)
      byDay.set(serial, listed)
    }
  }
  return byDay
}
