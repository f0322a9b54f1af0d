import { isHelplessBy } from '../../rules/combat/fighter'
import { HOUSE_SKILLS, type Task } from '../../rules/dungeons/exploring-rules'
import { chanceToPass, type Check } from '../../rules/skills/checks'
import { calendarOf } from '../calendar/queries'
import type { Character } from '../characters/queries'
import { conditionsOf, healthOf } from '../combat/fighters'
import type { CampaignView } from '../core/campaign'
import { activeMembersOf, membersOf, type Group } from '../groups/queries'
import { itemsOf, travellersOf, type Item } from '../inventory/queries'
import type { RecordOf } from '../records'
import { gameOf, isOn } from '../settings/queries'
import { checkOf } from '../skills/queries'
import { usedIdsOf, type Concept, type Room, type Way } from './queries'

export type Delve = RecordOf<'delve'>
export type Light = RecordOf<'light'>

export function delvesOf(campaign: CampaignView, groupId: string): Delve[] {
  return campaign.ofKind('delve').filter((delve) => delve.groupId === groupId)
}

export function delveOf(
  campaign: CampaignView,
  groupId: string,
  dungeonId: string,
): Delve | undefined {
  return delvesOf(campaign, groupId).find((delve) => delve.dungeonId === dungeonId)
}

/** Undefined while it is in no dungeon. */
export function presentDelveOf(campaign: CampaignView, groupId = ''): Delve | undefined {
  return delvesUnderWay(campaign).find((delve) => delve.groupId === groupId)
}

/** The one that it is in, or else the last of which it mapped anything. */
export function latestDelveOf(campaign: CampaignView, groupId: string): Delve | undefined {
  const mapped = delvesOf(campaign, groupId).filter(({ mappedIds }) => mappedIds.length > 0)
  return presentDelveOf(campaign, groupId) ?? mapped.sort((a, b) => b.enteredAt - a.enteredAt)[0]
}

/** Undefined while the group is outside. */
export function roomOf(campaign: CampaignView, delve: Delve | undefined): Room | undefined {
  return campaign.find('room', delve?.roomId ?? '')
}

/** Those whose group is inside. None while the module is off. */
export function delvesUnderWay(campaign: CampaignView): Delve[] {
  return campaign.ofKind('delve').filter(({ roomId }) => roomId && isOn(campaign, 'dungeons'))
}

/** The other groups in its room. */
export function companyOf(campaign: CampaignView, delve: Delve): Delve[] {
  return delvesUnderWay(campaign).filter(
    ({ id, roomId }) => id !== delve.id && roomId === delve.roomId,
  )
}

/** For the log, once there is more than one group that it could be. */
export function whichGroup(campaign: CampaignView, delve: Delve): string | false {
  const isAlone = delvesUnderWay(campaign).every(({ id }) => id === delve.id)
  return !isAlone && campaign.get('group', delve.groupId).name
}

export function turnSecondsOf(campaign: CampaignView): number {
  return campaign.get('dungeonRules').turnMinutes * calendarOf(campaign).definition.secondsPerMinute
}

export function turnsSince(campaign: CampaignView, moment: number): number {
  return Math.floor((campaign.get('clock').elapsed - moment) / turnSecondsOf(campaign))
}

/** Checks keep their beat from the moment of entering. */
export function nextCheckOf(campaign: CampaignView, { enteredAt, checkedAt }: Delve): number {
  const period = campaign.get('dungeonRules').checksEvery * turnSecondsOf(campaign)
  return enteredAt + (Math.floor((checkedAt - enteredAt) / period) + 1) * period
}

/** Burning or put out, among the living. */
export function lightsOf(campaign: CampaignView, group: Group): Light[] {
  const holderIds = membersOf(campaign, group).map(({ id }) => id)
  return campaign.ofKind('light').filter(({ holderId }) => holderIds.includes(holderId))
}

export function secondsLeftOf(campaign: CampaignView, { endsAt, secondsLeft }: Light): number {
  return endsAt === null ? secondsLeft : endsAt - campaign.get('clock').elapsed
}

export function turnsLeftOf(campaign: CampaignView, light: Light): number {
  return Math.ceil(secondsLeftOf(campaign, light) / turnSecondsOf(campaign))
}

/** The room's, its own, or that of another group in the room. */
export function hasLight(campaign: CampaignView, group: Group, room: Room | undefined): boolean {
  const present = delvesUnderWay(campaign)
    .filter(({ roomId }) => roomId === room?.id)
    .map(({ groupId }) => campaign.get('group', groupId))
  const lights = [group, ...present].flatMap((each) => lightsOf(campaign, each))
  return Boolean(room?.isLit) || lights.some(({ endsAt }) => endsAt !== null)
}

const FUELS = { torch: /\btorch/i, lantern: /^(?!.*\bfire\b).*\boil\b/i }
const LANTERN = /^(?:\w+ed |bullseye )?(?:lantern|lamp)\b/i
export type Fuel = keyof typeof FUELS

/** What the party could light, from the first pack that has some. A lantern needs oil. */
export function fuelOf(campaign: CampaignView, group: Group, fuel: Fuel) {
  return fuelIn(
    travellersOf(campaign, group).flatMap((holder) => itemsOf(campaign, holder)),
    fuel,
  )
}

export function fuelIn(items: readonly Item[], fuel: Fuel) {
  const named = (name: RegExp): Item[] =>
    items.filter((item) => item.type !== 'arcanum' && name.test(item.name))
  const stacks = named(FUELS[fuel])
  const [source] = fuel === 'lantern' ? named(LANTERN) : stacks
  return {
    source,
    stack: stacks[0],
    count: stacks.reduce((sum, { quantity }) => sum + quantity, 0),
  }
}

export function ableMembersOf(campaign: CampaignView, group: Group): Character[] {
  return activeMembersOf(campaign, group).filter(
    (member) =>
      !gameOf(campaign).fighting.isDown(healthOf(member)) &&
      !isHelplessBy(conditionsOf(campaign, member.id).map(({ name }) => name)),
  )
}

/** Why the party is not mapping, if it is not. `room` is where it would need to see. */
export function whyUnguided(
  campaign: CampaignView,
  delve: Delve,
  room: Room | undefined,
): string | undefined {
  const group = campaign.get('group', delve.groupId)
  if (delve.isFleeing) return 'in flight'
  if (!hasLight(campaign, group, room)) return 'in the dark'
  return ableMembersOf(campaign, group).some(({ id }) => id === delve.mapperId)
    ? undefined
    : 'without a mapper'
}

export function isKnown({ type, isOpened }: Way): boolean {
  return type !== 'secret' || isOpened
}

export function isPassable(way: Way): boolean {
  return isKnown(way) && (way.type !== 'locked' || way.isOpened)
}

/** In any dungeon. */
export function metIdsOf(campaign: CampaignView, groupId: string): Set<string> {
  return new Set(delvesOf(campaign, groupId).flatMap(({ metIds }) => metIds))
}

/** What a challenge would spring on the players untaught. */
export function unmetIn(campaign: CampaignView, groupId: string, room: Room): Concept[] {
  if (room.role !== 'challenge' || room.isCleared) return []
  const met = metIdsOf(campaign, groupId)
  const concepts = usedIdsOf(campaign, room).map((id) => campaign.get('concept', id))
  return concepts.filter(({ id, isBasic }) => !isBasic && !met.has(id))
}

/** Undefined where the game has no roll for it. */
export function checkForTask(
  campaign: CampaignView,
  character: Character,
  task: Task,
): Check | undefined {
  const key = isOn(campaign, 'skills')
    ? HOUSE_SKILLS[task]
    : gameOf(campaign).exploring.skills[task]
  return key === null ? undefined : checkOf(campaign, character, key, 'challenging')
}

export function bestAt(campaign: CampaignView, group: Group, task: Task): Character | undefined {
  const chanceOf = (member: Character): number => {
    const check = checkForTask(campaign, member, task)
    return check ? chanceToPass(check) : 1
  }
  return ableMembersOf(campaign, group).toSorted((a, b) => chanceOf(b) - chanceOf(a))[0]
}
