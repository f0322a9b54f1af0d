import type { Fields } from '@shared/campaign/core/merging'
import type { RecordOf } from '@shared/campaign/records'
import type { Send } from '@shared/campaign/run-command'
import { LAST } from '@shared/rules/calendar/repeats'

const HOUR = 3600
const FAIRDAY = 5
const NEW_MOON = 0

const EVENTS: Fields<RecordOf<'event'>>[] = [
  {
    name: 'Feast of Sheaves',
    date: { year: 1247, month: 9, day: 12 },
    lasts: '3 days',
    repeat: { by: 'year', every: 1 },
    secret: false,
    notes: 'The last sheaf is carried round Harrowgate and given to the bog. No bed is to be had.',
  },
  {
    name: 'Eel fair at Sedge End',
    date: { year: 1247, month: 1, day: 1 },
    repeat: { by: 'weekday', every: 1, nth: LAST, weekday: FAIRDAY },
    secret: false,
  },
  {
    name: 'Lights walk in the fen',
    date: { year: 1247, month: 1, day: 1 },
    second: 22 * HOUR,
    repeat: { by: 'moon', every: 1, moon: 0, phase: NEW_MOON },
    notes: 'Anyone on the causeway after dark is followed, at a polite distance.',
  },
  {
    name: 'The toll-farmer comes to collect',
    date: { year: 1247, month: 11, day: 20 },
    second: 10 * HOUR,
    notes: 'He has six guards, and a list of everything that the party has sold in town.',
  },
]

export function addEvents(send: Send): void {
  send('edit', { id: 'weather', fields: { climate: 'marsh' } })
  for (const fields of EVENTS) send('create', { kind: 'event', fields })
}
