import { writeSpan } from '../../rules/calendar/span'
import { writeWeight } from '../../rules/games/amounts'
import { writePrice } from '../../rules/games/coins'
import { SPELL_LEVELS } from '../../rules/magic/schools'
import { chanceOf } from '../../rules/markets/availability'
import { offerOf, type Offer } from '../../rules/markets/offer'
import { MARKET_KINDS, type MarketKind, type Terms } from '../../rules/markets/terms'
import { compareNames } from '../../rules/wording'
import type { CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'
import { gameOf, isOn } from '../settings/queries'
import { describeMarket, marketName } from './naming'

export type Market = RecordOf<'market'>

export interface NamedMarket {
  market: Market
  name: string
  placeName: string
  description: string
}

export function namedMarket(campaign: CampaignView, market: Market): NamedMarket {
  const placeName = campaign.find('place', market.placeId)?.name ?? 'an unknown place'
  const description = describeMarket(market, placeName)
  return { market, name: marketName(market, placeName), placeName, description }
}

/** By place, then in the order of the table. None while the module is off. */
export function marketsOf(campaign: CampaignView): NamedMarket[] {
  if (!isOn(campaign, 'markets')) return []
  const rank = ({ market }: NamedMarket): number => MARKET_KINDS.indexOf(market.marketKind)
  return campaign
    .ofKind('market')
    .map((market) => namedMarket(campaign, market))
    .sort(
      (a, b) =>
        compareNames(a.placeName, b.placeName) || rank(a) - rank(b) || compareNames(a.name, b.name),
    )
}

export function termsOf(campaign: CampaignView, kind: MarketKind): Terms {
  return campaign.get('marketRules').terms[kind]
}

export function offerAt(campaign: CampaignView, kind: MarketKind, level: number): Offer {
  return offerOf(
    level,
    termsOf(campaign, kind),
    campaign.get('marketRules').setCost,
    gameOf(campaign),
  )
}

/** A kind of market's chance, price, weight and looking time at each level, as they are written. */
export function priceListOf(campaign: CampaignView, kind: MarketKind) {
  const game = gameOf(campaign)
  const terms = termsOf(campaign, kind)
  return SPELL_LEVELS.map((level) => {
    const offer = offerAt(campaign, kind, level)
    return {
      level,
      chance: chanceOf(level, terms),
      price: writePrice(game, offer.price),
      weight: writeWeight(game, offer.weight * game.coinWeight),
      timeToLook: writeSpan(offer.timeToLook),
    }
  })
}
