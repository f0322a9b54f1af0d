import { z } from 'zod'
import { isSameDate } from '../../rules/calendar/dates'
import { dateSchema } from '../../rules/calendar/definition'
import { addCoins } from '../../rules/inventory/money'
import { refuse } from '../../rules/refusal'
import { writeList } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import { secondsOf, spanOf, spanUntil, writeSeconds } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import { defineCommand, newId, type Done } from '../core/command'
import { shortText } from '../../rules/fields'
import { idSchema } from '../core/kind'
import { withTargetsReplaced } from '../core/references'
import { definitionOf } from '../core/reflection'
import { poolDelves, shareDelves } from '../dungeons/knowledge'
import { loadOf, travellersOf } from '../inventory/queries'
import { log } from '../log/writing'
import { presentPeriodOf } from '../markets/periods'
import { journeysFrom } from '../world/journeys'
import { membersOf, writeAbsence, type Group } from './queries'
import { MOST_DAYS_CHECKED } from './road'
import { warnIfAway, warnIfBusy, warnIfFighting } from './warnings'

export const splitGroup = defineCommand(
  z.object({
    groupId: idSchema,
    memberIds: z.array(idSchema).min(1, 'Choose who leaves.'),
    name: shortText,
  }),
  (scene, { groupId, memberIds, name }) => {
    const { campaign, dice } = scene
    const from = campaign.get('group', groupId)
    const leaving = memberIds.map((id) => campaign.get('character', id))
    const { away } = from
    // They take what they know with them. The common purse stays behind.
    const group = {
      ...from,
      id: newId(dice),
      name: name || `${leaving[0]?.name.slice(0, 150)}’s group`,
      coins: {},
      mergedIds: [],
      // What has come upon them is met once.
      away: away?.road ? { ...away, road: { ...away.road, encounter: null } } : away,
    }
    campaign.put(group)
    shareDelves(scene, from.id, group.id)
    for (const member of leaving) campaign.put({ ...member, groupId: group.id })
    log(campaign, {
      text: `${writeList(leaving.map((member) => member.name))} split off from ${from.name}`,
    })
    return { step: `Split ${from.name}`, madeId: group.id }
  },
)

export const mergeGroups = defineCommand(
  z.object({ groupId: idSchema, intoId: idSchema }),
  (scene, args) => {
    const { campaign } = scene
    const [from, into] = [campaign.get('group', args.groupId), campaign.get('group', args.intoId)]
    if (from === into) refuse('A group cannot join itself.')
    for (const group of [from, into]) warnIfAway(scene, group)
    if (from.placeId !== into.placeId)
      scene.warn(`${from.name} and ${into.name} are not in the same place.`)

    const isCurrent = ({ marketId, from }: Group['known'][number]): boolean => {
      const market = campaign.find('market', marketId)
      const present = market && presentPeriodOf(market)
      return present !== undefined && isSameDate(present.from, from)
    }
    const deepestLast = [...from.known, ...into.known]
      .filter(isCurrent)
      .sort((a, b) => a.level - b.level)
    const known = [...new Map(deepestLast.map((entry) => [entry.marketId, entry])).values()]

    const mergedIds = [...into.mergedIds, ...from.mergedIds, from.id]
    campaign.put({ ...into, known, mergedIds, coins: addCoins(into.coins, from.coins) })
    poolDelves(campaign, from.id, into.id)
    const newIds = new Map([[from.id, into.id]])
    for (const part of campaign.referrersOf(from.id)) {
      campaign.put(withTargetsReplaced(definitionOf(part.kind).schema, part, newIds))
    }
    campaign.remove(from.id)
    log(campaign, { text: `${from.name} joined ${into.name}` })
    return { step: `Merge ${from.name} into ${into.name}` }
  },
)

/** Days that are lost on the way are passed too. An encounter stops the clock. */
function untilArrival(campaign: CampaignView, groupId: string): Omit<Done, 'step'> {
  const { away } = campaign.get('group', groupId)
  if (!away) return {}
  const mostLost = MOST_DAYS_CHECKED * calendarOf(campaign).secondsPerDay
  return {
    spends: spanOf(campaign, away.until - campaign.get('clock').elapsed + mostLost),
    mayHalt: true,
    isOver: (view) => !view.get('group', groupId).away,
  }
}

export const travel = defineCommand(
  z.object({
    groupId: idSchema,
    placeId: idSchema,
    /** Otherwise the group sets out, and arrives whenever the clock gets there. */
    passTime: z.boolean().default(true),
    faces: z
      .array(z.int().min(1).max(6))
      .max(2 * MOST_DAYS_CHECKED)
      .default([]),
  }),
  (scene, { groupId, placeId, passTime, faces }) => {
    const { campaign } = scene
    const group = campaign.get('group', groupId)
    const goal = campaign.get('place', placeId)
    warnIfAway(scene, group)
    for (const member of membersOf(campaign, group)) warnIfBusy(scene, member)
    for (const holder of travellersOf(campaign, group)) {
      if (loadOf(campaign, holder).overloaded) scene.warn(`${holder.name} is overloaded.`)
    }
    if (group.placeId === placeId) refuse(`${group.name} is already in ${goal.name}.`)
    const journey =
      journeysFrom(campaign, group.placeId).get(placeId) ??
      refuse(`No route leads to ${goal.name}. Add one under World.`)

    const startedAt = campaign.get('clock').elapsed
    const road = { startedAt, legs: journey.legs, daysChecked: 0, faces, encounter: null }
    const away = { until: startedAt + journey.seconds, toPlaceId: placeId, road }
    campaign.put(journey.seconds > 0 ? { ...group, away } : { ...group, placeId, away: null })
    const via = journey.via.length > 0 ? `, by way of ${writeList(journey.via)}` : ''
    log(campaign, {
      text: `${group.name} set out for ${goal.name}`,
      detail: writeSeconds(campaign, journey.seconds) + via,
    })
    return {
      step: `Travel to ${goal.name}`,
      ...(passTime && untilArrival(campaign, groupId)),
    }
  },
)

/** Leaves the latest encounter behind. With `passTime`, the journey goes on to its end. */
export const carryOn = defineCommand(
  z.object({ groupId: idSchema, passTime: z.boolean().default(true) }),
  (scene, { groupId, passTime }) => {
    const { campaign } = scene
    const group = campaign.get('group', groupId)
    const { away } = group
    if (!away?.road) refuse(`${group.name} is not on a journey.`)
    if (passTime) warnIfFighting(scene)
    campaign.put({ ...group, away: { ...away, road: { ...away.road, encounter: null } } })
    return { step: 'Carry on', ...(passTime && untilArrival(campaign, groupId)) }
  },
)

/** With no date, the group is back where it was. */
export const markAway = defineCommand(
  z.object({
    groupId: idSchema,
    until: z.object({ date: dateSchema, second: z.int().min(0) }).nullable(),
  }),
  ({ campaign }, { groupId, until }) => {
    const seconds = until ? secondsOf(campaign, spanUntil(campaign, until)) : 0
    const away =
      seconds > 0
        ? { until: campaign.get('clock').elapsed + seconds, toPlaceId: null, road: null }
        : null
    const group = { ...campaign.get('group', groupId), away }
    campaign.put(group)
    log(campaign, {
      text: `${group.name} is ${away ? 'away' : 'back'}`,
      detail: writeAbsence(campaign, group),
    })
    return { step: away ? `Send ${group.name} away` : `Call ${group.name} back` }
  },
)
