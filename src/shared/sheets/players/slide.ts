import { fightOf } from '../../campaign/combat/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { delveOf, latestDelveOf, type Delve } from '../../campaign/dungeons/delves'
import { imagesIn } from '../../rules/notes/marks'
import { refuse } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import { playersMapOf, type PlayersMap } from '../players-map'
import { Censored } from './censored'
import { playersDayOf, type PlayersDay } from './day'
import { playersOrderOf, type PlayersOrder } from './order'
import type { Showing } from './showing'
import { knownStockOf, type KnownMarket } from './stock'

/** A shown note is sent again whenever it is saved. */
const LONGEST_SHOWN = 50_000

/** All that the players' window is ever given. Each field is copied in by name. */
export type Slide =
  | { type: 'blank' }
  | { type: 'day'; day: PlayersDay }
  | { type: 'map'; map: PlayersMap; level: number }
  | { type: 'fight'; order: PlayersOrder }
  | { type: 'stock'; markets: KnownMarket[] }
  | { type: 'note'; name: string; text: string }
  | { type: 'portrait'; name: string; webp: string }
  | { type: 'image'; address: string }

export interface Projection {
  slide: Slide
  /** What it is, for the GM alone. */
  label: string
}

type MapShowing = Extract<Showing, { type: 'map' }>

function delveShown(
  campaign: CampaignView,
  { groupId = '', dungeonId }: MapShowing,
): Delve | undefined {
  if (dungeonId) return delveOf(campaign, groupId, dungeonId)
  return latestDelveOf(campaign, groupId)
}

function mapSlideOf(campaign: CampaignView, showing: MapShowing): Slide {
  const delve = delveShown(campaign, showing) ?? refuse('They have mapped nothing yet.')
  const map = playersMapOf(campaign, delve)
  const room =
    map.rooms.find(({ level }) => level === showing.level) ??
    map.rooms.find(({ id }) => id === map.markerId) ??
    map.rooms.at(-1)
  return { type: 'map', map, level: room?.level ?? 1 }
}

/** Ties the order to the present fight, so that an ambush being set up later does not appear. */
export function pinned(campaign: CampaignView, showing: Showing): Showing {
  return showing.type === 'fight' ? { type: 'fight', fightId: fightOf(campaign)?.id } : showing
}

/** It refuses if there is no such thing to show, or no longer. */
export function projectionOf(whole: CampaignView, showing: Showing): Projection {
  const campaign = new Censored(whole)
  switch (showing.type) {
    case 'day':
      return { label: 'Date and weather', slide: { type: 'day', day: playersDayOf(campaign) } }
    case 'map':
      return { label: 'Their map', slide: mapSlideOf(campaign, showing) }
    case 'fight': {
      const fight = campaign.find('fight', showing.fightId ?? '') ?? refuse('No fight is going on.')
      const order = playersOrderOf(campaign, fight)
      return { label: 'Initiative', slide: { type: 'fight', order } }
    }
    case 'stock': {
      const markets = knownStockOf(campaign, campaign.find('group', showing.groupId ?? ''))
      return { label: 'Known stock', slide: { type: 'stock', markets } }
    }
    case 'note': {
      const { id, name } = campaign.get('note', showing.noteId)
      const [written] = campaign.belongingTo('noteText', id)
      const text = shorten(written?.text ?? '', LONGEST_SHOWN)
      return { label: name, slide: { type: 'note', name, text } }
    }
    case 'portrait': {
      const { id, name } = campaign.get('character', showing.characterId)
      const { image } =
        campaign.belongingTo('portrait', id)[0] ?? refuse(`${name} has no portrait.`)
      return { label: name, slide: { type: 'portrait', name, webp: image } }
    }
    case 'mapImage': {
      const { name, image } = campaign.get('map', showing.mapId)
      return { label: name, slide: { type: 'image', address: image } }
    }
    case 'file':
      return { label: showing.name, slide: { type: 'image', address: showing.address } }
  }
}

/** The only images that the window may fetch while it shows a slide. */
export function imagesOn(slide: Slide): string[] {
  if (slide.type === 'note') return imagesIn(slide.text)
  return slide.type === 'image' ? [slide.address] : []
}
