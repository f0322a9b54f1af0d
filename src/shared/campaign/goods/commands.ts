import { z } from 'zod'
import { writePrice } from '../../rules/games/coins'
import { gearSchema } from '../../rules/inventory/gear'
import { GEAR_RANGES } from '../../rules/inventory/gear-types'
import { asName } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { defineCommand } from '../core/command'
import { idSchema } from '../core/kind'
import { warnUnlessAt } from '../groups/warnings'
import { agreedPriceSchema } from '../inventory/records'
import { newItem } from '../inventory/stacks'
import { Books } from '../ledger/books'
import { warnUnlessMember } from '../markets/checks'
import { namedMarket } from '../markets/queries'
import { gameOf } from '../settings/queries'
import { readWare } from './queries'

export const buyWare = defineCommand(
  z.object({
    shelfId: idSchema,
    text: z.string(),
    buyerId: idSchema,
    /** What the Library knows of such a thing, such as its weight. */
    gear: gearSchema.optional(),
    price: agreedPriceSchema,
  }),
  (scene, { shelfId, text, buyerId, gear, price: agreed }) => {
    const { campaign } = scene
    const game = gameOf(campaign)
    const shelf = campaign.get('shelf', shelfId)
    const buyer = campaign.get('character', buyerId)
    const market = campaign.get('market', shelf.marketId)
    const marketName = namedMarket(campaign, market).name
    const ware = readWare(game, text)
    const name = asName(ware.name)
    const line = shelf.wares.find((each) => each.text === text)
    if (!line) refuse(`${name} is no longer on that shelf.`)
    const price = agreed ?? ware.price ?? refuse(`${name} has no price.`)
    if (price > GEAR_RANGES.cost.max) refuse(`The price of ${name} is too large.`)

    warnUnlessAt(scene, buyer, market.placeId)
    warnUnlessMember(scene, buyer, market)
    if (line.left === 0) scene.warn(`${marketName} has sold out of ${name}.`)

    const item = newItem(scene, buyer.id, {
      name,
      ...gear,
      cost: price,
      quantity: gear?.bundle ?? 1,
    })
    const books = new Books(scene)
    books.pay(buyer, price)
    books.gain(item)
    books.moveWare({ shelfId, period: shelf.period, text, change: -1 })
    books.close(
      `${buyer.name} bought ${name} in ${marketName} for ${writePrice(game, price, 'nothing')}`,
    )
    return { step: `Buy ${name}`, madeId: item.id }
  },
)
