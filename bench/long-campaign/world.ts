import { MAP_ADDRESS } from '@resources/samples/images'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { nowOf } from '@shared/campaign/clock/queries'
import type { Part } from './part'

const FACTIONS = 20
const PINS = 50
const WEEKS_BETWEEN_QUESTS = 4

/** A session every week, and factions whose clocks are still ticking at the end. */
export const world: Part = {
  begin({ send, pick, scale }) {
    const fields = { name: 'The Known World', image: MAP_ADDRESS, width: 1200, height: 900 }
    const mapId = send('create', { kind: 'map', fields }).madeId
    for (let number = 1; number <= PINS; number++) {
      const pin = {
        mapId,
        x: (number * 137) % 1200,
        y: (number * 59) % 900,
        label: `Site ${number}`,
      }
      send('create', { kind: 'pin', fields: pin })
    }
    for (let number = 1; number <= FACTIONS * scale; number++) {
      const factionId = send('create', {
        kind: 'faction',
        fields: { name: `Order ${number}` },
      }).madeId
      const scheme = { factionId, name: `Plot ${number}`, segments: 100, chance: 2, halts: false }
      send('create', {
        kind: 'scheme',
        fields: { ...scheme, every: pick(['1 month', '3 months']) },
      })
    }
  },

  playWeek({ campaign, send }) {
    const weeks = campaign.ofKind('session').length
    send('startSession', { today: '2026-01-01' })
    if (weeks % WEEKS_BETWEEN_QUESTS > 0) return
    const { date } = calendarOf(campaign).day(nowOf(campaign).day + 60)
    for (const kind of ['quest', 'project'] as const) {
      const id =
        send('create', { kind, fields: { name: `The ${kind} of week ${weeks}` } }).madeId ?? ''
      send('setDueDate', { id, date })
    }
  },
}
