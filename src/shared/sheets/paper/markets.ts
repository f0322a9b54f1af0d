import { writeSeconds } from '../../campaign/clock/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { secondHandOf } from '../../campaign/markets/knowledge'
import type { NamedMarket } from '../../campaign/markets/queries'
import { keepsStock } from '../../rules/markets/terms'
import { joinDetails, shorten, writeList } from '../../rules/wording'
import { priceTableOf, stockTableOf } from '../markets'
import { headed, table, type Block, type Cell } from './blocks'

function pricesOf(campaign: CampaignView, markets: NamedMarket[]): Block[] {
  const prices = priceTableOf(campaign, markets)
  if (!prices) return []
  const columns = [
    'Level',
    ...prices.levels.map((level) => ({ heading: String(level), isFigure: true })),
  ]
  return table(
    columns,
    prices.rows.map(({ name, note, cells }): Cell[] => [
      { text: name, aside: note, isStressed: true },
      ...cells,
    ]),
  )
}

function goodsOf(campaign: CampaignView, { market, name }: NamedMarket): Block[] {
  const used = secondHandOf(campaign, market).map(({ name: text, left }) => ({ text, left }))
  const wares = [
    ...used,
    ...campaign.belongingTo('shelf', market.id).flatMap((shelf) => shelf.wares),
  ]
    .filter(({ left }) => left > 0)
    .map(({ text, left }) => (left > 1 ? `${left} × ${text}` : text))
  return wares.length > 0
    ? [{ type: 'entry', title: '', lines: [[`Goods in ${name}`, wares.join('; ')]] }]
    : []
}

/** A wilderness keeps no stock, so the table of stock does not say where one is. */
function writeWilds(markets: NamedMarket[]): string | undefined {
  const wilds = markets.filter(({ market }) => !keepsStock(market.marketKind))
  const names = writeList(wilds.map(({ name }) => name))
  return wilds.length > 0 ? `wilderness: ${shorten(names, 60)}` : undefined
}

export function marketsPart(
  campaign: CampaignView,
  markets: (NamedMarket & { seconds?: number })[],
): Block[] {
  const withTimes = markets.map(({ seconds, ...entry }) => ({
    ...entry,
    description: joinDetails(
      entry.description,
      seconds ? writeSeconds(campaign, seconds) : undefined,
    ),
  }))
  const stock = stockTableOf(campaign, withTimes)
  return [
    ...headed(
      'Ritual materials',
      stock ? [{ type: 'stock', table: stock }] : [],
      'highest level × sets; a set also serves lower levels',
    ),
    ...headed(
      'Price of one set',
      pricesOf(campaign, markets),
      joinDetails('with the time that it takes to look', writeWilds(markets)),
    ),
    ...markets.flatMap((entry) => goodsOf(campaign, entry)),
  ]
}
