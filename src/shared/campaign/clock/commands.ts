import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { addSeconds, momentOf, secondsBetween } from '../../rules/calendar/moment'
import { parseWait } from '../../rules/calendar/parse-moment'
import { writeSpan } from '../../rules/calendar/span'
import { writeDate } from '../../rules/calendar/writing'
import { calendarOf } from '../calendar/queries'
import { defineCommand } from '../core/command'
import { log } from '../log/writing'
import { nowOf, spanUntil, writeMoment } from './queries'

const when = z.object({ date: dateSchema, second: z.int().min(0) })

export const advanceClock = defineCommand(
  z.object({ span: z.string(), mayHalt: z.boolean().default(true) }),
  ({ campaign }, args) => {
    const span = parseWait(calendarOf(campaign), nowOf(campaign), args.span)
    return { step: `Advance ${writeSpan(span)}`, spends: span, mayHalt: args.mayHalt }
  },
)

export const advanceToDate = defineCommand(when, ({ campaign }, args) => {
  const spends = spanUntil(campaign, args)
  return { step: `Advance to ${writeDate(calendarOf(campaign), args.date)}`, spends, mayHalt: true }
})

/** Renames the present moment. No time passes, so nothing is triggered. */
export const setDate = defineCommand(when, ({ campaign }, args) => {
  const calendar = calendarOf(campaign)
  const moment = momentOf(calendar, args)
  const was = nowOf(campaign)
  if (secondsBetween(calendar, was, moment) !== 0) {
    campaign.update(campaign.get('clock'), (clock) => {
      clock.anchor = addSeconds(calendar, moment, -clock.elapsed)
    })
    log(campaign, { text: 'The date was set', detail: `It was ${writeMoment(campaign, was)}` })
  }
  return { step: `Set the date to ${writeDate(calendar, args.date)}` }
})
