import { writePrice } from '../../rules/games/coins'
import { addCoins, afterPaying, valueOf, type Coins } from '../../rules/inventory/money'
import { refuse } from '../../rules/refusal'
import { writeList } from '../../rules/wording'
import type { Character } from '../characters/queries'
import { todayOf } from '../clock/queries'
import type { Scene } from '../core/command'
import { changeWare } from '../goods/wares'
import { purseName, pursesBehind, purseWithId, type Item, type Purse } from '../inventory/queries'
import { takeFrom } from '../inventory/stacks'
import { log, nextSerialId } from '../log/writing'
import { changeStock } from '../markets/stock-changes'
import type { RecordOf } from '../records'
import { gameOf } from '../settings/queries'
import { writePostings } from './queries'
import type { StockChange, WareChange } from './records'

type Entry = RecordOf<'entry'>

/** Moves coins, goods, stock and XP, and keeps the postings, so that each deal can be reversed. */
export class Books {
  private readonly postings: Pick<Entry, 'coins' | 'xp' | 'goods' | 'stock' | 'wares'> = {
    coins: [],
    xp: [],
    goods: [],
    stock: [],
    wares: [],
  }

  private unpaid = 0

  constructor(private readonly scene: Pick<Scene, 'campaign' | 'warn'>) {}

  /** The change may be negative, but must leave no coin below none. */
  receive({ id }: Purse, change: Coins): void {
    const { campaign } = this.scene
    const purse = purseWithId(campaign, id)
    const stranger = Object.keys(change).find(
      (symbol) => !gameOf(campaign).coins.some((coin) => coin.symbol === symbol),
    )
    if (stranger) refuse(`This game has no coin "${stranger}".`)
    campaign.put({ ...purse, coins: addCoins(purse.coins, change) })
    const posting = this.postings.coins.find((earlier) => earlier.id === id)
    if (posting) posting.change = addCoins(posting.change, change)
    else this.postings.coins.push({ id, name: purseName(purse), change: addCoins({}, change) })
  }

  /** Empties the purses in order, making change, and gives what was still owed when they ran out. */
  draw(purses: readonly Purse[], amount: number): number {
    const game = gameOf(this.scene.campaign)
    let owed = amount
    for (const { id } of purses) {
      const purse = purseWithId(this.scene.campaign, id)
      const part = Math.min(owed, valueOf(game, purse.coins))
      if (part > 0)
        this.receive(purse, addCoins(afterPaying(game, purse.coins, part), purse.coins, -1))
      owed -= part
    }
    return owed
  }

  /** From the payer's own purse, then the common one, and after a warning from the companions'. */
  pay(payer: Purse, amount: number): void {
    const { campaign, warn } = this.scene
    const write = (value: number): string => writePrice(gameOf(campaign), value)
    const { own, companions } = pursesBehind(campaign, payer)
    const short = this.draw(own, amount)
    if (short === 0) return

    const paidSoFar = this.postings.coins.length
    const unpaid = this.draw(companions, short)
    const helpers = this.postings.coins.slice(paidSoFar).map(({ name }) => name)
    warn(`${purseName(payer)} is ${write(short)} short.`)
    if (helpers.length > 0) warn(`${writeList(helpers)} can put in ${write(short - unpaid)}.`)
    this.unpaid += unpaid
    if (unpaid > 0) warn(`${write(unpaid)} would go unpaid.`)
  }

  gain(item: Item): void {
    this.scene.campaign.put(item)
    this.postings.goods.push({ item: { ...item, containerId: null }, change: item.quantity })
  }

  lose(item: Item, quantity: number): void {
    takeFrom(this.scene.campaign, item, quantity)
    this.postings.goods.push({ item: { ...item, containerId: null }, change: -quantity })
  }

  award({ id }: Character, xp: number): void {
    const character = this.scene.campaign.get('character', id)
    const change = Math.max(xp, -character.xp)
    this.scene.campaign.put({ ...character, xp: character.xp + change })
    this.postings.xp.push({ id, name: character.name, change })
  }

  /** Gives the change that could really be made. */
  changeStock(lot: StockChange): number {
    const change = changeStock(this.scene.campaign, lot)
    if (change !== 0) this.postings.stock.push({ ...lot, change })
    return change
  }

  moveWare(ware: WareChange): void {
    if (changeWare(this.scene.campaign, ware)) this.postings.wares.push(ware)
  }

  /** Writes the entry, and no line of the log. */
  post(text: string): Entry {
    const { campaign } = this.scene
    const id = nextSerialId(campaign, 'entry', 'entry')
    const entry: Entry = {
      id,
      kind: 'entry',
      text,
      date: todayOf(campaign).date,
      isReversed: false,
      ...this.postings,
    }
    campaign.put(entry)
    return entry
  }

  close(deal: string): void {
    const { campaign } = this.scene
    const text =
      this.unpaid > 0
        ? `${deal}, of which ${writePrice(gameOf(campaign), this.unpaid)} went unpaid`
        : deal
    const entry = this.post(text)
    log(campaign, {
      text,
      detail: writePostings(campaign, entry).join(' · ') || undefined,
      entryId: entry.id,
    })
  }
}
