import { refuse } from '../../rules/refusal'
import type { Character } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import type { Scene } from '../core/command'
import { mayBuyFrom } from './knowledge'
import { presentPeriodOf } from './periods'
import { namedMarket, type Market } from './queries'
import type { Period } from './records'

export function stockOrRefuse(campaign: CampaignView, market: Market): Period {
  return (
    presentPeriodOf(market) ??
    refuse(`${namedMarket(campaign, market).name} keeps no stock: it must be searched.`)
  )
}

export function warnUnlessMember(
  { campaign, warn }: Scene,
  buyer: Character,
  market: Market,
): void {
  if (!mayBuyFrom(buyer, market))
    warn(`${buyer.name} is not a member of ${namedMarket(campaign, market).name} in good standing.`)
}
