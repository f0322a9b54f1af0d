import { compareNames, inNameOrder } from '../../rules/wording'
import type { Character } from '../characters/queries'
import { ROLES } from '../characters/terms'
import { writeClockReading } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import type { RecordOf } from '../records'

export type Group = RecordOf<'group'>

export function groupsOf(campaign: CampaignView): Group[] {
  return inNameOrder(campaign.ofKind('group'))
}

/** The group that the GM has chosen, or else the one that the campaign began with. */
export function partyOf(campaign: CampaignView, chosenId = ''): Group | undefined {
  return (
    campaign.find('group', chosenId) ?? campaign.find('group', 'party') ?? groupsOf(campaign)[0]
  )
}

export function groupOf(
  campaign: CampaignView,
  member: { groupId: string | null },
): Group | undefined {
  return member.groupId === null ? undefined : campaign.find('group', member.groupId)
}

/** The living, mounts and the absent included. Player characters come first, then by name. */
/** Those who are in any group, for each list of characters. Over the years they are the few. */
const active = new WeakMap<readonly Character[], Character[]>()

export function membersOf(campaign: CampaignView, group: Group): Character[] {
  const all = campaign.ofKind('character')
  const living =
    active.get(all) ?? all.filter(({ groupId, status }) => groupId && status === 'alive')
  active.set(all, living)
  return living
    .filter(({ groupId }) => groupId === group.id)
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role) || compareNames(a.name, b.name))
}

/** Those who make checks and take part. */
export function activeMembersOf(campaign: CampaignView, group: Group): Character[] {
  return membersOf(campaign, group).filter(({ role, absent }) => role !== 'mount' && !absent)
}

/** Undefined while it is away, or has been put nowhere. */
export function placeOf(
  campaign: CampaignView,
  group: Group | undefined,
): RecordOf<'place'> | undefined {
  return group?.placeId && !group.away ? campaign.find('place', group.placeId) : undefined
}

export function writeAbsence(campaign: CampaignView, { away }: Group): string | undefined {
  if (!away) return undefined
  const goal = away.toPlaceId && campaign.find('place', away.toPlaceId)
  return `${goal ? `On the way to ${goal.name}` : 'Away'} until ${writeClockReading(campaign, away.until)}`
}
