import { z } from 'zod'
import { checkedPart } from '../../../rules/combat/damage'
import { SIDES } from '../../../rules/combat/fighter'
import { inInitiativeOrder } from '../../../rules/combat/initiative'
import { wholeNumber } from '../../../rules/fields'
import { refuse } from '../../../rules/refusal'
import { shorten, writeList } from '../../../rules/wording'
import { idSchema } from '../../core/kind'
import type { Bout } from '../bout'
import { addCondition, endCondition, PLAIN_AFFLICTION } from '../conditions'
import { defineFightCommand } from '../fight-command'
import { entrantsOf, takesTurns } from '../queries'
import { endTurn, isThrough, isWaiting, moveOn, nextInRound, followOrder, stepIn } from '../rounds'
import { COMBAT_RANGES, SIDE_NAMES, SURPRISED } from '../terms'

const one = z.object({ id: idSchema })

export const nextTurn = defineFightCommand(z.object({}), (bout) => {
  bout.change({ news: null })
  endTurn(bout)
  moveOn(bout)
  return 'Next turn'
})

/** Ends the turns of all who are left on the side that has the turn. */
export const nextSide = defineFightCommand(z.object({}), (bout) => {
  const { round, turnId } = bout.fight
  const side = bout.findPlace(turnId)?.side
  bout.change({ news: null })
  do {
    endTurn(bout)
    moveOn(bout)
  } while (side && bout.fight.round === round && bout.findPlace(bout.fight.turnId)?.side === side)
  return 'Next side'
})

export const delayTurn = defineFightCommand(z.object({}), (bout) => {
  const { id } = bout.place(bout.fight.turnId ?? '')
  const { name } = bout.combatant(id)
  bout.changePlace(id, { stage: 'delaying' })
  const next = nextInRound(bout)
  if (!next || !isWaiting(next)) refuse('No one else is left to act this round.')
  bout.tell(`${name} delays`)
  moveOn(bout)
  return `Delay ${name}`
})

export const actNow = defineFightCommand(one, (bout, { id }) => {
  const place = bout.place(id)
  const { name } = bout.combatant(id)
  if (id === bout.fight.turnId) refuse(`It is already ${name}’s turn.`)
  if (place.stage === 'done') bout.scene.warn(`${name} has had a turn this round.`)
  if (!takesTurns(bout.campaign, id)) bout.scene.warn(`${name} is out of the fight.`)
  stepIn(bout, isThrough(place) ? { ...place, stage: 'ready' } : place)
  return `Give ${name} the turn`
})

/** By sides, a number for one is a number for its whole side. */
export const setInitiative = defineFightCommand(
  z.object({
    rolls: z.array(one.extend({ initiative: wholeNumber(COMBAT_RANGES.initiative) })),
  }),
  (bout, { rolls }) => {
    for (const { id, initiative } of rolls) {
      const { side } = bout.place(id)
      const order = bout.fight.order.map((place) =>
        place.id === id || (bout.rules.bySides && place.side === side)
          ? { ...place, initiative }
          : place,
      )
      bout.change({ order })
    }
    bout.change({ order: inInitiativeOrder(bout.fight.order) })
    followOrder(bout)
    return 'Set initiative'
  },
)

/** Past an equal it settles a tie. Past anyone else it takes that one's number. */
export const moveInOrder = defineFightCommand(
  one.extend({ by: z.literal([1, -1]) }),
  (bout, { id, by }) => {
    const { order } = bout.fight
    const place = bout.place(id)
    const { name } = bout.combatant(id)
    const index = order.indexOf(place)
    const other = order[index + by] ?? refuse(`${name} is already ${by < 0 ? 'first' : 'last'}.`)
    const moved = { ...place, initiative: other.initiative }
    bout.change({ order: order.with(index, other).with(index + by, moved) })
    followOrder(bout)
    return `Move ${name} ${by < 0 ? 'up' : 'down'}`
  },
)

function surprise(bout: Bout, ids: string[], detail = ''): string {
  const { campaign } = bout
  if (bout.fight.round > 1) bout.scene.warn('The first round is over.')
  for (const condition of campaign.ofKind('condition')) {
    if (condition.name === SURPRISED) endCondition(campaign, condition)
  }
  for (const id of ids)
    addCondition(bout, bout.place(id).id, { ...PLAIN_AFFLICTION, name: SURPRISED })
  const names = shorten(writeList(ids.map((id) => bout.combatant(id).name)), 500)
  bout.tell(names ? `Surprised: ${names}` : 'No one is surprised', detail)
  followOrder(bout)
  return 'Settle surprise'
}

/** The surprised lose their turns this round. */
export const setSurprise = defineFightCommand(
  z.object({ ids: z.array(idSchema) }),
  (bout, { ids }) => surprise(bout, ids),
)

/** When both sides are surprised, neither gains by it. */
export const rollSurprise = defineFightCommand(
  z.object({ real: z.partialRecord(z.enum(SIDES), z.int()).default({}) }),
  (bout, { real }) => {
    const chance = bout.rules.surpriseChance
    const rolls = SIDES.map((side) => ({
      side,
      face: checkedPart(bout.table, '1d6', real[side]).amount,
    }))
    const caught = rolls.filter(({ face }) => face <= chance)
    const side = caught.length === 1 ? caught[0]?.side : undefined
    const ids = entrantsOf(bout.campaign, bout.fight).flatMap(({ place }) =>
      place.side === side ? place.id : [],
    )
    const faces = rolls.map(({ side, face }) => `${SIDE_NAMES[side].toLowerCase()} ${face}`)
    return surprise(bout, ids, `d6: ${faces.join(', ')}, surprised on ${chance} or less`)
  },
)
