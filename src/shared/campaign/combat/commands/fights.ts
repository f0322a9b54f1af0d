import { z } from 'zod'
import { damageDice } from '../../../rules/combat/damage'
import { SIDES, type Side } from '../../../rules/combat/fighter'
import { rollDice, writeArithmetic } from '../../../rules/dice/roll'
import { asName } from '../../../rules/limits'
import { refuse } from '../../../rules/refusal'
import { shorten, writeList } from '../../../rules/wording'
import type { Campaign } from '../../core/campaign'
import { defineCommand, newId } from '../../core/command'
import { idSchema } from '../../core/kind'
import { dismissWanderer } from '../../dungeons/commands/exploring'
import { activeMembersOf } from '../../groups/queries'
import { warnIfAway, warnIfBusy } from '../../groups/warnings'
import { Bout } from '../bout'
import { conclude, defineFightCommand } from '../fight-command'
import { foesSchema, holderOf, monsterOf } from '../foes'
import { releaseVictimsOf } from '../harming'
import { bringIn, discard, join } from '../joining'
import { fightOf, isBeaten } from '../queries'
import { moveOn, followOrder } from '../rounds'

type Foes = z.output<typeof foesSchema>

const arrivalsSchema = z.object({
  foes: z.array(foesSchema).max(100).default([]),
  /** An encounter's, or a room's. */
  holderId: idSchema.optional(),
  /** The exploration whose wandering monsters these are. */
  delveId: idSchema.optional(),
  bandIds: z.array(idSchema).default([]),
  characterIds: z.array(idSchema).default([]),
  /** For a band, its own temper decides. */
  side: z.enum(SIDES).default('foes'),
  rollsHitPoints: z.boolean().optional(),
})

function bringFoes(bout: Bout, { monster, number }: Foes, side: Side, rollsHitPoints: boolean) {
  const facts = monsterOf(bout.campaign, monster)
  const { expression } = damageDice(number)
  const roll = rollDice(expression, bout.scene.dice)
  bringIn(bout, { monster: facts, count: roll.total, side, rollsHitPoints })
  const dice = roll.thrown.size > 0 ? ` (${number}: ${writeArithmetic(expression, roll)})` : ''
  return `${Math.max(0, roll.total)} × ${facts.name}${dice}`
}

/** Says who came. */
function admit(bout: Bout, arrivals: z.output<typeof arrivalsSchema>): string {
  const { campaign } = bout
  const { holderId, delveId, bandIds, characterIds, side } = arrivals
  const holder = holderId === undefined ? undefined : holderOf(campaign, holderId)
  const encounter = holder?.kind === 'encounter' ? holder : undefined
  if (holder?.kind === 'room') bout.change({ roomIds: [...bout.fight.roomIds, holder.id] })
  if (delveId) dismissWanderer.handle(bout.scene, { delveId })
  const prepared = (holder?.foes ?? [])
    .filter(({ monsterId }) => campaign.find('monster', monsterId))
    .map(({ monsterId, number }) => ({ monster: monsterId, number }))
  const isRolled = arrivals.rollsHitPoints ?? encounter?.rollsHitPoints ?? bout.rules.rollsHitPoints
  if (encounter?.loot) bout.change({ loot: `${bout.fight.loot}\n${encounter.loot}`.trim() })

  const foes = [...prepared, ...arrivals.foes].map((each) => bringFoes(bout, each, side, isRolled))
  const bands = bandIds.map((bandId) => {
    const band = campaign.get('band', bandId)
    const arrival = { monster: band, count: band.count, rollsHitPoints: false, bandId }
    bringIn(bout, { ...arrival, side: band.hostile ? 'foes' : 'party' })
    return `${band.count} × ${band.name}`
  })
  const characters = characterIds.map((id) => {
    const character = campaign.get('character', id)
    if (bout.findPlace(id)) refuse(`${character.name} is already in the fight.`)
    join(bout, [character], side)
    return character.name
  })
  return [...foes, ...bands, ...characters].join(', ')
}

function nameFor(campaign: Campaign, { holderId, foes }: z.output<typeof arrivalsSchema>) {
  if (holderId) {
    const { kind, name } = holderOf(campaign, holderId)
    return kind === 'room' ? asName(`Fight in ${name || 'a room'}`) : name
  }
  return foes[0] ? asName(`Fight with ${monsterOf(campaign, foes[0].monster).name}`) : 'Fight'
}

export const startFight = defineCommand(
  arrivalsSchema.extend({ groupId: idSchema }),
  (scene, { groupId, ...arrivals }) => {
    const { campaign } = scene
    if (fightOf(campaign)) refuse('A fight is already going on. End it, or add to it.')
    const group = campaign.get('group', groupId)
    if (!group.away?.road) warnIfAway(scene, group)
    const bout = new Bout(scene, {
      id: newId(scene.dice),
      kind: 'fight',
      name: nameFor(campaign, arrivals),
      groupId,
      round: 1,
      order: [],
      turnId: null,
      isFresh: true,
      prompts: [],
      numbered: [],
      newcomerIds: [],
      roomIds: [],
      moraleChecks: 0,
      banked: [],
      loot: '',
      news: null,
    })
    for (const member of activeMembersOf(campaign, group)) {
      warnIfBusy(scene, member)
      join(bout, [member], 'party')
    }
    bout.tell('A fight begins', admit(bout, arrivals))
    followOrder(bout)
    return { ...conclude(bout, 'Start a fight'), madeId: bout.fight.id }
  },
)

export const joinFight = defineFightCommand(arrivalsSchema, (bout, arrivals) => {
  const who = admit(bout, arrivals) || refuse('Choose who joins.')
  bout.tell(`Joining the fight: ${shorten(who, 500)}`)
  followOrder(bout)
  return 'Add to the fight'
})

export const leaveFight = defineFightCommand(
  z.object({ ids: z.array(idSchema).min(1) }),
  (bout, { ids }) => {
    const { campaign } = bout
    const names = [...new Set(ids)].map((id) => {
      const combatant = bout.combatant(id)
      const isWon = combatant.kind === 'creature' && bout.place(id).side === 'foes'
      if (isWon && isBeaten(campaign, combatant))
        bout.change({ banked: [...bout.fight.banked, combatant.monster.xp] })
      releaseVictimsOf(bout, id)
      bout.change({ order: bout.fight.order.filter((place) => place.id !== id) })
      discard(campaign, combatant)
      return combatant.name
    })
    const who = shorten(writeList(names), 500)
    bout.tell(`${who} left the fight`)
    if (bout.fight.isFresh) followOrder(bout)
    else if (ids.includes(bout.fight.turnId ?? '')) moveOn(bout)
    return `Remove ${shorten(who)}`
  },
)

export const changeSide = defineFightCommand(z.object({ id: idSchema }), (bout, { id }) => {
  bout.changePlace(id, { side: bout.place(id).side === 'party' ? 'foes' : 'party' })
  return `Change the side of ${bout.combatant(id).name}`
})
