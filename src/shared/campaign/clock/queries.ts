import type { Day } from '../../rules/calendar/calendar'
import {
  addSeconds,
  momentOf,
  secondsBetween,
  writeTime,
  type DateAndTime,
  type Moment,
} from '../../rules/calendar/moment'
import { spanBetween } from '../../rules/calendar/parse-moment'
import { addSpan, spanOfSeconds, writeSpan, type Span } from '../../rules/calendar/span'
import { writeDayAndMonth, writeDayInFull } from '../../rules/calendar/writing'
import { calendarOf } from '../calendar/queries'
import type { CampaignView } from '../core/campaign'

/** A stretch of time that has passed, or would. */
export interface Passage {
  from: Moment
  /** It is brought forward if the clock stops short. */
  to: Moment
}

export function nowOf(campaign: CampaignView): Moment {
  const { anchor, elapsed } = campaign.get('clock')
  return addSeconds(calendarOf(campaign), anchor, elapsed)
}

/** When the clock reads, or read, so many seconds. */
export function momentAt(campaign: CampaignView, elapsed: number): Moment {
  return addSeconds(calendarOf(campaign), campaign.get('clock').anchor, elapsed)
}

export function todayOf(campaign: CampaignView): Day {
  return calendarOf(campaign).day(nowOf(campaign).day)
}

export function writeMoment(campaign: CampaignView, { day, second } = nowOf(campaign)): string {
  const calendar = calendarOf(campaign)
  return `${writeDayInFull(calendar, calendar.day(day))}, ${writeTime(calendar, second)}`
}

export function spanUntil(campaign: CampaignView, then: DateAndTime): Span {
  const calendar = calendarOf(campaign)
  return spanBetween(calendar, nowOf(campaign), momentOf(calendar, then))
}

/** How long a span is, starting now. */
export function secondsOf(campaign: CampaignView, span: Span): number {
  const calendar = calendarOf(campaign)
  return secondsBetween(calendar, nowOf(campaign), addSpan(calendar, nowOf(campaign), span))
}

export function spanOf(campaign: CampaignView, seconds: number): Span {
  return spanOfSeconds(calendarOf(campaign), seconds)
}

export function writeSeconds(campaign: CampaignView, seconds: number): string {
  return writeSpan(spanOf(campaign, seconds))
}

/** When the clock will read so many seconds: "14:20" if that is today, or else "17 Reaping, 14:20". */
export function writeClockReading(
  campaign: CampaignView,
  elapsed: number,
  withDay = false,
): string {
  const calendar = calendarOf(campaign)
  const { day, second } = momentAt(campaign, elapsed)
  const time = writeTime(calendar, second)
  return day === nowOf(campaign).day && !withDay
    ? time
    : `${writeDayAndMonth(calendar.day(day))}, ${time}`
}
