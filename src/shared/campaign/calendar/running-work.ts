import type { CampaignView } from '../core/campaign'
import { namedMarket } from '../markets/queries'
import { writeWorking } from '../rites/queries'
import { deadlineOf } from '../world/queries'

/** Something under way that ends by the clock, in elapsed seconds. */
export interface Work {
  /** "Brannoc’s search of The Fen" */
  name: string
  /** What the calendar adds to that, such as "ends". */
  ending: string
  about: { kind: string; id: string }
  /** Undefined where only the end is kept. */
  since?: number
  endsAt: number
}

function whose(campaign: CampaignView, characterId: string): string {
  return `${campaign.find('character', characterId)?.name ?? 'Someone'}’s`
}

function rituals(campaign: CampaignView): Work[] {
  return campaign.ofKind('ritual').map(({ characterId, spellName, startedAt, endsAt }) => ({
    name: `${whose(campaign, characterId)} ${spellName}`,
    ending: 'takes effect',
    about: { kind: 'character', id: characterId },
    since: startedAt,
    endsAt,
  }))
}

function rites(campaign: CampaignView): Work[] {
  return campaign.ofKind('working').flatMap((working) => {
    const { riteId, stage, since, dueAt } = working
    const rite = campaign.find('rite', riteId)
    if (!rite || dueAt === null) return []
    const ending = stage === 'performing' ? 'takes effect' : 'runs out'
    const name = writeWorking(campaign, working)
    return { name, ending, about: { kind: 'rite', id: riteId }, since, endsAt: dueAt }
  })
}

function searches(campaign: CampaignView): Work[] {
  return campaign.ofKind('search').flatMap(({ marketId, characterId, startedAt, endsAt }) => {
    const market = campaign.find('market', marketId)
    if (!market || endsAt === null) return []
    const name = `${whose(campaign, characterId)} search of ${namedMarket(campaign, market).name}`
    const about = { kind: 'market', id: marketId }
    return { name, ending: 'ends', about, since: startedAt, endsAt }
  })
}

function journeys(campaign: CampaignView): Work[] {
  return campaign.ofKind('group').flatMap(({ id, away, ...group }) => {
    if (!away) return []
    const goal = campaign.find('place', away.toPlaceId ?? '')
    const name = `${group.name}’s ${goal ? `journey to ${goal.name}` : 'time away'}`
    const about = { kind: 'group', id }
    return { name, ending: 'ends', about, since: away.road?.startedAt, endsAt: away.until }
  })
}

function projects(campaign: CampaignView): Work[] {
  return campaign.ofKind('project').flatMap(({ id, name, startedAt, dueAt, isDone }) => {
    if (isDone || dueAt === null) return []
    const about = { kind: 'project', id }
    return { name, ending: 'is finished', about, since: startedAt, endsAt: dueAt }
  })
}

function deadlines(campaign: CampaignView): Work[] {
  return campaign.ofKind('quest').flatMap((quest) => {
    const endsAt = deadlineOf(quest)
    const about = { kind: 'quest', id: quest.id }
    return endsAt === undefined
      ? []
      : { name: `“${quest.name}”`, ending: 'falls due', about, endsAt }
  })
}

/** Soonest to end first. */
export function runningWorkOf(campaign: CampaignView): Work[] {
  return [rituals, rites, searches, journeys, projects, deadlines]
    .flatMap((source) => source(campaign))
    .sort((a, b) => a.endsAt - b.endsAt)
}
