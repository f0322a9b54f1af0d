import { diceFor } from '../../rules/dice/source'
import { writePrice } from '../../rules/games/coins'
import { valueOf } from '../../rules/inventory/money'
import { afterDrawing } from '../../rules/inventory/drawing'
import { writeCount, writeList } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import type { Character } from '../characters/queries'
import { afterNights, hasExerted, restingOf } from '../characters/resting'
import type { Campaign } from '../core/campaign'
import type { Subject } from '../core/subject'
import { presentDelveOf } from '../dungeons/delves'
import { membersOf, placeOf, type Group } from '../groups/queries'
import { itemsOf, pursesBehind, travellersOf } from '../inventory/queries'
import { takeFrom } from '../inventory/stacks'
import { Books } from '../ledger/books'
import type { Remark } from '../log/records'
import { gameOf } from '../settings/queries'

/** Days are counted on the clock and not by the date, so setting the date charges none. */
function daysBetween(campaign: Campaign, from: number, to: number, countedFrom = 0) {
  const dayAt = (elapsed: number): number =>
    Math.max(0, Math.floor((elapsed - countedFrom) / calendarOf(campaign).secondsPerDay))
  return { first: dayAt(from) + 1, count: dayAt(to) - dayAt(from) }
}

/** One group's upkeep over one passage, worked out for whole stretches of days at a time. */
class GroupUpkeep {
  private readonly books: Books
  private readonly healed = new Map<string, number>()
  private readonly totals = { wages: 0, living: 0, unpaidDays: 0, eaten: 0, mealsMissed: 0 }

  constructor(
    private readonly campaign: Campaign,
    private readonly groupId: string,
    private readonly countedIds: readonly string[],
  ) {
    this.books = new Books({ campaign, warn: () => {} })
  }

  keep(from: number, to: number): void {
    const { campaign } = this
    const group = campaign.get('group', this.groupId)
    const rules = campaign.get('partyRules')
    const place = placeOf(campaign, group)
    const isTravelling = Boolean(group.away?.toPlaceId)
    const fendsForItself = group.away !== null && !isTravelling
    const isFed = fendsForItself || this.countedIds.includes(group.id)
    const isInTown = place !== undefined && !place.wild && !presentDelveOf(campaign, group.id)
    const lodges = rules.paysLiving && isInTown

    const days = daysBetween(campaign, from, to).count
    if (days > 0) this.payBills(group, days, lodges)
    if (days > 0 && rules.eatsRations && !lodges && !isFed) this.eat(group, days)
    for (const member of rules.heals ? membersOf(campaign, group) : [])
      this.recover(member, from, to, isTravelling)
  }

  finish(): Remark[] {
    const { campaign, totals } = this
    const group = campaign.get('group', this.groupId)
    const about = { kind: 'group', id: group.id }
    const price = (amount: number): string => writePrice(gameOf(campaign), amount)
    const sentences = (...parts: (string | false)[]) => parts.filter((part) => part !== false)

    const bills = sentences(
      totals.wages > 0 && `${price(totals.wages)} in wages`,
      totals.living > 0 && `${price(totals.living)} in living costs`,
    )
    if (bills.length > 0) this.books.post(`${group.name} paid ${writeList(bills)}`)
    const done = sentences(
      bills.length > 0 && `paid ${writeList(bills)}`,
      totals.eaten > 0 && `ate ${writeCount(totals.eaten, 'ration')}`,
    )
    const lacks = sentences(
      totals.unpaidDays > 0 && `could not pay for ${writeCount(totals.unpaidDays, 'day')}`,
      totals.mealsMissed > 0 && `was ${writeCount(totals.mealsMissed, 'ration')} short`,
    )
    const healing = [...this.healed].map(([name, points]) => `${name} +${points} hp`)

    const remarks: Remark[] = []
    if (done.length > 0) remarks.push({ text: `${group.name} ${done.join(', and ')}`, about })
    if (lacks.length > 0)
      remarks.push({ text: `${group.name} ran short`, detail: `It ${writeList(lacks)}`, about })
    if (healing.length > 0)
      remarks.push({ text: `${group.name} healed`, detail: healing.join(', '), about })
    return remarks
  }

  /** A day is paid whole or not at all, from the common purse and then what the party carries. */
  private payBills(group: Group, days: number, lodges: boolean): void {
    const { campaign, totals } = this
    const { paysWages, livingCost } = campaign.get('partyRules')
    const members = membersOf(campaign, group)
    const players = members.filter(({ role }) => role === 'player')
    const wages = paysWages ? members.reduce((sum, { wage }) => sum + wage, 0) : 0
    const living = lodges ? players.length * livingCost : 0
    if (wages + living === 0) return

    const { companions } = pursesBehind(campaign, group)
    const purses = [group, ...companions]
    const wealth = purses.map(({ coins }) => valueOf(gameOf(campaign), coins))
    const paidDays = Math.min(
      days,
      Math.floor(wealth.reduce((sum, value) => sum + value) / (wages + living)),
    )
    const owed = this.books.draw([group], paidDays * (wages + living))
    // The rest falls on whoever is richest at the time, so that no one purse is drained first.
    const left = afterDrawing(wealth.slice(1), owed)
    companions.forEach((holder, index) =>
      this.books.draw([holder], (wealth[index + 1] ?? 0) - (left[index] ?? 0)),
    )

    totals.wages += paidDays * wages
    totals.living += paidDays * living
    totals.unpaidDays += days - paidDays
  }

  private eat(group: Group, days: number): void {
    const { campaign, totals } = this
    const meals = days * membersOf(campaign, group).filter(({ role }) => role !== 'mount').length
    if (meals === 0) return
    const stacks = travellersOf(campaign, group).flatMap((holder) =>
      itemsOf(campaign, holder).filter(({ type }) => type === 'ration'),
    )
    const left = afterDrawing(
      stacks.map(({ quantity }) => quantity),
      meals,
    )

    let eaten = 0
    stacks.forEach((stack, index) => {
      const taken = stack.quantity - (left[index] ?? 0)
      if (taken > 0) takeFrom(campaign, stack, taken)
      eaten += taken
    })
    totals.eaten += eaten
    totals.mealsMissed += meals - eaten
  }

  private recover(member: Character, from: number, to: number, isTravelling: boolean): void {
    const { campaign } = this
    const resting = restingOf(campaign)
    const { first, count } = daysBetween(campaign, from, to, member.restingSince)
    if (count === 0 || !resting.canRecover(member.hp)) return

    let { hp } = member
    const heals = !this.countedIds.includes(member.id)
    for (let day = first; heals && day < first + count && hp < member.maxHp; day++) {
      const dice = diceFor(
        campaign.get('settings').seed,
        'upkeep',
        member.id,
        member.restingSince,
        day,
      )
      const after =
        isTravelling && !resting.healsOnTheRoad ? hp : resting.afterDay(hp, member.maxHp, dice)
      if (after === hp) break
      hp = after
    }
    const isWhole = first + count > resting.daysToRestoreAbilities
    const rested = {
      ...afterNights(member, count, resting),
      hp,
      abilitiesLost: isWhole ? {} : member.abilitiesLost,
    }
    if (JSON.stringify(rested) !== JSON.stringify(member)) campaign.put(rested)
    if (hp > member.hp)
      this.healed.set(member.name, (this.healed.get(member.name) ?? 0) + hp - member.hp)
  }
}

export const upkeep: Subject = {
  name: 'upkeep',

  watch(campaign, { countedIds }) {
    const accounts = campaign
      .ofKind('group')
      .map(({ id }) => new GroupUpkeep(campaign, id, countedIds))
    return {
      keepUp(from, to) {
        for (const account of accounts) account.keep(from, to)
      },
      finish: () => accounts.flatMap((account) => account.finish()),
    }
  },

  // Otherwise a minute that happened to end a day would heal as a whole day does.
  respond(campaign, { before, after }) {
    if (after?.kind !== 'character' || (before?.kind === 'character' && !hasExerted(before, after)))
      return
    campaign.put({ ...after, restingSince: campaign.get('clock').elapsed })
  },
}
