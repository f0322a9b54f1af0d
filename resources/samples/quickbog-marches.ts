import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { sendTo, type Send } from '@shared/campaign/run-command'
import { placeNamed } from '@shared/campaign/world/queries'
import { diceFor } from '@shared/rules/dice/source'
import type { GameId } from '@shared/rules/games/games'
import { startCampaign } from '../content/start-campaign'
import { builtInEntries } from '../library/packs'
import { addCache } from './quickbog-cache'
import { addDungeon } from './quickbog-dungeon'
import { addEncounters } from './quickbog-encounters'
import { addEvents } from './quickbog-events'
import { flavourOf } from './quickbog-flavours'
import { addMap } from './quickbog-map'
import { addNotes } from './quickbog-notes'
import { addParty } from './quickbog-party'
import { addDoings, addFenFolk } from './quickbog-people'
import { beginLastSession, endLastSession } from './quickbog-sessions'
import { addStartHere } from './quickbog-start'
import { addTables } from './quickbog-tables'
import { addPlots } from './quickbog-world'

const NAME = 'The Quickbog Marches'

const SEDGE_END =
  'Thirty houses on stilts, which are lengthened every spring. Half of the village hums in its sleep, all on the same note.'
const THE_FEN =
  'Reeds, black water, and the tops of gravestones. A weathercock at knee height marks the chapel, and [[The Sunken Garden]] lies an hour beyond it.'

const ROUTES = [
  ['Harrowgate', 'Sedge End', '1 day', 'road'],
  ['Harrowgate', 'Vell', '3 days', 'road'],
  ['Sedge End', 'The Fen', '6 hours', 'swamp'],
] as const

/** Gives the ids of the town and of the guild's market. */
function addWorld(campaign: WorkingCopy, send: Send) {
  send('addMarket', { place: { name: 'Sedge End' }, marketKind: 'village' })
  send('addMarket', { place: { name: 'Harrowgate' }, marketKind: 'town' })
  send('addMarket', { place: { name: 'Vell' }, marketKind: 'city' })
  const guild = send('addMarket', {
    place: { name: 'Vell' },
    marketKind: 'guild',
    name: 'Lantern Guild',
  })
  send('addMarket', { place: { name: 'The Fen' }, marketKind: 'wilderness' })

  const idOf = (name: string): string => placeNamed(campaign, name)?.id ?? ''
  const { harrowgate, vell } = flavourOf(campaign)
  send('edit', { id: idOf('Harrowgate'), fields: { notes: harrowgate } })
  send('edit', { id: idOf('Vell'), fields: { notes: vell } })
  send('edit', { id: idOf('Sedge End'), fields: { notes: SEDGE_END } })
  send('edit', { id: idOf('The Fen'), fields: { notes: THE_FEN, sites: 'drowned graveyard' } })
  for (const [from, to, time, terrain] of ROUTES) {
    send('create', { kind: 'route', fields: { fromId: idOf(from), toId: idOf(to), time, terrain } })
  }
  return { townId: idOf('Harrowgate'), guildId: guild.madeId ?? '' }
}

/** Played through the same commands as any campaign, so it cannot fall out of step with them. */
export async function sampleCampaign(game: GameId, seed: number): Promise<WorkingCopy> {
  const date = { year: 1247, month: 8, day: 10 }
  const campaign = startCampaign({ name: NAME, game, calendar: 'marches', date }, seed)
  const send = sendTo(campaign, diceFor(seed, 'sample'))

  const { townId, guildId } = addWorld(campaign, send)
  // With dice of their own, so that a change to these people leaves the party's rolls alone.
  const sendAside = sendTo(campaign, diceFor(seed, 'sample', 'aside'))
  const fenFolk = addFenFolk(campaign, sendAside)
  const sessionId = beginLastSession(send)
  send('jot', { text: 'Left Sedge End by the old causeway, with one mule and too little rope.' })
  send('advanceClock', { span: '4w' })

  send('edit', { id: 'party', fields: { placeId: townId } })
  const entries = await builtInEntries(game)
  addParty({ campaign, send, entries, guildId })
  const monsters = entries.flatMap((entry) => (entry.type === 'monster' ? entry.facts : []))
  addEncounters(campaign, send, monsters)
  addDungeon(campaign, send, monsters)
  addEvents(send)
  addNotes(send)
  addMap(campaign, send)
  addPlots(campaign, send)
  send('roll', { text: '2d6+1 for the reeve’s reaction' })
  addTables(campaign, send, townId)
  send('jot', { text: 'Back in Harrowgate. The party means to rest here for nine days.' })
  endLastSession(campaign, send, sessionId)
  addDoings(campaign, sendAside, fenFolk)
  addCache(campaign, sendAside)
  addStartHere(campaign, sendAside)
  return campaign
}
