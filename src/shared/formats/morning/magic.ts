import type { Character } from '../../campaign/characters/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { spellsKnownBy } from '../../campaign/magic/queries'
import type { Night } from '../../campaign/morning/night'
import { REPEATS } from '../../campaign/morning/terms'
import { isOn } from '../../campaign/settings/queries'
import { attempt, refuse } from '../../rules/refusal'
import { oneCalled, readCount, splitWho } from './lines'
import { readRite } from './rites'

const AS_A_RITUAL = /\(?\b(?:as (?:an? )?|by (?:its )?)?(?:ritual tag|rituals?(?: of)?|tag)\b\)?/gi

/** "Sleep x2", "Oake: Bless" or "Clairvoyance ritual". With no name, it is the first who knows it. */
function readCasting(
  campaign: CampaignView,
  people: readonly Character[],
  line: string,
): Night['castings'][number] {
  const { who, rest } = splitWho(people, line)
  const known = (who ? [who] : people).flatMap((caster) =>
    spellsKnownBy(campaign, caster).map(({ spell }) => ({ name: spell.name, spell, caster })),
  )
  const bare = rest
    .replace(/^(?:casts?|performed)\s+/i, '')
    .replace(AS_A_RITUAL, ' ')
    .replace(/^[\s,]+|[\s,]+$/g, '')
  const { name, quantity } = readCount(bare || rest, REPEATS)
  const { spell, caster } = oneCalled(
    known,
    name,
    `is not a spell that ${who?.name ?? 'anyone in the party'} knows`,
  )

  const casting = { characterId: caster.id, spellId: spell.id, times: quantity }
  const [manner] = rest.match(AS_A_RITUAL) ?? []
  if (!manner) return { ...casting, as: 'spell' }
  if (!/\btag\b/i.test(rest) && isOn(campaign, 'rituals')) return { ...casting, as: 'ritual' }
  return spell.ritualTag ? { ...casting, as: 'tag' } : refuse(`${spell.name} has no ritual tag.`)
}

/** A spell that someone knows comes before a rite of a like name. */
export function readMagic(campaign: CampaignView, people: readonly Character[], line: string) {
  const casting = attempt(() => readCasting(campaign, people, line))
  return casting.ok ? casting.value : (readRite(campaign, people, line) ?? refuse(casting.problem))
}
