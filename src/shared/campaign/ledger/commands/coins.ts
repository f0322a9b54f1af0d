import { z } from 'zod'
import { shortText, wholeNumber } from '../../../rules/fields'
import { writePrice } from '../../../rules/games/coins'
import {
  addCoins,
  coinsFor,
  countOf,
  isShort,
  valueOf,
  writeCoins,
} from '../../../rules/inventory/money'
import { refuse } from '../../../rules/refusal'
import { writeList, writeNumber } from '../../../rules/wording'
import { CHARACTER_RANGES } from '../../characters/terms'
import { defineCommand } from '../../core/command'
import { idSchema } from '../../core/kind'
import { purseName, purseWithId } from '../../inventory/queries'
import { purseSchema } from '../../inventory/records'
import { gameOf } from '../../settings/queries'
import { Books } from '../books'
import { sharesOf } from '../queries'

const forWhat = (purpose: string): string => purpose && ` for ${purpose}`

export const pay = defineCommand(
  z.object({ payerId: idSchema, amount: z.int().min(1, 'Type an amount.'), purpose: shortText }),
  (scene, { payerId, amount, purpose }) => {
    const payer = purseWithId(scene.campaign, payerId)
    const price = writePrice(gameOf(scene.campaign), amount)
    const books = new Books(scene)
    books.pay(payer, amount)
    books.close(`${payer.name} paid ${price}${forWhat(purpose)}`)
    return { step: `Pay ${price}` }
  },
)

/** Sets how many there are of some coins, by the GM's hand. */
export const setCoins = defineCommand(
  z.object({ purseId: idSchema, coins: purseSchema }),
  (scene, args) => {
    const purse = purseWithId(scene.campaign, args.purseId)
    const change = addCoins({ ...purse.coins, ...args.coins }, purse.coins, -1)
    if (Object.keys(change).length > 0) {
      const books = new Books(scene)
      books.receive(purse, change)
      books.post(`${purseName(purse)}: coins set by hand`)
    }
    return { step: `Set the coins of ${purse.name}` }
  },
)

export const giveCoins = defineCommand(
  z.object({ fromId: idSchema, toId: idSchema, coins: purseSchema }),
  (scene, args) => {
    const { campaign } = scene
    const game = gameOf(campaign)
    const [from, to] = [purseWithId(campaign, args.fromId), purseWithId(campaign, args.toId)]
    const coins = args.coins
    const value = valueOf(game, coins)
    if (from.id === to.id || value === 0)
      refuse('Choose some coins, and someone else to give them to.')
    if (value > valueOf(game, from.coins))
      refuse(`${purseName(from)} has only ${writeCoins(game, from.coins)}.`)

    // Those very coins if they are there, and otherwise their worth, with change made.
    const books = new Books(scene)
    const hasThose = !isShort(addCoins(from.coins, coins, -1))
    if (hasThose) books.receive(from, addCoins({}, coins, -1))
    else books.draw([from], value)
    books.receive(to, hasThose ? coins : coinsFor(game, value))
    books.close(`${writeCoins(game, coins)} went from ${purseName(from)} to ${purseName(to)}`)
    return { step: `Give ${writeCoins(game, coins)}` }
  },
)

export const shareOut = defineCommand(
  z.object({
    groupId: idSchema,
    coins: purseSchema,
    xp: wholeNumber(CHARACTER_RANGES.xp).default(0),
    purpose: shortText,
  }),
  (scene, { groupId, coins, xp, purpose }) => {
    const { campaign } = scene
    const group = campaign.get('group', groupId)
    const parts = [
      countOf(coins) > 0 && writeCoins(gameOf(campaign), coins),
      xp > 0 && `${writeNumber(xp)} XP`,
    ]
    const what =
      writeList(parts.filter((part) => part !== false)) ||
      refuse('Type some treasure or XP to share.')
    const { shares, left } = sharesOf(campaign, group, coins, xp)
    if (shares.length === 0) refuse(`No one in ${group.name} takes a share.`)

    const books = new Books(scene)
    for (const share of shares) {
      books.receive(share.character, share.coins)
      books.award(share.character, share.xp)
    }
    books.receive(group, left)
    books.close(`${group.name} shared ${what}${forWhat(purpose)}`)
    return { step: `Share out ${what}` }
  },
)
