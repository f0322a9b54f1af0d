import { secondariesOf } from '@shared/campaign/combat/fighters'
import { listingOf, slotsLeftOf } from '@shared/campaign/combat/monster-spells'
import { whyNotReady } from '@shared/campaign/combat/queries'
import type { CampaignView } from '@shared/campaign/core/campaign'
import { slotsFor } from '@shared/campaign/magic/slots'
import { gameOf } from '@shared/campaign/settings/queries'
import type { Edge } from '@shared/rules/combat/fight-rules'
import { SPELL_LEVELS } from '@shared/rules/magic/schools'
import { type Complication } from '@shared/rules/magic/verdict'
import { workOf } from './intents'
import type { Aim } from './use-aim'

// The picks that one key steps through, and a click makes directly.

function after<Value>(values: readonly Value[], value: Value | undefined): Value | undefined {
  return values[(values.indexOf(value as Value) + 1) % values.length]
}

export function slotLevelsOf(campaign: CampaignView, { actor, picks: { spell } }: Aim): number[] {
  if (!actor || !spell || spell.facts.level === 0 || gameOf(campaign).has.memorisedSpells) return []
  const { combatant } = actor
  if (combatant.kind === 'creature' && listingOf(combatant, spell.facts.name)?.slotLevel)
    return slotsLeftOf(combatant, spell.facts.level).map(({ level }) => level)
  return combatant.kind === 'character' && spell.id
    ? [...new Set(slotsFor(campaign, combatant, spell.facts.level).map(({ level }) => level))]
    : SPELL_LEVELS.filter((level) => level >= spell.facts.level)
}

/** The next attack that is ready, or a spell's next slot. */
export function stepAction(campaign: CampaignView, aim: Aim): void {
  const { actor, fighter, picks } = aim
  if (picks.spell) {
    picks.spell.slotLevel = after(slotLevelsOf(campaign, aim), picks.spell.slotLevel) ?? 0
  } else if (actor && fighter) {
    const ready = fighter.actions.flatMap((action, index) =>
      whyNotReady(actor.combatant, action) ? [] : index,
    )
    picks.action = after(ready, aim.action)
  }
}

/** The GM's pick, or else what conditions give. */
export function edgeOf(campaign: CampaignView, aim: Aim): Edge {
  const { picks, prompt, fighter, victims: targets } = aim
  const byConditions =
    fighter && targets[0] ? gameOf(campaign).fighting.edgeOf(fighter, aim.asFighter(targets[0])) : 0
  return picks.edge ?? prompt?.edge ?? byConditions
}

export function stepEdge(campaign: CampaignView, aim: Aim): void {
  aim.picks.edge = after<Edge>([0, 1, -1], edgeOf(campaign, aim))
}

export function optionalSecondariesOf(campaign: CampaignView, { actor }: Aim) {
  return actor?.combatant.kind === 'character' ? secondariesOf(campaign, actor.combatant) : []
}

export function stepSecondary(campaign: CampaignView, aim: Aim): void {
  const names = optionalSecondariesOf(campaign, aim).map(({ name }) => name)
  const next = after([undefined, ...names], aim.picks.secondaries.at(-1))
  aim.picks.secondaries = next ? [next] : []
}

export function verdictsOf(campaign: CampaignView, aim: Aim) {
  const { actor, picks } = aim
  if (!actor || !picks.spell) return []
  const { verdictOn } = workOf(campaign, actor, picks.spell)
  return aim.targets.map((entrant) => ({ entrant, ...verdictOn(aim.asFighter(entrant)) }))
}

/** From none, to one that gives advantage where the game has that, to one that only brings the save back. */
export function stepComplication(
  campaign: CampaignView,
  aim: Aim,
  id = aim.cursor?.place.id,
): void {
  const { spell } = aim.picks
  const verdicts = verdictsOf(campaign, aim)
  const verdict = verdicts.find(({ entrant }) => entrant.place.id === id) ?? verdicts[0]
  if (!spell || !verdict) return
  const { id: targetId } = verdict.entrant.place
  const steps: Complication[] = gameOf(campaign).fighting.hasAdvantage
    ? ['none', 'advantage', 'save']
    : ['none', 'save']
  const present = spell.complications[targetId] ?? (verdict.edge ? steps[1] : 'none')
  spell.complications[targetId] = after(steps, present) ?? 'none'
}
