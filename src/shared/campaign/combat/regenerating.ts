import { regenerationOf } from '../../rules/combat/regeneration'
import { shorten } from '../../rules/wording'
import type { Bout } from './bout'
import { healUp } from './harming'

/** As a monster's turn starts. Its trait is shown too, for any proviso that only the GM can judge. */
export function regenerate(bout: Bout, id: string): void {
  const creature = bout.campaign.get('creature', id)
  const { name, hp, maxHp, status, skipsRegeneration } = creature
  const regeneration = regenerationOf(creature.monster)
  if (!regeneration || status === 'dead') return

  const trait = shorten(regeneration.text, 300)
  if (skipsRegeneration) {
    bout.campaign.put({ ...creature, skipsRegeneration: false, status: hp > 0 ? status : 'dead' })
    bout.tell(`${name} does not regenerate${hp > 0 ? '' : ', and dies'}`)
  } else if (hp < maxHp) {
    if (regeneration.points > 0) healUp(bout, id, regeneration.points, false, trait)
    else bout.tell(`${name} may regenerate`, trait)
  }
}
