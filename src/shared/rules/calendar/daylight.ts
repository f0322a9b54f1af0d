import type { Calendar } from './calendar'
import { writeTime, type Moment } from './moment'

const EVEN = 0.5

/** The middle of each season from the year before to the year after. */
function midseasonsAround(calendar: Calendar, year: number) {
  const starts = [-1, 0, 1]
    .flatMap((away) =>
      calendar.definition.seasons.map(({ from, daylight }) => ({
        serial: calendar.nearestDay({ ...from, year: calendar.addYears(year, away) }).serial,
        daylight,
      })),
    )
    .sort((a, b) => a.serial - b.serial)
  return starts.flatMap(({ serial, daylight }, index) => {
    const next = starts[index + 1]
    return next ? { serial: (serial + next.serial) / 2, daylight } : []
  })
}

/** The share of a day for which the sun is up. It moves evenly from one midseason to the next. */
export function daylightOn(calendar: Calendar, serial: number): number {
  const middles = midseasonsAround(calendar, calendar.day(serial).date.year)
  const before = middles.findLast((middle) => middle.serial <= serial)
  const after = middles.find((middle) => middle.serial > serial)
  if (!before || !after) return (before ?? after)?.daylight ?? EVEN
  const progress = (serial - before.serial) / (after.serial - before.serial)
  return before.daylight + (after.daylight - before.daylight) * progress
}

/** In seconds since midnight, evenly around noon. */
export function sunOn(calendar: Calendar, serial: number): { rises: number; sets: number } {
  const rises = Math.round(((1 - daylightOn(calendar, serial)) / 2) * calendar.secondsPerDay)
  return { rises, sets: calendar.secondsPerDay - rises }
}

export function isDaylight(calendar: Calendar, { day, second }: Moment): boolean {
  const { rises, sets } = sunOn(calendar, day)
  return second >= rises && second < sets
}

export function writeSun(calendar: Calendar, serial: number): string {
  const { rises, sets } = sunOn(calendar, serial)
  if (rises >= sets) return 'The sun does not rise'
  if (rises === 0) return 'The sun does not set'
  return `Sunrise ${writeTime(calendar, rises)}, sunset ${writeTime(calendar, sets)}`
}
