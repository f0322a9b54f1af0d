import type { FightTable } from '../../rules/combat/fight-rules'
import { isHelpless, routineOf, type Action, type Fighter } from '../../rules/combat/fighter'
import type { Troop } from '../../rules/combat/forecast'
import { legendaryResistancesOf, monsterFighter } from '../../rules/combat/monster-fighter'
import { isDying } from '../../rules/combat/wounds'
import type { DiceSource } from '../../rules/dice/source'
import { writeClockReading } from '../clock/queries'
import type { CampaignView } from '../core/campaign'
import type { Scene } from '../core/command'
import { activeMembersOf, type Group } from '../groups/queries'
import type { RecordOf } from '../records'
import { decisiveOf, gameOf } from '../settings/queries'
import {
  conditionsOf,
  fighterOf,
  findCombatant,
  healthOf,
  type Combatant,
  type Condition,
} from './fighters'
import type { PlaceInOrder } from './records'
import { FLED } from './terms'
import { timesUsed } from './uses'

export type Fight = RecordOf<'fight'>
export type Encounter = RecordOf<'encounter'>

/** There is one clock, and so one fight at a time. */
export function fightOf(campaign: CampaignView): Fight | undefined {
  return campaign.ofKind('fight')[0]
}

export function tableOf(campaign: CampaignView, dice: DiceSource): FightTable {
  return { rules: gameOf(campaign).fighting, decisive: decisiveOf(campaign), dice }
}

const GONE = [FLED, 'petrified']

/** It has lost the fight, though a dying character still has turns. */
export function isBeaten(campaign: CampaignView, combatant: Combatant): boolean {
  return (
    gameOf(campaign).fighting.isDown(healthOf(combatant)) ||
    conditionsOf(campaign, combatant.id).some(({ name }) => GONE.includes(name))
  )
}

export function warnIfHelpless(
  { campaign, warn }: Scene,
  combatant: Combatant,
  fighter: Fighter,
): void {
  if (isHelpless(fighter) || isBeaten(campaign, combatant))
    warn(`${fighter.name} is in no state to act.`)
}

export function takesTurns(campaign: CampaignView, id: string): boolean {
  const combatant = findCombatant(campaign, id)
  if (!combatant) return false
  return !isBeaten(campaign, combatant) || isDying(gameOf(campaign).fighting, healthOf(combatant))
}

export interface Entrant {
  place: PlaceInOrder
  combatant: Combatant
  isBeaten: boolean
}

/** In order, without anyone who has been deleted. */
export function entrantsOf(campaign: CampaignView, fight: Fight): Entrant[] {
  return fight.order.flatMap((place) => {
    const combatant = findCombatant(campaign, place.id)
    return combatant ? { place, combatant, isBeaten: isBeaten(campaign, combatant) } : []
  })
}

export function isWon(entrants: Entrant[]): boolean {
  return entrants.every(({ place, isBeaten }) => isBeaten || place.side === 'party')
}

export function xpOf(campaign: CampaignView, fight: Fight): number {
  return entrantsOf(campaign, fight).reduce(
    (sum, { place, combatant, isBeaten }) => {
      const isWorthXp = isBeaten && place.side === 'foes' && combatant.kind === 'creature'
      return sum + (isWorthXp ? combatant.monster.xp : 0)
    },
    fight.banked.reduce((sum, xp) => sum + xp, 0),
  )
}

/** At the foes' first loss, and again when half of them are down. */
export function isMoraleDue(entrants: Entrant[], fight: Fight): boolean {
  const foes = entrants.filter(({ place }) => place.side === 'foes')
  const lost = foes.filter(({ isBeaten }) => isBeaten).length
  const checksDue = Number(lost > 0) + Number(lost > 1 && lost * 2 >= foes.length)
  return lost < foes.length && fight.moraleChecks < checksDue
}

/** The place among its actions of what it would do next, if it has any of its usual round left. */
export function nextActionOf(fighter: Fighter, place: PlaceInOrder): number | undefined {
  const usual = routineOf(fighter)[place.attacksMade]
  if (usual === undefined || isHelpless(fighter)) return undefined
  const inHand = fighter.actions.findIndex(({ name }) => name === place.weapon)
  return fighter.isCharacter && inHand >= 0 ? inHand : usual
}

/** Why it should not use an action now, if there is a reason. */
export function whyNotReady(combatant: Combatant, action: Action): string | undefined {
  if (combatant.kind === 'character') return undefined
  const times = timesUsed(combatant, action.name)
  if (action.recharge !== null && combatant.isSpent) return 'not recharged'
  if (action.uses && times >= Number(/^\d+/.exec(action.uses)?.[0] ?? 1)) return 'used up'
  const left = combatant.monster.legendaryPerRound - combatant.legendaryUsed
  return (action.cost ?? 0) > left ? 'too few legendary actions left' : undefined
}

export function resistancesLeftOf(combatant: Combatant): number {
  if (combatant.kind === 'character') return 0
  return legendaryResistancesOf(combatant.monster) - combatant.resistancesUsed
}

const MOST_ROUNDS_COUNTED = 20

/** "3 rounds", or "until 14:20". */
export function writeEnding(campaign: CampaignView, { endsAt, save }: Condition): string {
  const { roundSeconds } = campaign.get('combatRules')
  const rounds = Math.ceil(((endsAt ?? 0) - campaign.get('clock').elapsed) / roundSeconds)
  const byRounds = rounds > 1 ? `${rounds} rounds` : 'last round'
  const time =
    rounds > MOST_ROUNDS_COUNTED ? `until ${writeClockReading(campaign, endsAt ?? 0)}` : byRounds
  return [endsAt !== null && time, save && 'save ends'].filter(Boolean).join(', ')
}

const alone = (fighter: Fighter): Troop => ({ fighter, number: '1', hitDice: '' })

/** Those who are still in it, as they are now. */
export function troopsInFight(campaign: CampaignView, fight: Fight): Troop[] {
  return entrantsOf(campaign, fight)
    .filter(({ isBeaten }) => !isBeaten)
    .map(({ combatant, place }) => alone(fighterOf(campaign, combatant, place.side)))
}

export function troopsInEncounter(
  campaign: CampaignView,
  encounter: Pick<Encounter, 'foes'> & Partial<Pick<Encounter, 'rollsHitPoints'>>,
  group: Group,
): Troop[] {
  const isRolled = encounter.rollsHitPoints ?? campaign.get('combatRules').rollsHitPoints
  const party = activeMembersOf(campaign, group).map((member) =>
    fighterOf(campaign, member, 'party'),
  )
  const foes = encounter.foes.flatMap(({ monsterId, number }) => {
    const monster = campaign.find('monster', monsterId)
    if (!monster) return []
    const fighter = monsterFighter(gameOf(campaign).fighting, monster, 'foes')
    return { fighter, number, hitDice: isRolled ? monster.hitDice : '' }
  })
  return [...party.map(alone), ...foes]
}

/** "2d4 × Orc, Ogre" */
export function writeFoes(campaign: CampaignView, { foes }: Pick<Encounter, 'foes'>): string {
  return foes
    .flatMap(({ monsterId, number }) => {
      const name = campaign.find('monster', monsterId)?.name
      return name ? (number === '1' ? name : `${number} × ${name}`) : []
    })
    .join(', ')
}
