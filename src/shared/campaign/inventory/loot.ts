import type { z } from 'zod'
import { wholeNumber } from '../../rules/fields'
import { countOf } from '../../rules/inventory/money'
import { asLine } from '../../rules/limits'
import { shorten, writeList } from '../../rules/wording'
import { CHARACTER_RANGES } from '../characters/terms'
import type { Scene } from '../core/command'
import { liveRecord } from '../core/queries'
import { nameOf } from '../core/reflection'
import { shareOut } from '../ledger/commands/coins'
import { log } from '../log/writing'
import { addItems } from './commands/items'

export const lootSchema = addItems.args.extend({ xp: wholeNumber(CHARACTER_RANGES.xp).default(0) })

/** The coins and the XP are shared, and the rest goes to one holder. */
export function takeLoot(
  scene: Scene,
  groupId: string,
  loot: z.output<typeof lootSchema>,
  source: string,
): void {
  const { holderId, stacks, coins, xp } = loot
  if (xp > 0 || countOf(coins) > 0)
    shareOut.handle(scene, { groupId, coins, xp, purpose: asLine(source) })
  if (stacks.length === 0) return

  addItems.handle(scene, { holderId, stacks, coins: {} })
  const taker = nameOf(scene.campaign, liveRecord(scene.campaign, holderId))
  const things = stacks.map(({ gear, quantity }) =>
    quantity === 1 ? gear.name : `${gear.name} × ${quantity}`,
  )
  log(scene.campaign, {
    text: `${taker} took ${shorten(writeList(things), 300)}`,
    detail: `from ${source}`,
  })
}
