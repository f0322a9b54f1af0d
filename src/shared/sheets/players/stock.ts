import { calendarOf } from '../../campaign/calendar/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { readWare } from '../../campaign/goods/queries'
import { membersOf, placeOf, type Group } from '../../campaign/groups/queries'
import { asSeenBy, levelKnown, mayBuyFrom, secondHandOf } from '../../campaign/markets/knowledge'
import { comingTestDays, presentPeriodOf } from '../../campaign/markets/periods'
import { marketsOf, offerAt, type Market } from '../../campaign/markets/queries'
import { findsIn } from '../../campaign/markets/stock'
import { gameOf } from '../../campaign/settings/queries'
import { writeDayAndMonth } from '../../rules/calendar/writing'
import { writePrice } from '../../rules/games/coins'
import { SPELL_LEVELS } from '../../rules/magic/schools'
import { playersTextOf } from './text'

export interface KnownMaterials {
  /** The highest level that they looked for. Null if they have seen all that there is. */
  lookedUpTo: number | null
  /** The day on which this stock gives way to the next. */
  nextTest: string
  /** The price is that of one set of the highest level. */
  found: { school: string; maxLevel: number; sets: number; price: string }[]
}

export interface KnownMarket {
  name: string
  description: string
  /** Null if they have not looked since it restocked. */
  materials: KnownMaterials | null
  /** What is on its shelves, while they are there to see it. The price may be empty. */
  goods: { name: string; left: number; price: string }[]
}

function materialsOf(campaign: CampaignView, group: Group, market: Market): KnownMaterials | null {
  const period = presentPeriodOf(market)
  const known = levelKnown(group, market, period)
  if (!period || known === 0) return null

  const seen = asSeenBy(group, market, period)
  const found = findsIn(campaign, seen).map(({ school, test: { maxLevel, sets } }) => {
    const { price } = offerAt(campaign, market.marketKind, maxLevel)
    return { school: school.name, maxLevel, sets, price: writePrice(gameOf(campaign), price) }
  })
  const [nextDay] = comingTestDays(campaign, market, 1)
  return {
    lookedUpTo: SPELL_LEVELS.some((level) => level > known) ? known : null,
    nextTest: nextDay === undefined ? '' : writeDayAndMonth(calendarOf(campaign).day(nextDay)),
    found,
  }
}

function goodsOf(campaign: CampaignView, group: Group, market: Market): KnownMarket['goods'] {
  if (placeOf(campaign, group)?.id !== market.placeId) return []
  if (!membersOf(campaign, group).some((member) => mayBuyFrom(member, market))) return []
  const game = gameOf(campaign)
  const wares = campaign
    .belongingTo('shelf', market.id)
    .flatMap((shelf) => shelf.wares)
    .flatMap(({ text, left }) => {
      const { name, price } = readWare(game, playersTextOf(text))
      if (!name || left === 0) return []
      return { name, left, price }
    })
  return [...secondHandOf(campaign, market), ...wares].map(({ name, left, price }) => ({
    name,
    left,
    price: price === undefined ? '' : writePrice(game, price),
  }))
}

/** The present stock of the markets that a group has heard of, as far as it has seen it. */
export function knownStockOf(campaign: CampaignView, group: Group | undefined): KnownMarket[] {
  if (!group) return []
  return marketsOf(campaign)
    .filter(({ market }) => !market.secret)
    .map(({ market, name, description }) => ({
      name,
      description,
      materials: materialsOf(campaign, group, market),
      goods: goodsOf(campaign, group, market),
    }))
    .filter(({ materials, goods }) => materials || goods.length > 0)
}
