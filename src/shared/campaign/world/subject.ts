import { parseSpan } from '../../rules/calendar/span'
import type { DiceSource } from '../../rules/dice/source'
import { attempt } from '../../rules/refusal'
import { joinDetails } from '../../rules/wording'
import { secondsOf } from '../clock/queries'
import type { Campaign } from '../core/campaign'
import type { Due, Happening, Subject } from '../core/subject'
import type { RecordOf } from '../records'
import { deadlineOf } from './queries'

type Scheme = RecordOf<'scheme'>

/** The clock must never be refused, so a span past its limit simply never comes. */
function nextTickOf(campaign: Campaign, { every, filled, segments }: Scheme): number | null {
  const length =
    every && filled < segments ? attempt(() => secondsOf(campaign, parseSpan(every))) : undefined
  return length?.ok ? campaign.get('clock').elapsed + Math.max(1, length.value) : null
}

function tick(campaign: Campaign, scheme: Scheme, dice: DiceSource): Happening | undefined {
  const ticks = dice(6) <= scheme.chance
  const after = { ...scheme, filled: scheme.filled + Number(ticks) }
  campaign.put({ ...after, nextAt: nextTickOf(campaign, after) })
  if (!ticks) return undefined

  const { name, filled, segments, outcome, factionId } = after
  const isFull = filled >= segments
  return {
    text: `${campaign.get('faction', factionId).name}: “${name}” ${isFull ? 'is complete' : 'ticked'}`,
    detail: joinDetails(`${filled} of ${segments}`, isFull && outcome),
    about: { kind: 'faction', id: factionId },
    halts: isFull && scheme.halts,
  }
}

function finishing(campaign: Campaign, project: RecordOf<'project'>): Due[] {
  const { id, name, dueAt, isDone, outcome, characterId } = project
  function happen() {
    campaign.put({ ...project, isDone: true })
    const maker = campaign.find('character', characterId ?? '')?.name
    return {
      text: `${name} is finished`,
      detail: joinDetails(maker, outcome),
      about: { kind: 'project', id },
    }
  }
  return dueAt === null || isDone ? [] : [{ at: dueAt, id, happen }]
}

function expiring(campaign: Campaign, quest: RecordOf<'quest'>): Due[] {
  const { id, name } = quest
  const at = deadlineOf(quest)
  function happen() {
    campaign.put({ ...quest, isOverdue: true })
    return { text: `Time has run out for ${name}`, about: { kind: 'quest', id } }
  }
  return at === undefined ? [] : [{ at, id, happen }]
}

/** The clock asks again after every tick, and only the first can be next. */
function firstTick(campaign: Campaign): Due[] {
  const dueAt = (scheme?: Scheme) => scheme?.nextAt ?? Infinity
  const scheme = campaign
    .ofKind('scheme')
    .reduce<Scheme | undefined>(
      (first, each) => (dueAt(each) < dueAt(first) ? each : first),
      undefined,
    )
  if (!scheme || scheme.nextAt === null) return []
  return [{ at: scheme.nextAt, id: scheme.id, happen: (dice) => tick(campaign, scheme, dice) }]
}

export const world: Subject = {
  name: 'world',
  watch: (campaign) => ({
    dues: () => [
      ...firstTick(campaign),
      ...campaign.ofKind('project').flatMap((project) => finishing(campaign, project)),
      ...campaign.ofKind('quest').flatMap((quest) => expiring(campaign, quest)),
    ],
  }),

  respond(campaign, { id, before }) {
    const { elapsed } = campaign.get('clock')
    const project = campaign.find('project', id)
    // The clock passes over what is in the Trash.
    if (project && !project.isDone && (project.dueAt ?? Infinity) <= elapsed)
      campaign.put({ ...project, isDone: true })
    const quest = campaign.find('quest', id)
    if (quest && (deadlineOf(quest) ?? Infinity) <= elapsed)
      campaign.put({ ...quest, isOverdue: true })

    // It is wound when it is made, given another pace, wound back from full, or out of the Trash.
    const scheme = campaign.find('scheme', id)
    if (!scheme) return
    const keepsItsBeat =
      before?.kind === 'scheme' &&
      !before.trashedWith &&
      before.every === scheme.every &&
      scheme.nextAt !== null
    const filled = Math.min(scheme.filled, scheme.segments)
    const nextAt =
      keepsItsBeat && filled < scheme.segments ? scheme.nextAt : nextTickOf(campaign, scheme)
    campaign.put({ ...scheme, filled, nextAt })
  },
}
