import { isSameDate } from '../../rules/calendar/dates'
import type { Campaign } from '../core/campaign'
import type { StockChange } from '../ledger/records'
import type { Period } from './records'

function changeFresh(period: Period, { schoolId, change }: StockChange): number {
  const test = period.tests.find(({ school }) => school === schoolId)
  if (!test) return 0
  // Only what was bought from this very stock goes back into it, and not into a reroll.
  const sold = test.sold ?? 0
  const made = Math.min(sold, Math.max(change, -test.sets))
  test.sets += made
  test.sold = sold - made
  return made
}

function changeSecondHand(period: Period, { schoolId, level, change }: StockChange): number {
  const lots = period.secondHand ?? []
  const lot = lots.find((each) => each.school === schoolId && each.level === level)
  if (lot) {
    const made = Math.max(change, -lot.sets)
    lot.sets += made
    return made
  }
  if (change <= 0) return 0
  period.secondHand = [...lots, { school: schoolId, level, sets: change }]
  return change
}

/** Adds or takes sets, and gives the change really made: none once the period is no longer kept. */
export function changeStock(campaign: Campaign, wanted: StockChange): number {
  const market = campaign.find('market', wanted.marketId)
  if (!market) return 0

  let made = 0
  campaign.update(market, (draft) => {
    const period = draft.periods.findLast(({ from }) => isSameDate(from, wanted.from))
    if (!period) return
    made = wanted.secondHand ? changeSecondHand(period, wanted) : changeFresh(period, wanted)
  })
  return made
}
