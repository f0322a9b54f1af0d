import { inInitiativeOrder, rollInitiative } from '../../rules/combat/initiative'
import { isDying } from '../../rules/combat/wounds'
import type { Bout } from './bout'
import { endCondition } from './conditions'
import { askDrain } from './draining'
import { conditionsOf, findCombatant, healthOf, type Creature } from './fighters'
import { askLaterSave } from './harming'
import { takesTurns } from './queries'
import type { PlaceInOrder } from './records'
import { regenerate } from './regenerating'
import { SIDE_NAMES, SURPRISED } from './terms'

function refresh(bout: Bout, creature: Creature): void {
  if (creature.legendaryUsed > 0) bout.campaign.put({ ...creature, legendaryUsed: 0 })
  const action = creature.monster.attacks.find(({ recharge }) => recharge !== null)
  if (action && creature.isSpent) {
    const cause = `to recharge ${action.name}`
    bout.ask({ type: 'recharge', rollerId: creature.id, cause, dc: action.recharge })
  }
}

function beginTurn(bout: Bout, id: string): void {
  const { campaign } = bout
  for (const condition of campaign.ofKind('condition')) {
    if (condition.turnOfId !== id || !campaign.find('condition', condition.id)) continue
    if ((condition.endsAt ?? Infinity) <= bout.now) {
      endCondition(campaign, condition)
      const bearer = findCombatant(campaign, condition.bearerId)
      if (bearer) bout.tell(`${bearer.name} is no longer ${condition.name}`, condition.cause)
    } else if (condition.drain) {
      askDrain(bout, condition)
    }
  }

  const combatant = bout.combatant(id)
  if (combatant.kind === 'creature') {
    refresh(bout, combatant)
    return regenerate(bout, id)
  }
  const isAsked = bout.fight.prompts.some(
    ({ type, rollerId }) => type === 'death' && rollerId === id,
  )
  if (!isAsked && isDying(bout.table.rules, healthOf(combatant)))
    bout.ask({ type: 'death', rollerId: id, cause: 'against death' })
}

/** What a turn starts with happens once a round, however often the turn is put off. */
function giveTurn(bout: Bout, { id, stage }: PlaceInOrder): void {
  bout.change({ turnId: id })
  bout.changePlace(id, { stage: 'begun', ...(stage === 'ready' && { attacksMade: 0 }) })
  if (stage === 'ready') beginTurn(bout, id)
}

export function endTurn(bout: Bout): void {
  const place = bout.findPlace(bout.fight.turnId)
  if (!place) return
  bout.changePlace(place.id, { stage: 'done' })
  for (const condition of conditionsOf(bout.campaign, place.id)) {
    const when = condition.save?.when
    if (when === 'turnEnd' || when === 'turnEndOrHurt') askLaterSave(bout, condition)
  }
}

function isDue({ campaign }: Bout, { id }: PlaceInOrder): boolean {
  const isSurprised = conditionsOf(campaign, id).some(({ name }) => name === SURPRISED)
  return !isSurprised && takesTurns(campaign, id)
}

export function isWaiting({ stage }: PlaceInOrder): boolean {
  return stage === 'ready' || stage === 'begun'
}

export function isThrough({ stage }: PlaceInOrder): boolean {
  return stage === 'done' || stage === 'late'
}

/** The first who has not had a turn. Those who delay come last, so that none is skipped. */
export function nextInRound(bout: Bout): PlaceInOrder | undefined {
  const due = bout.fight.order.filter((place) => !isThrough(place) && isDue(bout, place))
  return due.find(isWaiting) ?? due[0]
}

function rerollInitiative(bout: Bout): string {
  const { bySides } = bout.rules
  // The party first, since ties keep their order.
  const places = bout.fight.order
    .filter(({ id }) => findCombatant(bout.campaign, id))
    .toSorted((a, b) => Number(b.side === 'party') - Number(a.side === 'party'))
  const rolls = rollInitiative(
    bout.table,
    places.map(({ id }) => bout.fighter(id)),
    bySides,
  )
  const order = inInitiativeOrder(
    places.map((place, index) => ({ ...place, initiative: rolls[index] ?? 0 })),
  )
  bout.change({ order })
  const bySide = order.map(
    ({ side, initiative }) => `${SIDE_NAMES[side].toLowerCase()} ${initiative}`,
  )
  return bySides ? `Initiative: ${[...new Set(bySide)].join(', ')}` : ''
}

function beginRound(bout: Bout): void {
  const { campaign, fight } = bout
  for (const condition of campaign.ofKind('condition')) {
    if (condition.name === SURPRISED) endCondition(campaign, condition)
  }
  bout.now += bout.rules.roundSeconds
  const order = fight.order.map((place): PlaceInOrder => ({ ...place, stage: 'ready' }))
  bout.change({ round: fight.round + 1, order, isFresh: true })
  const isRolled = bout.rules.eachRound && bout.table.rules.initiative.die !== null
  bout.tell(`Round ${bout.fight.round}`, isRolled ? rerollInitiative(bout) : '')
}

/** Those who were down when their turn came have missed it, even if they get up this round. */
function passOver(bout: Bout, next: PlaceInOrder): void {
  const { order } = bout.fight
  const end = isWaiting(next) ? order.indexOf(next) : order.length
  const isPassed = (place: PlaceInOrder, index: number) => index < end && isWaiting(place)
  bout.change({
    order: order.map((place, index) =>
      isPassed(place, index) ? { ...place, stage: 'done' } : place,
    ),
  })
}

export function moveOn(bout: Bout): void {
  bout.change({ isFresh: false, turnId: null, newcomerIds: [] })
  if (!nextInRound(bout)) beginRound(bout)
  const next = nextInRound(bout)
  if (!next) return
  passOver(bout, next)
  giveTurn(bout, next)
}

function restart(bout: Bout): void {
  const { order, round, turnId } = bout.fight
  // While a fight is being set up, a monster whose turn is taken away had nothing to start it with.
  const hasNotBegun = (id: string): boolean =>
    round === 1 && id === turnId && !bout.campaign.find('character', id)
  bout.change({
    turnId: null,
    order: order.map((place) =>
      isThrough(place) || hasNotBegun(place.id) ? { ...place, stage: 'ready' } : place,
    ),
  })
  const next = nextInRound(bout)
  if (!next) return
  passOver(bout, next)
  giveTurn(bout, next)
}

/**
 * Until something has happened in a round, the turn follows the order as it is changed. After that,
 * only a latecomer who is moved below the present turn gains one.
 */
export function followOrder(bout: Bout): void {
  const { isFresh, order, turnId } = bout.fight
  if (isFresh) return restart(bout)
  const present = order.findIndex(({ id }) => id === turnId)
  for (const { id, stage } of order.slice(present + 1)) {
    if (stage === 'late') bout.changePlace(id, { stage: 'ready' })
  }
}

/** By sides, or after delaying, one may go ahead of the order. Any other act is out of turn. */
function mayStepIn(bout: Bout, place: PlaceInOrder): boolean {
  const isSidesTurn = bout.rules.bySides && bout.findPlace(bout.fight.turnId)?.side === place.side
  return place.stage === 'delaying' || (isSidesTurn && !isThrough(place))
}

/** Whoever had the turn keeps it for later, unless it has already attacked. */
export function stepIn(bout: Bout, place: PlaceInOrder): void {
  if (bout.findPlace(bout.fight.turnId)?.attacksMade) endTurn(bout)
  bout.change({ isFresh: false })
  giveTurn(bout, place)
}

/** Counts an act against its maker's turn, if it is that one's turn or can be. */
export function takeAction(bout: Bout, id: string, attacks: number): void {
  const place = bout.place(id)
  if (bout.fight.turnId !== id && mayStepIn(bout, place)) stepIn(bout, place)
  bout.change({ isFresh: false, newcomerIds: [] })
  if (bout.fight.turnId === id)
    bout.changePlace(id, { attacksMade: bout.place(id).attacksMade + attacks })
}
