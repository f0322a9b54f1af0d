import { secondsBetween, writeTime } from '../../rules/calendar/moment'
import { addSpan, writeSpan, type Span } from '../../rules/calendar/span'
import { writeDayRange } from '../../rules/calendar/writing'
import { diceFor } from '../../rules/dice/source'
import { calendarOf } from '../calendar/queries'
import type { Campaign } from '../core/campaign'
import type { Done } from '../core/command'
import type { Due, Subject, Watch } from '../core/subject'
import type { Remark } from '../log/records'
import { log } from '../log/writing'
import { nowOf, writeSeconds, type Passage } from './queries'

type Manner = Pick<Done, 'isQuiet' | 'mayHalt' | 'isOver' | 'countedIds'>

function moveClock(campaign: Campaign, watches: Watch[], to: number): void {
  const clock = campaign.get('clock')
  if (to <= clock.elapsed) return
  campaign.put({ ...clock, elapsed: to })
  for (const watch of watches) watch.keepUp?.(clock.elapsed, to)
}

/** The earliest, and then in the order of subjects and of ids. */
function firstDue(watches: Watch[]): { due: Due; rank: number } | undefined {
  let first: { due: Due; rank: number } | undefined
  watches.forEach((watch, rank) => {
    for (const due of watch.dues?.() ?? []) {
      const winsTie = first?.due.at === due.at && first.rank === rank && due.id < first.due.id
      if (!first || due.at < first.due.at || winsTie) first = { due, rank }
    }
  })
  return first
}

/** Lets things happen one at a time. */
function runUntil(
  campaign: Campaign,
  goal: number,
  passage: Passage,
  subjects: readonly Subject[],
  { mayHalt = false, isOver, countedIds = [] }: Manner,
): Remark[] {
  let end = goal
  const { seed } = campaign.get('settings')
  const watches = subjects.flatMap(
    (subject) => subject.watch?.(campaign, { passage, mayHalt, countedIds }) ?? [],
  )
  const summaries = new Map<string, Remark>()

  for (;;) {
    const next = firstDue(watches)
    if (!next || next.due.at > end) break

    const { at, id, happen } = next.due
    const subject = subjects[next.rank]?.name ?? ''
    // Moving the clock may change records, so what is due is asked for again afterwards.
    if (at > campaign.get('clock').elapsed) {
      moveClock(campaign, watches, at)
      continue
    }
    const happening = happen(diceFor(seed, subject, id, at))
    if (!happening) continue
    const { halts, ...summary } = happening
    summaries.set(`${subject} ${id}`, summary)
    // All else that is due at this moment still happens.
    if ((halts && mayHalt) || isOver?.(campaign)) end = campaign.get('clock').elapsed
  }
  moveClock(campaign, watches, end)
  const passed = { from: passage.from, to: nowOf(campaign) }
  return [...summaries.values(), ...watches.flatMap((watch) => watch.finish?.(passed) ?? [])]
}

/** The one place where time passes. It logs one digest, however long the span. */
export function passTime(
  campaign: Campaign,
  span: Span,
  subjects: readonly Subject[],
  manner: Manner = {},
): void {
  const calendar = calendarOf(campaign)
  const from = nowOf(campaign)
  const passage = { from, to: addSpan(calendar, from, span) }
  const seconds = secondsBetween(calendar, from, passage.to)
  if (seconds === 0) return

  const start = campaign.get('clock').elapsed
  const summaries = runUntil(campaign, start + seconds, passage, subjects, manner)
  if (manner.isQuiet && summaries.length === 0) return

  const to = nowOf(campaign)
  const passed = campaign.get('clock').elapsed - start
  const wasHalted = passed < seconds && !manner.isOver?.(campaign)
  const length = passed < seconds ? writeSeconds(campaign, passed) : writeSpan(span)
  const text = `${length} passed${wasHalted ? ', and the clock stopped' : ''}`
  const detail =
    from.day === to.day
      ? `${writeTime(calendar, from.second)} to ${writeTime(calendar, to.second)}`
      : writeDayRange(calendar, calendar.day(from.day), calendar.day(to.day))
  log(campaign, { type: 'digest', text, detail, summaries })
}
