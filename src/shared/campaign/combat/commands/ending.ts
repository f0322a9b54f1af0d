import { z } from 'zod'
import { DEATH_SAVES } from '../../../rules/combat/fighter'
import { afterDeathSave, isDying } from '../../../rules/combat/wounds'
import { writeState } from '../../../rules/combat/writing'
import { refuse } from '../../../rules/refusal'
import { writeCount, writeList } from '../../../rules/wording'
import { spanOf } from '../../clock/queries'
import type { Campaign } from '../../core/campaign'
import { defineCommand, type Scene } from '../../core/command'
import { partsOf } from '../../core/reflection'
import { removeAll } from '../../core/removing'
import { lootSchema, takeLoot } from '../../inventory/loot'
import { log } from '../../log/writing'
import { gameOf } from '../../settings/queries'
import { endCondition } from '../conditions'
import { healthOf, withHealth, type Combatant } from '../fighters'
import { discard } from '../joining'
import { promptsOf } from '../owed'
import { entrantsOf, fightOf, isWon, type Fight } from '../queries'
import { FLED, SURPRISED } from '../terms'

/** The dying are made stable if someone tends them, and otherwise make the rest of their saves. */
function settleDying({ campaign, dice }: Scene, combatant: Combatant, isTended: boolean): void {
  const { fighting } = gameOf(campaign)
  let health = healthOf(combatant)
  if (combatant.kind === 'creature' || !isDying(fighting, health)) return
  const faces: number[] = []
  if (isTended) health = { ...health, deathSaves: { successes: DEATH_SAVES, failures: 0 } }
  while (isDying(fighting, health)) {
    faces.push(dice(20))
    health = afterDeathSave(health, faces.at(-1) ?? 0)
  }
  campaign.put(withHealth(combatant, health))
  log(campaign, {
    text: `${combatant.name} is ${writeState(fighting, health) || 'back up'}`,
    detail: isTended ? 'tended' : `death saves: ${faces.join(', ')}`,
  })
}

function writeLosses(campaign: Campaign, fight: Fight): string {
  const beaten = entrantsOf(campaign, fight).filter(({ isBeaten }) => isBeaten)
  const fallen = beaten.filter(({ place }) => place.side === 'party')
  const foes = `${writeCount(beaten.length - fallen.length + fight.banked.length, 'foe')} beaten`
  const names = fallen.map(({ combatant }) => combatant.name)
  return fallen.length > 0 ? `${foes} · down: ${writeList(names)}` : foes
}

export const endFight = defineCommand(
  z.object({ loot: lootSchema.optional(), tendsDying: z.boolean().default(true) }),
  (scene, { loot, tendsDying }) => {
    const { campaign } = scene
    const fight = fightOf(campaign) ?? refuse('No fight is going on.')
    const owed = promptsOf(campaign, fight).filter(({ type }) => type !== 'death').length
    if (owed > 0)
      scene.warn(`The tracker is still waiting for ${writeCount(owed, 'roll')}.`, 'End it')
    log(campaign, {
      text: `The fight ended in round ${fight.round}`,
      detail: writeLosses(campaign, fight),
      brief: `${fight.name}: ${writeLosses(campaign, fight)}`,
    })

    for (const condition of campaign.ofKind('condition')) {
      if (condition.drain || condition.name === SURPRISED || condition.name === FLED)
        endCondition(campaign, condition)
    }
    const entrants = entrantsOf(campaign, fight)
    for (const { combatant } of entrants) settleDying(scene, combatant, tendsDying)
    campaign.remove(fight.id)
    for (const { combatant } of entrants) discard(campaign, combatant)
    removeAll(campaign, partsOf(campaign, fight))

    const rooms = fight.roomIds.flatMap((id) => campaign.find('room', id) ?? [])
    if (isWon(entrants)) for (const room of rooms) campaign.put({ ...room, isCleared: true })
    if (loot) takeLoot(scene, fight.groupId ?? '', loot, fight.name)
    const spends = spanOf(campaign, campaign.get('combatRules').roundSeconds)
    return { step: 'End the fight', spends, isQuiet: true }
  },
)
