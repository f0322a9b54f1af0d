import { z } from 'zod'
import { wholeNumber } from '../../../rules/fields'
import { writePrice } from '../../../rules/games/coins'
import { gearSchema } from '../../../rules/inventory/gear'
import { GEAR_RANGES } from '../../../rules/inventory/gear-types'
import { coinsFor } from '../../../rules/inventory/money'
import { refuse } from '../../../rules/refusal'
import { defineCommand } from '../../core/command'
import { idSchema } from '../../core/kind'
import { groupOf, placeOf } from '../../groups/queries'
import { Books } from '../../ledger/books'
import { presentPeriodOf } from '../../markets/periods'
import { marketsOf } from '../../markets/queries'
import { gameOf } from '../../settings/queries'
import { buyingPriceOf, sellingPriceOf } from '../prices'
import { holderWithId, writeStack } from '../queries'
import { agreedPriceSchema as price } from '../records'
import { newItem } from '../stacks'

const quantity = wholeNumber(GEAR_RANGES.quantity)

export const buyGear = defineCommand(
  z.object({ buyerId: idSchema, gear: gearSchema, quantity, price }),
  (scene, args) => {
    const buyer = holderWithId(scene.campaign, args.buyerId)
    const cost = args.price ?? buyingPriceOf(args.gear, args.quantity)
    const item = newItem(scene, buyer.id, { ...args.gear, quantity: args.quantity })
    const what = writeStack(item.name, item.quantity)

    const books = new Books(scene)
    books.pay(buyer, cost)
    books.gain(item)
    books.close(
      `${buyer.name} bought ${what} for ${writePrice(gameOf(scene.campaign), cost, 'nothing')}`,
    )
    return { step: `Buy ${what}`, madeId: item.id }
  },
)

export const sellItem = defineCommand(
  z.object({ itemId: idSchema, quantity, price, marketId: idSchema.optional() }),
  (scene, args) => {
    const { campaign } = scene
    const game = gameOf(campaign)
    const item = campaign.get('item', args.itemId)
    const seller = holderWithId(campaign, item.holderId)
    if (args.quantity > item.quantity)
      refuse(`${seller.name} has only ${writeStack(item.name, item.quantity)}.`)
    const takings = args.price ?? sellingPriceOf(campaign, item, args.quantity)
    const what = writeStack(item.name, args.quantity)

    const books = new Books(scene)
    books.lose(item, args.quantity)
    books.receive(seller, coinsFor(game, takings))
    const here = placeOf(campaign, groupOf(campaign, seller))?.id
    const buyer = marketsOf(campaign).find(
      ({ market }) =>
        (args.marketId ? market.id === args.marketId : market.placeId === here) &&
        presentPeriodOf(market),
    )?.market
    const period = buyer && presentPeriodOf(buyer)
    if (item.set && period) {
      books.changeStock({
        marketId: buyer.id,
        from: period.from,
        ...item.set,
        secondHand: true,
        change: args.quantity,
      })
    }
    books.close(`${seller.name} sold ${what} for ${writePrice(game, takings, 'nothing')}`)
    return { step: `Sell ${what}` }
  },
)
