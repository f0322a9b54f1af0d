import { z } from 'zod'
import { writePrice } from '../../../rules/games/coins'
import { addCoins, coinsFor, isShort, valueOf } from '../../../rules/inventory/money'
import { refuse } from '../../../rules/refusal'
import { shorten } from '../../../rules/wording'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import {
  findHolder,
  findPurse,
  holdersWith,
  isAlike,
  itemsOf,
  pursesBehind,
  writeStack,
  type Item,
} from '../../inventory/queries'
import type { RecordOf } from '../../records'
import { gameOf } from '../../settings/queries'
import { Books } from '../books'

type Entry = RecordOf<'entry'>

function reverseCoins(
  { campaign, warn }: Scene,
  books: Books,
  { id, name, change }: Entry['coins'][number],
): void {
  const game = gameOf(campaign)
  const value = valueOf(game, change)
  const purse =
    findPurse(campaign, id) ??
    campaign.ofKind('group').find(({ mergedIds }) => mergedIds.includes(id))
  if (!purse) {
    if (value !== 0)
      warn(`${name} is gone, so its ${writePrice(game, Math.abs(value))} is left as it is.`)
    return
  }

  // The very coins while they are still there, and otherwise their worth.
  if (!isShort(addCoins(purse.coins, change, -1)))
    return books.receive(purse, addCoins({}, change, -1))
  if (value < 0) return books.receive(purse, coinsFor(game, -value))
  const { own, companions } = pursesBehind(campaign, purse)
  const unpaid = books.draw([...own, ...companions], value)
  if (unpaid > 0) warn(`${name} is ${writePrice(game, unpaid)} short of what it would give back.`)
}

/** The stack itself wherever it has gone, and then like ones that it may have been split into. */
function takeBack(scene: Scene, books: Books, item: Item, quantity: number): void {
  const { campaign } = scene
  const itself = campaign.find('item', item.id)
  const holder = findHolder(campaign, item.holderId)
  const nearby = (holder ? holdersWith(campaign, holder) : []).flatMap((each) =>
    itemsOf(campaign, each),
  )
  const stacks = [
    ...(itself ? [itself] : []),
    ...nearby.filter((other) => other.id !== item.id && isAlike(other, item)),
  ]

  let left = quantity
  for (const stack of stacks) {
    const taken = Math.min(left, stack.quantity)
    if (taken > 0) books.lose(stack, taken)
    left -= taken
  }
  if (left > 0) scene.warn(`The party no longer has ${writeStack(item.name, left)}.`)
}

function giveBack(scene: Scene, books: Books, item: Item, quantity: number): void {
  if (!findHolder(scene.campaign, item.holderId))
    return scene.warn(`Whoever had ${item.name} is gone.`)
  const set = item.set && scene.campaign.byId(item.set.schoolId) ? item.set : null
  books.gain({ ...item, id: newId(scene.dice), quantity, set, worn: false })
}

/** Posts the opposite entry. All that has happened since stays. */
export const reverseEntry = defineCommand(z.object({ id: idSchema }), (scene, { id }) => {
  const { campaign } = scene
  const entry = campaign.get('entry', id)
  if (entry.isReversed) refuse('That has already been reversed.')

  const books = new Books(scene)
  for (const posting of entry.coins) reverseCoins(scene, books, posting)
  for (const { item, change } of entry.goods)
    (change > 0 ? takeBack : giveBack)(scene, books, item, Math.abs(change))
  for (const lot of entry.stock) {
    const made = books.changeStock({ ...lot, change: -lot.change })
    if (lot.change > 0 && -made < lot.change) scene.warn('The market no longer has that set.')
  }
  for (const ware of entry.wares) books.moveWare({ ...ware, change: -ware.change })
  for (const posting of entry.xp) {
    const character = campaign.find('character', posting.id)
    if (character) books.award(character, -posting.change)
  }
  campaign.put({ ...entry, isReversed: true })
  books.close(`Reversed: ${shorten(entry.text, 500)}`)
  return { step: `Reverse “${shorten(entry.text)}”` }
})
