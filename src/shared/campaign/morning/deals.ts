import { gearSchema } from '../../rules/inventory/gear'
import { keyOf, thingsCalled } from '../../rules/inventory/names'
import { refuse } from '../../rules/refusal'
import type { CampaignView } from '../core/campaign'
import type { Scene } from '../core/command'
import { buyWare } from '../goods/commands'
import { readWare } from '../goods/queries'
import { buyGear, sellItem } from '../inventory/commands/trade'
import { writeStack } from '../inventory/queries'
import { buyMaterials } from '../markets/commands/shopping'
import { gameOf } from '../settings/queries'
import { takeInOrder, stacksCalled } from './carried'
import type { Deal, Visit } from './night'
import { REPEATS } from './terms'

type DealOf<Type> = Extract<Deal, { type: Type }>

/** Splits the price of a lot among its parts, so that they add up to it exactly. */
function pricesOf(price: number | undefined, parts: number[]): (number | undefined)[] {
  const whole = parts.reduce((sum, part) => sum + part, 0)
  let counted = 0
  return parts.map((part) => {
    if (price === undefined) return undefined
    const before = Math.floor((price * counted) / whole)
    counted += part
    return Math.floor((price * counted) / whole) - before
  })
}

const singly = (count: number): number[] => Array.from({ length: count }, () => 1)

function buySets(scene: Scene, deal: DealOf<'set'>, marketId: string | undefined): void {
  if (!marketId) refuse('Choose the market in which the materials were bought.')
  const { holderId: buyerId, schoolId, level } = deal
  for (const price of pricesOf(deal.price, singly(deal.quantity)))
    buyMaterials.handle(scene, { buyerId, marketId, schoolId, level, price })
}

/** A plain "sword" is the Library's, and not the enchanted one on the shelf. */
function wareFor(campaign: CampaignView, marketId: string, { name, gear }: DealOf<'goods'>) {
  const wares = campaign
    .belongingTo('shelf', marketId)
    .flatMap(({ id, wares }) =>
      wares.map(({ text }) => ({ shelfId: id, text, ...readWare(gameOf(campaign), text) })),
    )
  if (gear) return wares.find((ware) => [name, gear.name].map(keyOf).includes(keyOf(ware.name)))
  const matches = thingsCalled(wares, name)
  const names = [...new Set(matches.map((ware) => ware.name))]
  return names.length > 1 ? refuse(`“${name}” could be ${names.join(' or ')}.`) : matches[0]
}

function buyGoods(scene: Scene, deal: DealOf<'goods'>, marketId: string | undefined): void {
  const { holderId: buyerId, name, gear, quantity } = deal
  const ware = marketId && wareFor(scene.campaign, marketId, deal)
  const bundles = quantity / (gear?.bundle ?? 1)
  if (ware && Number.isInteger(bundles) && bundles <= REPEATS.max) {
    for (const price of pricesOf(deal.price, singly(bundles)))
      buyWare.handle(scene, { shelfId: ware.shelfId, text: ware.text, buyerId, gear, price })
    return
  }
  if (!gear && deal.price === undefined) {
    const coin = gameOf(scene.campaign).standardCoin.symbol
    refuse(
      `“${name}” is not in the Library, or on a shelf that day. Add its price, as in “for 5 ${coin}”.`,
    )
  }
  buyGear.handle(scene, {
    buyerId,
    gear: gear ?? gearSchema.parse({ name }),
    quantity,
    price: deal.price,
  })
}

function sell(scene: Scene, groupId: string, deal: DealOf<'sale'>, marketId?: string): void {
  const { parts, short } = takeInOrder(stacksCalled(scene.campaign, groupId, deal), deal.quantity)
  if (short > 0)
    refuse(
      `The party cannot sell ${writeStack(deal.name, deal.quantity)}: it has ${deal.quantity - short || 'none'} by then.`,
    )
  const prices = pricesOf(
    deal.price,
    parts.map(({ taken }) => taken),
  )
  parts.forEach(({ item, taken }, index) =>
    sellItem.handle(scene, { itemId: item.id, quantity: taken, price: prices[index], marketId }),
  )
}

/** The group stands in the market for as long as it deals. Looking took some of the time that passed. */
export function makeDeals(scene: Scene, groupId: string, { marketId, deals }: Visit): void {
  const { campaign } = scene
  const group = campaign.get('group', groupId)
  if (marketId)
    campaign.put({ ...group, placeId: campaign.get('market', marketId).placeId, away: null })

  // Sales first, since they may pay for the rest.
  for (const deal of deals) if (deal.type === 'sale') sell(scene, groupId, deal, marketId)
  for (const deal of deals) {
    if (deal.type === 'set') buySets(scene, deal, marketId)
    if (deal.type === 'goods') buyGoods(scene, deal, marketId)
  }
  campaign.put({ ...campaign.get('group', groupId), placeId: group.placeId, away: group.away })
}
