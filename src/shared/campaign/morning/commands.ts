import { parseSpan } from '../../rules/calendar/span'
import { refuse } from '../../rules/refusal'
import { calendarOf } from '../calendar/queries'
import { momentAt, nowOf, secondsOf, spanOf } from '../clock/queries'
import { defineCommand, type Scene, type Spending, type Stage } from '../core/command'
import { warnIfFighting } from '../groups/warnings'
import { takeLoot } from '../inventory/loot'
import { log } from '../log/writing'
import { endSession, startSession } from '../sessions/commands'
import { presentSessionOf, type Session } from '../sessions/queries'
import { writeSession } from '../sessions/terms'
import { makeDeals } from './deals'
import { nightSchema, type Night } from './night'
import { recordRite } from './rites'
import { setHealth, spendMagic, useUp } from './tolls'
import { breakCamp, endUp, makeCamp, seeRooms, waiveChecks } from './whereabouts'

function openSession(scene: Scene, { sessionId, today }: Night): Session {
  const { campaign } = scene
  const present = presentSessionOf(campaign)
  if (present && present.id === sessionId) return present
  const wanted = sessionId ? campaign.get('session', sessionId) : undefined
  if (wanted?.to) scene.warn(`${writeSession(wanted)} has ended, and this would add to it.`)
  return campaign.get('session', startSession.handle(scene, { id: sessionId, today }).madeId)
}

/** The fallen take no share, though they are not written off until the end. */
function shareLoot(scene: Scene, { groupId, loot, health }: Night, session: Session): void {
  const { campaign } = scene
  if (!loot) return
  const fallen = health
    .filter(({ isDead }) => isDead)
    .map(({ characterId }) => campaign.get('character', characterId))
  for (const character of fallen) campaign.put({ ...character, absent: true })
  takeLoot(scene, groupId, loot, writeSession(session))
  for (const { id, absent } of fallen) campaign.put({ ...campaign.get('character', id), absent })
}

/**
 * The clock stops on each day of shopping, so that the stock is that day's. Treasure comes
 * first, to be sold and spent. What was lost comes last, so that no rest makes it good.
 */
export const enterMorning = defineCommand(nightSchema, (scene, night) => {
  const { campaign } = scene
  const group = campaign.get('group', night.groupId)
  const start = campaign.get('clock').elapsed
  const end = start + secondsOf(campaign, parseSpan(night.span))
  const visits = night.visits.toSorted((a, b) => a.day - b.day)
  if (visits.some(({ day }) => nowOf(campaign).day + day > momentAt(campaign, end).day))
    refuse('Something was bought or sold after the time that passed.')
  warnIfFighting(scene)

  const session = openSession(scene, night)
  waiveChecks(campaign, group.id, end)
  seeRooms(scene, night)
  shareLoot(scene, night, session)
  if (night.isCamping) makeCamp(campaign, group)

  const countedIds = [
    ...(night.areMealsCounted ? [group.id] : []),
    ...night.health
      .filter(({ hp, isDead }) => isDead || hp !== undefined)
      .map(({ characterId }) => characterId),
  ]
  const { secondsPerDay } = calendarOf(campaign)
  const stops = [...visits.map(({ day }) => Math.min(end, start + day * secondsPerDay)), end]
  function untilStop(index: number): Spending {
    const seconds = (stops[index] ?? end) - (stops[index - 1] ?? start)
    return { spends: spanOf(campaign, seconds), countedIds }
  }

  const shopping = visits.map((visit, index): Stage => (later) => {
    makeDeals(later, group.id, visit)
    return untilStop(index + 1)
  })
  const closing: Stage = (later) => {
    if (night.isCamping) breakCamp(later.campaign, group)
    for (const used of night.used) useUp(later, group.id, used)
    for (const casting of night.castings) spendMagic(later, casting)
    for (const performed of night.rites) recordRite(later, performed)
    setHealth(later, night.health)
    endUp(later, night)
    for (const text of night.jots) log(later.campaign, { type: 'jot', text })
    endSession.handle(later, {})
    return {}
  }
  return {
    step: `Enter session ${session.number}`,
    madeId: session.id,
    ...untilStop(0),
    stages: [...shopping, closing],
  }
})
