import { z } from 'zod'
import { isSameDate } from '../../../rules/calendar/dates'
import { parseSpan } from '../../../rules/calendar/span'
import { writePrice } from '../../../rules/games/coins'
import { SPELL_LEVELS } from '../../../rules/magic/schools'
import { setLevelSchema } from '../../../rules/magic/spell'
import { keepsStock } from '../../../rules/markets/terms'
import { refuse } from '../../../rules/refusal'
import { calendarOf } from '../../calendar/queries'
import type { Character } from '../../characters/queries'
import { nowOf, secondsOf } from '../../clock/queries'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { groupOf, membersOf, type Group } from '../../groups/queries'
import { warnIfBusy, warnUnlessAt } from '../../groups/warnings'
import { agreedPriceSchema } from '../../inventory/records'
import { newItem } from '../../inventory/stacks'
import { Books } from '../../ledger/books'
import { log } from '../../log/writing'
import { schoolsOf } from '../../magic/queries'
import { setOf } from '../../magic/sets'
import { gameOf } from '../../settings/queries'
import { stockOrRefuse, warnUnlessMember } from '../checks'
import { isBarred, levelKnown, lookFor, setsAt } from '../knowledge'
import { periodStartOf } from '../periods'
import { namedMarket, offerAt, termsOf, type Market } from '../queries'
import { search as searchKind, type Period } from '../records'
import { findsOf } from '../searches'

/** Records what the group learns, and gives the time that it takes. */
function look(
  { campaign }: Scene,
  group: Group | undefined,
  market: Market,
  period: Period,
  wanted: number,
) {
  const { takes, reveals } = lookFor(campaign, market, levelKnown(group, market, period), wanted)
  if (group) {
    const others = group.known.filter(({ marketId }) => marketId !== market.id)
    campaign.put({
      ...group,
      known: [...others, { marketId: market.id, from: period.from, level: reveals }],
    })
  }
  return { takes, reveals }
}

export const lookForMaterials = defineCommand(
  z.object({ groupId: idSchema, marketId: idSchema, level: setLevelSchema }),
  (scene, args) => {
    const { campaign } = scene
    const [group, market] = [
      campaign.get('group', args.groupId),
      campaign.get('market', args.marketId),
    ]
    const { name } = namedMarket(campaign, market)
    const period = stockOrRefuse(campaign, market)
    warnUnlessAt(scene, group, market.placeId)
    if (isBarred(membersOf(campaign, group), market)) {
      scene.warn(`No one in ${group.name} is a member of ${name} in good standing.`)
    }

    const { takes, reveals } = look(scene, group, market, period, args.level)
    const finds = schoolsOf(campaign).flatMap(({ id, name }) => {
      const best = SPELL_LEVELS.findLast(
        (level) => level <= reveals && setsAt(period, id, level).all > 0,
      )
      return best ? `${name} L${best} ×${setsAt(period, id, best).all}` : []
    })
    log(campaign, {
      text: `${group.name} looked in ${name}, up to level ${reveals}`,
      detail: finds.join(', ') || 'Nothing',
      about: { kind: 'market', id: market.id },
    })
    return { step: `Look in ${name}`, spends: takes }
  },
)

interface Purchase {
  buyer: Character
  market: Market
  period: Period
  schoolId: string
  level: number
  price?: number
}

function takeSet(scene: Scene, purchase: Purchase, verb: string) {
  const { buyer, market, period, schoolId, level } = purchase
  const { campaign } = scene
  const marketName = namedMarket(campaign, market).name
  const price = purchase.price ?? offerAt(campaign, market.marketKind, level).price
  const item = newItem(scene, buyer.id, { ...setOf(campaign, schoolId, level), paid: price })
  const { fresh, all } = setsAt(period, schoolId, level)
  if (all === 0) scene.warn(`${marketName} has no ${item.name}.`)

  const books = new Books(scene)
  books.pay(buyer, price)
  books.gain(item)
  if (all > 0)
    books.changeStock({
      marketId: market.id,
      from: period.from,
      schoolId,
      level,
      secondHand: all > fresh,
      change: -1,
    })
  books.close(
    `${buyer.name} ${verb} ${item.name} in ${marketName} for ${writePrice(gameOf(campaign), price, 'nothing')}`,
  )
  return item
}

/** It includes the time to look, as far as the group has not already spent it. */
export const buyMaterials = defineCommand(
  z.object({
    buyerId: idSchema,
    marketId: idSchema,
    schoolId: idSchema,
    level: setLevelSchema,
    price: agreedPriceSchema,
  }),
  (scene, { buyerId, marketId, ...wanted }) => {
    const { campaign } = scene
    const [buyer, market] = [campaign.get('character', buyerId), campaign.get('market', marketId)]
    const period = stockOrRefuse(campaign, market)
    warnUnlessAt(scene, buyer, market.placeId)
    warnIfBusy(scene, buyer)
    warnUnlessMember(scene, buyer, market)

    const { takes } = look(scene, groupOf(campaign, buyer), market, period, wanted.level)
    const item = takeSet(scene, { buyer, market, period, ...wanted }, 'bought')
    return { step: `Buy ${item.name}`, madeId: item.id, spends: takes }
  },
)

export const startSearch = defineCommand(
  z.object({ characterId: idSchema, marketId: idSchema, rolls: searchKind.schema.shape.rolls }),
  (scene, args) => {
    const { campaign } = scene
    const [searcher, market] = [
      campaign.get('character', args.characterId),
      campaign.get('market', args.marketId),
    ]
    const { name } = namedMarket(campaign, market)
    if (keepsStock(market.marketKind))
      refuse(`${name} keeps stock, so it is looked through and not searched.`)
    warnUnlessAt(scene, searcher, market.placeId)
    warnIfBusy(scene, searcher)

    const from = calendarOf(campaign).day(periodStartOf(campaign, market, nowOf(campaign).day)).date
    const schools = schoolsOf(campaign).length
    if (args.rolls.length > schools) refuse(`Type one roll for each of the ${schools} schools.`)
    const earlier = [...market.periods, ...campaign.belongingTo('search', market.id)]
    if (args.rolls.length > 0 && earlier.some((other) => isSameDate(other.from, from)))
      scene.warn('This search shares the finds of an earlier one, so these rolls will not count.')
    const startedAt = campaign.get('clock').elapsed
    const endsAt =
      startedAt + secondsOf(campaign, parseSpan(termsOf(campaign, market.marketKind).lookTime))
    const id = newId(scene.dice)
    campaign.put({ id, kind: 'search', ...args, from, startedAt, endsAt })
    log(campaign, {
      text: `${searcher.name} began to search ${name}`,
      about: { kind: 'market', id: market.id },
    })
    return { step: `Search ${name}`, madeId: id }
  },
)

export const prepareFind = defineCommand(
  z.object({ searchId: idSchema, schoolId: idSchema, level: setLevelSchema }),
  (scene, { searchId, ...wanted }) => {
    const { campaign } = scene
    const search = campaign.get('search', searchId)
    const period = findsOf(campaign, search) ?? refuse('This search has nothing to show.')
    const [buyer, market] = [
      campaign.get('character', search.characterId),
      campaign.get('market', search.marketId),
    ]
    const item = takeSet(scene, { buyer, market, period, ...wanted }, 'prepared')
    return { step: `Prepare ${item.name}`, madeId: item.id }
  },
)

/** Abandons a search that is under way, or leaves the finds of one that is over. */
export const endSearch = defineCommand(
  z.object({ searchId: idSchema }),
  ({ campaign }, { searchId }) => {
    const search = campaign.get('search', searchId)
    const { name } = campaign.get('character', search.characterId)
    campaign.remove(searchId)
    if (search.endsAt !== null)
      log(campaign, { text: `${name} gave up the search`, detail: 'Nothing was found' })
    return { step: `End ${name}’s search` }
  },
)
