import { z } from 'zod'
import { parseDice } from '../../../rules/dice/notation'
import { checkTotal } from '../../../rules/dice/typed-line'
import { nameSchema, wholeNumber } from '../../../rules/fields'
import { chanceOf, testerFor } from '../../../rules/markets/availability'
import {
  keepsStock,
  MARKET_KINDS,
  MARKET_RANGES,
  type MarketKind,
} from '../../../rules/markets/terms'
import { refuse } from '../../../rules/refusal'
import type { Campaign } from '../../core/campaign'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { log } from '../../log/writing'
import { schoolsOf } from '../../magic/queries'
import { placeNamed, type Place } from '../../world/queries'
import { place as placeKind } from '../../world/records'
import { stockOrRefuse } from '../checks'
import { marketName } from '../naming'
import { presentOddsOf, presentPeriodOf } from '../periods'
import { namedMarket, type Market } from '../queries'
import { marketNameSchema, type Period, type StockTest } from '../records'
import { isInStock, testOf, writeHowFound, writeStock } from '../stock'

function makePlace({ campaign, dice }: Scene, name: string, marketKind: MarketKind): Place {
  const place = placeKind.schema.parse({
    id: newId(dice),
    kind: 'place',
    name,
    wild: !keepsStock(marketKind),
  })
  campaign.put(place)
  return place
}

export const addMarket = defineCommand(
  z.object({
    /** A name that no place has makes a new place. */
    place: z.union([z.object({ id: idSchema }), z.object({ name: nameSchema })]),
    marketKind: z.enum(MARKET_KINDS),
    name: marketNameSchema.default(''),
  }),
  (scene, { place: wanted, marketKind, name }) => {
    const { campaign, dice } = scene
    const place =
      'id' in wanted
        ? campaign.get('place', wanted.id)
        : (placeNamed(campaign, wanted.name) ?? makePlace(scene, wanted.name, marketKind))
    const isTwin = campaign
      .referrersOf(place.id)
      .filter((other) => !other.trashedWith)
      .some(
        (other) =>
          other.kind === 'market' && other.marketKind === marketKind && other.name === name,
      )
    if (isTwin) scene.warn(`${place.name} already has a ${marketKind} market.`)

    const market: Market = {
      id: newId(dice),
      kind: 'market',
      placeId: place.id,
      marketKind,
      name,
      intervalDays: null,
      secret: false,
      periods: [],
    }
    campaign.put(market)
    return { step: `Add ${marketName(market, place.name)}`, madeId: market.id }
  },
)

const schoolInMarket = z.object({ marketId: idSchema, schoolId: idSchema })

function stockedMarket(campaign: Campaign, marketId: string) {
  const market = campaign.get('market', marketId)
  const { name } = namedMarket(campaign, market)
  const period = stockOrRefuse(campaign, market)
  return { market, name, period }
}

function putTests(campaign: Campaign, market: Market, period: Period, tests: StockTest[]): void {
  const others = period.tests.filter(({ school }) => !tests.some((test) => test.school === school))
  const periods = market.periods.with(-1, { ...period, tests: [...others, ...tests] })
  campaign.put({ ...market, periods })
}

/** Changes one school's present stock, logs it, and says which: "Divination in Harrowgate". */
function changeTest(
  campaign: Campaign,
  { marketId, schoolId }: z.output<typeof schoolInMarket>,
  change: (market: Market, present: StockTest | undefined) => StockTest,
): string {
  const { market, name, period } = stockedMarket(campaign, marketId)
  const what = `${campaign.get('school', schoolId).name} in ${name}`
  const test = change(market, testOf(period, schoolId))
  putTests(campaign, market, period, [test])
  log(campaign, {
    text: `${what}: ${writeStock(test)}`,
    detail: writeHowFound(period, test),
    about: { kind: 'market', id: market.id },
  })
  return what
}

function testAgain(
  { campaign, dice }: Scene,
  market: Market,
  school: string,
  real?: { roll?: number; amount?: number },
): StockTest {
  const odds = presentOddsOf(campaign, market)
  const result = testerFor(odds)(dice, real)
  return {
    school,
    ...result,
    sets: result.amount,
    redone: { by: real ? 'real dice' : 'reroll', odds },
  }
}

export const rerollStock = defineCommand(schoolInMarket, (scene, args) => {
  const what = changeTest(scene.campaign, args, (market) => testAgain(scene, market, args.schoolId))
  return { step: `Reroll ${what}` }
})

export const rerollMarket = defineCommand(z.object({ marketId: idSchema }), (scene, args) => {
  const { campaign } = scene
  const { market, name, period } = stockedMarket(campaign, args.marketId)
  const tests = schoolsOf(campaign).map((school) => testAgain(scene, market, school.id))
  putTests(campaign, market, period, tests)
  log(campaign, {
    text: `${name} was rerolled`,
    detail: `${tests.filter(isInStock).length} of ${tests.length} tests found something`,
    about: { kind: 'market', id: market.id },
  })
  return { step: `Reroll ${name}` }
})

/** For a die that is left out, the roll already made stands, and failing that Tallow rolls it. */
export const enterStockRoll = defineCommand(
  schoolInMarket.extend({
    roll: wholeNumber(MARKET_RANGES.roll).optional(),
    amount: z.int().optional(),
  }),
  (scene, { roll, amount, ...args }) => {
    const what = changeTest(scene.campaign, args, (market, present) => {
      const amountDice = presentOddsOf(scene.campaign, market).amount
      if (amount !== undefined) checkTotal(parseDice(amountDice), amount)
      const period = presentPeriodOf(market)
      const sameDice = (present?.redone?.odds ?? period?.odds)?.amount === amountDice
      const standing = sameDice && present?.amount ? present.amount : undefined
      const real = { roll: roll ?? present?.roll, amount: amount ?? standing }
      const test = testAgain(scene, market, args.schoolId, real)
      return amount && !test.amount
        ? refuse(`A d100 of ${test.roll} finds nothing to count.`)
        : test
    })
    return { step: `Enter a roll for ${what}` }
  },
)

export const setStock = defineCommand(
  schoolInMarket.extend({
    maxLevel: wholeNumber(MARKET_RANGES.level).optional(),
    sets: wholeNumber(MARKET_RANGES.sets).optional(),
  }),
  (scene, { maxLevel, sets, ...args }) => {
    const what = changeTest(scene.campaign, args, (market, present) => {
      if (maxLevel && chanceOf(maxLevel, presentOddsOf(scene.campaign, market)) === 0) {
        scene.warn(`By the table, a ${market.marketKind} never has level ${maxLevel}.`)
      }
      const test = present ?? testAgain(scene, market, args.schoolId)
      if (maxLevel === 0 || sets === 0) return { ...test, maxLevel: 0, sets: 0 }
      // Filling in either half of an empty shelf puts something on it.
      return { ...test, maxLevel: maxLevel ?? (test.maxLevel || 1), sets: sets ?? (test.sets || 1) }
    })
    return { step: `Set the stock of ${what}` }
  },
)
