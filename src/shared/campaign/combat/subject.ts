import { isStable, NO_DEATH_SAVES } from '../../rules/combat/wounds'
import { diceFor } from '../../rules/dice/source'
import { calendarOf } from '../calendar/queries'
import type { Character } from '../characters/queries'
import type { Campaign } from '../core/campaign'
import type { Due, Subject } from '../core/subject'
import { endCondition } from './conditions'
import { findCombatant, healthOf, type Condition } from './fighters'
import { renumber } from './numbering'
import { fightOf } from './queries'

/** In a fight its own turn ends it. The clock steps in a round later, should that turn never come. */
function ending(campaign: Campaign, condition: Condition): Due[] {
  const { id, name, bearerId, endsAt, turnOfId } = condition
  if (endsAt === null) return []
  const grace = turnOfId && fightOf(campaign) ? campaign.get('combatRules').roundSeconds : 0
  function happen() {
    endCondition(campaign, condition)
    renumber(campaign, bearerId)
    const bearer = findCombatant(campaign, bearerId)
    return bearer?.status === 'alive' ? { text: `${bearer.name} is no longer ${name}` } : undefined
  }
  return [{ at: endsAt + grace, id, happen }]
}

/** Someone who is stable comes round 1d4 hours after the last wound. */
function waking(campaign: Campaign, character: Character): Due {
  const { id, name, restingSince } = character
  const hours = diceFor(campaign.get('settings').seed, 'combat', id, restingSince)(4)
  return {
    at: restingSince + hours * calendarOf(campaign).secondsPerHour,
    id,
    happen() {
      campaign.put({ ...character, hp: 1, deathSaves: NO_DEATH_SAVES })
      return { text: `${name} came round`, detail: '1 hp', about: { kind: 'character', id } }
    },
  }
}

export const combat: Subject = {
  name: 'combat',
  watch: (campaign) => ({
    dues: () => [
      ...campaign.ofKind('condition').flatMap((condition) => ending(campaign, condition)),
      ...campaign
        .ofKind('character')
        .filter((character) => character.hp <= 0 && isStable(healthOf(character)))
        .map((character) => waking(campaign, character)),
    ],
  }),

  respond(campaign, { id, before, after }) {
    const record = after ?? before
    if (record?.kind === 'condition') renumber(campaign, record.bearerId)

    // Hit points typed on a sheet end the dying, as healing does.
    const character = campaign.find('character', id)
    if (!character || character.hp <= 0) return
    const { successes, failures } = character.deathSaves
    if (successes + failures > 0) campaign.put({ ...character, deathSaves: NO_DEATH_SAVES })
  },
}
