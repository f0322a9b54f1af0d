import { linkKeyOf } from '../../rules/notes/marks'
import { capitalise, withArticle } from '../../rules/wording'
import type { CampaignSource } from '../core/campaign'
import type { Scene } from '../core/command'
import { ALL_KINDS, definitionOf } from '../core/reflection'
import type { AnyRecord } from '../records'
import { mentionOf } from './mentions'
import { inLinkOrder, ownNameOf } from './targets'

const KINDS = inLinkOrder(ALL_KINDS)

/** The others that a link by its name could mean, the likeliest first. */
function namesakesOf(campaign: CampaignSource, record: AnyRecord): AnyRecord[] {
  const key = linkKeyOf(ownNameOf(record))
  return KINDS.flatMap((kind) => campaign.ofKind(kind)).filter(
    (other) => other.id !== record.id && linkKeyOf(ownNameOf(other)) === key,
  )
}

/** Whether a link by a record's name leads to it, and not to a namesake. */
export function isMeantByItsName(campaign: CampaignSource, record: AnyRecord): boolean {
  const rank = KINDS.indexOf(record.kind)
  const comesFirst = ({ kind, id }: AnyRecord): boolean =>
    kind === record.kind ? id < record.id : KINDS.indexOf(kind) < rank
  return rank >= 0 && !namesakesOf(campaign, record).some(comesFirst)
}

/** Once two things share a name, no later rename can tell their links apart. */
export function warnIfLinksWouldMix(
  { campaign, warn }: Scene,
  before: AnyRecord,
  after: AnyRecord,
): void {
  const names = [before, after].map(ownNameOf)
  const [oldMention, newMention] = names.map(mentionOf)
  if (oldMention === newMention || !KINDS.includes(after.kind)) return
  if (names.every((name) => campaign.mentioning(mentionOf(name)).length === 0)) return
  const [other] = namesakesOf(campaign, after)
  if (other)
    warn(
      `${capitalise(withArticle(definitionOf(other.kind).noun))} is called ${names[1]} too, so links to the two would be mixed up.`,
    )
}
