import { damageDice } from '../../rules/combat/damage'
import type { Side } from '../../rules/combat/fighter'
import { MOST_COMBATANTS } from '../../rules/combat/foe-line'
import { rollForOne, rollForSide } from '../../rules/combat/initiative'
import type { Monster } from '../../rules/combat/monster'
import { MONSTER_RANGES } from '../../rules/combat/monster-terms'
import { NO_DEATH_SAVES } from '../../rules/combat/wounds'
import { rollDice } from '../../rules/dice/roll'
import { refuse } from '../../rules/refusal'
import { writeNumber } from '../../rules/wording'
import type { Campaign } from '../core/campaign'
import { newId } from '../core/command'
import { partsOf } from '../core/reflection'
import { removeAll } from '../core/removing'
import type { Bout } from './bout'
import { fighterOf, type Combatant, type Creature } from './fighters'
import { nextNames } from './numbering'
import type { PlaceInOrder } from './records'

/** Its side's number, if initiative goes by sides. Monsters that come together share one roll. */
function initiativeFor(bout: Bout, combatant: Combatant, side: Side): number {
  if (!bout.rules.bySides) return rollForOne(bout.table, fighterOf(bout.campaign, combatant, side))
  const ally = bout.fight.order.find((place) => place.side === side)
  return ally?.initiative ?? rollForSide(bout.table, side)
}

/** After its equals, and with its own side where sides tie. */
function indexFor({ fight, rules }: Bout, initiative: number, side: Side): number {
  const lastAlly = fight.order.findLastIndex((place) => place.side === side)
  if (rules.bySides && fight.order[lastAlly]?.initiative === initiative) return lastAlly + 1
  return fight.order.findLastIndex((place) => place.initiative >= initiative) + 1
}

function checkRoom({ fight }: Bout, count: number): void {
  if (fight.order.length + count > MOST_COMBATANTS)
    refuse(`A fight is limited to ${writeNumber(MOST_COMBATANTS)} combatants.`)
}

/** Whoever comes in above the present turn has missed this round. */
export function join(bout: Bout, combatants: Combatant[], side: Side): void {
  const [first] = combatants
  if (!first) return
  checkRoom(bout, combatants.length)
  const { order, turnId, isFresh, newcomerIds } = bout.fight
  const initiative = initiativeFor(bout, first, side)
  const index = indexFor(bout, initiative, side)
  const isLate = !isFresh && index <= order.findIndex(({ id }) => id === turnId)
  const places = combatants.map(({ id }): PlaceInOrder => ({
    id,
    side,
    initiative,
    stage: isLate ? 'late' : 'ready',
    attacksMade: 0,
    weapon: '',
    targetId: null,
  }))
  bout.change({
    order: order.toSpliced(index, 0, ...places),
    newcomerIds: [...newcomerIds, ...places.map(({ id }) => id)],
  })
}

interface Arrival {
  monster: Monster
  count: number
  side: Side
  rollsHitPoints: boolean
  bandId?: string
}

export function bringIn(bout: Bout, arrival: Arrival): Creature[] {
  const { monster, count, side, rollsHitPoints, bandId = null } = arrival
  const { dice } = bout.scene
  if (count < 1) return []
  checkRoom(bout, count)

  const { names, fight } = nextNames(bout.fight, monster.name, count)
  bout.change(fight)
  const creatures = names.map((name): Creature => {
    const isRolled = rollsHitPoints && monster.hitDice !== ''
    const rolled = isRolled
      ? rollDice(damageDice(monster.hitDice).expression, dice).total
      : monster.hp
    const hp = Math.min(MONSTER_RANGES.hp.max, Math.max(1, rolled))
    return {
      id: newId(dice),
      kind: 'creature',
      fightId: bout.fight.id,
      bandId,
      name,
      monster,
      status: 'alive',
      hp,
      maxHp: hp,
      tempHp: 0,
      abilitiesLost: {},
      isCritical: false,
      deathSaves: NO_DEATH_SAVES,
      isSpent: false,
      used: [],
      legendaryUsed: 0,
      resistancesUsed: 0,
      skipsRegeneration: false,
    }
  })
  for (const creature of creatures) bout.campaign.put(creature)
  join(bout, creatures, side)
  return creatures
}

/** A band is the poorer for each of its dead. */
export function discard(campaign: Campaign, combatant: Combatant): void {
  if (combatant.kind !== 'creature') return
  const band = campaign.find('band', combatant.bandId ?? '')
  removeAll(campaign, [combatant, ...partsOf(campaign, combatant)])
  if (!band || combatant.status !== 'dead') return
  if (band.count > 1) campaign.put({ ...band, count: band.count - 1 })
  else removeAll(campaign, [band])
}
