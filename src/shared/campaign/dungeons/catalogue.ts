import { CONCEPTS } from '../../rules/dungeons/stock/concepts'
import type { ConceptFacts } from '../../rules/dungeons/stock/shapes'
import { DUNGEON_RANGES } from '../../rules/dungeons/terms'
import { inNameOrder } from '../../rules/wording'
import { levelOf } from '../characters/queries'
import type { CampaignView } from '../core/campaign'
import { gameOf } from '../settings/queries'
import type { Concept } from './queries'

/** By name: the campaign's own, and the built-in ones that it has no copy of. */
export function allConceptsOf(campaign: CampaignView): (Concept | ConceptFacts)[] {
  const own = campaign.ofKind('concept')
  const taken = new Set(own.map(({ name }) => name.toLowerCase()))
  const builtIn = CONCEPTS.filter(({ name }) => !taken.has(name.toLowerCase()))
  return inNameOrder([...own, ...builtIn])
}

/** All that the generator might put in a room. */
export function monsterNamesOf(campaign: CampaignView): string[] {
  const names = [
    ...gameOf(campaign).exploring.basicMonsters.flat(),
    ...allConceptsOf(campaign).map(({ monster }) => monster),
  ]
  return [...new Set(names)].filter(Boolean)
}

/** The average among the living player characters, which a new dungeon is stocked for. */
export function partyLevelOf(campaign: CampaignView): number {
  const levels = campaign
    .ofKind('character')
    .filter(({ role, status }) => role === 'player' && status === 'alive')
    .map(levelOf)
  const average = levels.reduce((sum, level) => sum + level, 0) / Math.max(1, levels.length)
  return Math.min(DUNGEON_RANGES.partyLevel.max, Math.max(1, Math.round(average)))
}
