// The GM and the players call a monster by the same number, so a hidden one must not hold any.
import { LONGEST_STEM } from '../../rules/limits'
import { shorten } from '../../rules/wording'
import type { Campaign, CampaignView } from '../core/campaign'
import { log } from '../log/writing'
import { conditionsOf, type Creature } from './fighters'
import { fightOf, type Fight } from './queries'
import { UNSEEN } from './terms'

export function isUnseen(campaign: CampaignView, id: string): boolean {
  return conditionsOf(campaign, id).some(({ name }) => UNSEEN.includes(name.toLowerCase()))
}

const withNumber = (kind: string, number: number): string =>
  `${shorten(kind, LONGEST_STEM)} ${number}`

const unseenKindOf = ({ monster }: Creature): string =>
  `Unseen ${shorten(monster.name, LONGEST_STEM - 10)}`

/** Undefined once the GM has renamed it. */
function numberAs(kind: string, { name }: Creature): number | undefined {
  if (name === kind) return 1
  const number = Number(name.split(' ').at(-1))
  return name === withNumber(kind, number) ? number : undefined
}

function lastOf({ numbered }: Fight, kind: string): number {
  return numbered.find(({ name }) => name === kind)?.last ?? 0
}

function withLast(fight: Fight, kind: string, last: number): Fight {
  const others = fight.numbered.filter(({ name }) => name !== kind)
  return { ...fight, numbered: [...others, { name: kind, last }] }
}

/** One that comes alone, and first, needs no number. */
export function nextNames(fight: Fight, kind: string, count: number) {
  const last = lastOf(fight, kind)
  const names =
    last + count === 1
      ? [kind]
      : Array.from({ length: count }, (_, index) => withNumber(kind, last + index + 1))
  return { names, fight: withLast(fight, kind, last + count) }
}

function rename(campaign: Campaign, fight: Fight, creature: Creature, kind: string): void {
  const next = nextNames(fight, kind, 1)
  const [name = kind] = next.names
  campaign.put(next.fight)
  campaign.put({ ...creature, name })
  log(campaign, { type: 'move', text: `${creature.name} is now called ${name}` })
}

/** Those numbered after it close the gap. They are as new as it is, so no one has learned theirs. */
function giveUpNumber(campaign: Campaign, fight: Fight, creature: Creature, number: number): void {
  const kind = creature.monster.name
  const last = lastOf(fight, kind) - 1
  for (const other of campaign.ofKind('creature')) {
    const own = other.id === creature.id ? undefined : numberAs(kind, other)
    if (own === undefined || (own < number && last > 1)) continue
    campaign.put({ ...other, name: last === 1 ? kind : withNumber(kind, own - 1) })
  }
  rename(campaign, withLast(fight, kind, Math.max(0, last)), creature, unseenKindOf(creature))
}

/** One that is hidden as it joins has no number until it is seen, and then takes the next. */
export function renumber(campaign: Campaign, id: string): void {
  const [fight, creature] = [fightOf(campaign), campaign.find('creature', id)]
  if (!fight || !creature) return

  const kind = creature.monster.name
  const number = numberAs(kind, creature)
  if (!isUnseen(campaign, id)) {
    if (numberAs(unseenKindOf(creature), creature)) rename(campaign, fight, creature, kind)
  } else if (number && fight.newcomerIds.includes(id)) {
    giveUpNumber(campaign, fight, creature, number)
  }
}
