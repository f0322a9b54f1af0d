import { z } from 'zod'
import { wholeNumber } from '../../../rules/fields'
import { writeWeight } from '../../../rules/games/amounts'
import { gearSchema } from '../../../rules/inventory/gear'
import { GEAR_RANGES } from '../../../rules/inventory/gear-types'
import { countOf, writeCoins } from '../../../rules/inventory/money'
import { refuse } from '../../../rules/refusal'
import { writeCount } from '../../../rules/wording'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { partsOf } from '../../core/reflection'
import { Books } from '../../ledger/books'
import { log } from '../../log/writing'
import { gameOf } from '../../settings/queries'
import { isUnidentified } from '../disguise'
import {
  holdersWith,
  holderWithId,
  canMerge,
  itemRowsOf,
  itemsOf,
  writeStack,
  type Holder,
  type Item,
} from '../queries'
import { purseSchema } from '../records'
import { isPutOn, newItem, takeFrom } from '../stacks'

const quantitySchema = wholeNumber(GEAR_RANGES.quantity)
const MOST_LINES = 5_000

export const addItems = defineCommand(
  z.object({
    holderId: idSchema,
    stacks: z
      .array(z.object({ gear: gearSchema, quantity: quantitySchema }))
      .max(MOST_LINES, 'Add at most 5,000 lines at once.'),
    coins: purseSchema,
  }),
  (scene, { holderId, stacks, coins }) => {
    const { campaign } = scene
    const holder = holderWithId(campaign, holderId)
    const worn = new Set(itemsOf(campaign, holder).flatMap((item) => (item.worn ? item.type : [])))
    const items = stacks.map(({ gear, quantity }) => {
      const item = newItem(scene, holderId, {
        ...gear,
        quantity,
        worn: isPutOn(holder, gear.type, worn),
      })
      if (item.worn) worn.add(item.type)
      campaign.put(item)
      return item
    })

    const money = writeCoins(gameOf(campaign), coins)
    if (countOf(coins) > 0) {
      const books = new Books(scene)
      books.receive(holder, coins)
      books.close(`${holder.name} got ${money}`)
    }
    const [only] = items
    const what =
      items.length > 1
        ? writeCount(items.length, 'item')
        : only
          ? writeStack(only.name, only.quantity)
          : money
    return { step: `Give ${holder.name} ${what}`, madeId: only?.id }
  },
)

function checkContainer(
  { campaign, warn }: Scene,
  container: Item,
  moving: Item,
  contents: Item[],
): void {
  if ([moving, ...contents].some(({ id }) => id === container.id))
    refuse(`${moving.name} cannot go inside itself.`)
  if (container.type !== 'container') refuse(`${container.name} is not a container.`)

  const rows = itemRowsOf(itemsOf(campaign, holderWithId(campaign, container.holderId)))
  const held =
    (rows.find(({ item }) => item.id === container.id)?.weight ?? 0) -
    container.weight * container.quantity
  if (container.capacity > 0 && held > container.capacity * container.quantity) {
    const write = (weight: number): string => writeWeight(gameOf(campaign), weight)
    warn(
      `${container.name} holds ${write(container.capacity * container.quantity)}, and would have ${write(held)} in it.`,
    )
  }
}

/** Gives the part to work on: the stack itself, or a new one split off from it. */
function partOf({ campaign, dice }: Scene, item: Item, quantity: number): Item {
  if (quantity > item.quantity)
    refuse(
      `There ${item.quantity === 1 ? 'is' : 'are'} only ${writeStack(item.name, item.quantity)}.`,
    )
  if (quantity === item.quantity) return item
  campaign.put({ ...item, quantity: item.quantity - quantity })
  return { ...item, id: newId(dice), quantity, worn: false }
}

/** `toId` is a character, a stash, a container, or a like stack to merge with. */
export const moveItem = defineCommand(
  z.object({ itemId: idSchema, toId: idSchema, quantity: quantitySchema.optional() }),
  (scene, { itemId, toId, quantity }) => {
    const { campaign } = scene
    const whole = campaign.get('item', itemId)
    const target = campaign.find('item', toId)
    const [from, to] = [
      holderWithId(campaign, whole.holderId),
      holderWithId(campaign, target?.holderId ?? toId),
    ]
    const isNear = (a: Holder, b: Holder): boolean =>
      holdersWith(campaign, a).some(({ id }) => id === b.id)
    if (!isNear(from, to) && !isNear(to, from))
      scene.warn(`${from.name} and ${to.name} are not together.`)

    const item = partOf(scene, whole, quantity ?? whole.quantity)
    if (target && target.id !== whole.id && canMerge(item, target)) {
      takeFrom(campaign, item, item.quantity)
      campaign.put({ ...target, quantity: target.quantity + item.quantity })
      return { step: `Merge ${item.name}`, madeId: target.id }
    }

    const contents = partsOf(campaign, item).filter((part) => part.kind === 'item')
    const stays = item.worn && !target && from.id === to.id
    campaign.put({ ...item, holderId: to.id, containerId: target?.id ?? null, worn: stays })
    for (const part of contents) campaign.put({ ...part, holderId: to.id })
    if (target) checkContainer(scene, target, item, contents)
    return {
      step: `Move ${writeStack(item.name, item.quantity)} to ${target?.name ?? to.name}`,
      madeId: item.id,
    }
  },
)

export const splitItem = defineCommand(
  z.object({ itemId: idSchema, quantity: quantitySchema }),
  (scene, args) => {
    const item = scene.campaign.get('item', args.itemId)
    if (args.quantity >= item.quantity) refuse(`Split off fewer than all ${item.quantity}.`)
    const part = partOf(scene, item, args.quantity)
    scene.campaign.put(part)
    return { step: `Split ${item.name}`, madeId: part.id }
  },
)

/** A charge of something that has them, and otherwise one of the stack. */
export const useItem = defineCommand(z.object({ itemId: idSchema }), (scene, { itemId }) => {
  const { campaign } = scene
  const item = campaign.get('item', itemId)
  const { name } = holderWithId(campaign, item.holderId)
  if (item.charges === 0) {
    takeFrom(campaign, item, 1)
    log(campaign, {
      text: `${name} used up ${item.name}`,
      detail: `${item.quantity - 1 || 'none'} left`,
    })
  } else {
    if (item.chargesUsed >= item.charges) refuse(`${item.name} has no charges left.`)
    campaign.put({ ...partOf(scene, item, 1), chargesUsed: item.chargesUsed + 1 })
    const detail = `${item.charges - item.chargesUsed - 1} of ${item.charges} charges left`
    log(campaign, { text: `${name} used ${item.name}`, detail })
  }
  return { step: `Use ${item.name}` }
})

export const identifyItem = defineCommand(
  z.object({ itemId: idSchema }),
  ({ campaign }, { itemId }) => {
    const item = campaign.get('item', itemId)
    if (!isUnidentified(item)) refuse(`${item.name} is just what it seems.`)
    const notes = [item.notes, item.trueNature].filter(Boolean).join('\n\n')
    campaign.put({ ...item, name: item.trueName || item.name, notes, trueName: '', trueNature: '' })
    log(campaign, { text: `${item.name} was identified${item.trueName && ` as ${item.trueName}`}` })
    return { step: `Identify ${item.name}` }
  },
)
