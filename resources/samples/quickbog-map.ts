import type { CampaignView } from '@shared/campaign/core/campaign'
import type { Send } from '@shared/campaign/run-command'
import { placeNamed } from '@shared/campaign/world/queries'
import { MAP_ADDRESS } from './images'

const PLACES = [
  ['Harrowgate', 625, 375],
  ['Sedge End', 360, 475],
  ['The Fen', 210, 710],
  ['Vell', 1050, 290],
] as const

export function addMap(campaign: CampaignView, send: Send): void {
  const fields = { name: 'The Marches', image: MAP_ADDRESS, width: 1200, height: 900 }
  const mapId = send('create', { kind: 'map', fields }).madeId
  const addPin = (pin: object) => send('create', { kind: 'pin', fields: { mapId, ...pin } })
  for (const [name, x, y] of PLACES) addPin({ x, y, targetId: placeNamed(campaign, name)?.id })
  addPin({ x: 450, y: 810, targetId: campaign.ofKind('dungeon')[0]?.id })
  addPin({ x: 790, y: 150, label: 'Charcoal burners' })
}
