import { conditionsOf, healthOf, type Combatant } from '../../campaign/combat/fighters'
import { isUnseen } from '../../campaign/combat/numbering'
import { entrantsOf, type Entrant, type Fight } from '../../campaign/combat/queries'
import type { CampaignView } from '../../campaign/core/campaign'
import { gameOf } from '../../campaign/settings/queries'
import type { Side } from '../../rules/combat/fighter'
import { isBloodied } from '../../rules/combat/wounds'
import { writeState } from '../../rules/combat/writing'
import { capitalise } from '../../rules/wording'

export type Hurt = 'unhurt' | 'hurt' | 'bloodied' | 'badly hurt'

export interface PlayersEntrant {
  name: string
  side: Side
  /** Null in a game that rolls none. */
  initiative: number | null
  hasTurn: boolean
  isBeaten: boolean
  hurt: Hurt
  /** "Dying" or "Dead". Empty for someone on their feet. */
  state: string
  /** Only for the players' own. */
  hitPoints: { now: number; most: number; temporary: number } | null
  conditions: string[]
}

export interface PlayersOrder {
  round: number
  entrants: PlayersEntrant[]
}

function hurtOf(combatant: Combatant): Hurt {
  const { hp, maxHp } = combatant
  if (hp * 4 <= maxHp) return 'badly hurt'
  if (isBloodied({ hp, maxHp })) return 'bloodied'
  return hp < maxHp || healthOf(combatant).strengthLost > 0 ? 'hurt' : 'unhurt'
}

/** An NPC's numbers are the GM's, whichever side it is on. A charmed player's are still theirs. */
function isPlayersOwn({ combatant, place }: Entrant): boolean {
  if (combatant.kind === 'creature' || combatant.role === 'npc') return false
  return combatant.role === 'player' || place.side === 'party'
}

export function playersOrderOf(campaign: CampaignView, fight: Fight): PlayersOrder {
  const { fighting } = gameOf(campaign)
  const all = entrantsOf(campaign, fight).map((entrant) => {
    const isOwn = isPlayersOwn(entrant)
    const conditions = conditionsOf(campaign, entrant.combatant.id).map(({ name }) => name)
    const isSeen = isOwn || !isUnseen(campaign, entrant.combatant.id)
    return { ...entrant, isOwn, conditions, isSeen }
  })
  const seen = all.filter(({ isSeen }) => isSeen)
  // A turn that no one had would give away that someone is hiding, so the one before stays marked.
  const turn = all.findIndex(({ combatant }) => combatant.id === fight.turnId)
  const marked =
    turn < 0 ? undefined : (all.slice(0, turn + 1).findLast(({ isSeen }) => isSeen) ?? seen[0])

  const entrants = seen.map((entrant): PlayersEntrant => {
    const { combatant, place, isBeaten, isOwn, conditions } = entrant
    const { name, hp, maxHp, tempHp, status } = combatant
    return {
      name,
      side: place.side,
      initiative: fighting.initiative.die ? place.initiative : null,
      hasTurn: entrant === marked,
      isBeaten,
      hurt: hurtOf(combatant),
      state: capitalise(writeState(fighting, healthOf(combatant))),
      hitPoints: isOwn ? { now: hp, most: maxHp, temporary: tempHp } : null,
      conditions: status === 'dead' ? [] : [...new Set(conditions)].map(capitalise),
    }
  })
  return { round: fight.round, entrants }
}
