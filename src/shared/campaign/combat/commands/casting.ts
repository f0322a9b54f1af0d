import { z } from 'zod'
import { rolledPart } from '../../../rules/combat/damage'
import { routineOf } from '../../../rules/combat/fighter'
import { diceOrNone } from '../../../rules/combat/monster'
import { callForBlow, type Call } from '../../../rules/combat/strike'
import { writePart } from '../../../rules/combat/writing'
import { asName } from '../../../rules/limits'
import type { Effect } from '../../../rules/magic/effect'
import { HIGHEST_LEVEL } from '../../../rules/magic/schools'
import { spellSchema, type SpellFacts } from '../../../rules/magic/spell'
import {
  amountOf,
  isMending,
  needsConcentration,
  shotsOf,
  type Power,
} from '../../../rules/magic/spell-action'
import { COMPLICATIONS } from '../../../rules/magic/verdict'
import { refuse } from '../../../rules/refusal'
import { joinDetails } from '../../../rules/wording'
import { idSchema } from '../../core/kind'
import { spendFor } from '../../magic/slots'
import { secondsLasting, swing, threatOf } from '../attacking'
import type { Bout } from '../bout'
import { addCondition, breakConcentration, PLAIN_AFFLICTION } from '../conditions'
import { defineFightCommand } from '../fight-command'
import { healUp } from '../harming'
import { spendForMonster } from '../monster-spells'
import { landThreat } from '../prompts'
import { resistancesLeftOf, warnIfHelpless } from '../queries'
import { callSchema, dcSchema, type Affliction } from '../records'
import { takeAction } from '../rounds'
import { spellworkOf, type Spellwork } from '../spellwork'
import { CONCENTRATING } from '../terms'

/** One casting, with its numbers worked out. */
interface Cast extends Spellwork {
  casterId: string
  spell: SpellFacts
  afflictions: Affliction[]
  call: Call
  /** The GM's dice or number, in place of the spell's. */
  amount: string
}

/** Gives the id of the concentration, if the spell needs it. */
function concentrate(bout: Bout, id: string, spell: SpellFacts, seconds: number | null) {
  if (!needsConcentration(spell)) return null
  breakConcentration(bout, id, `for ${spell.name}`)
  const affliction = { ...PLAIN_AFFLICTION, name: CONCENTRATING, cause: spell.name, seconds }
  return addCondition(bout, id, affliction).id
}

/** A lasting spell that names no condition marks its targets with its own name. */
function afflictionsOf(bout: Bout, id: string, spell: SpellFacts, effect: Effect, power: Power) {
  const duration = secondsLasting(bout, spell.duration, power.level)
  const heldById = concentrate(bout, id, spell, duration)
  const isLasting = duration !== null || heldById !== null || effect.save === 'negates'
  const isMarked = isLasting && (!effect.damage || effect.laterSave !== 'never')
  const name = effect.inflicts || (isMarked ? asName(`under ${spell.name}`) : '')
  if (!name) return []

  const { against, laterSave: when, laterSaveIf: onlyIf } = effect
  const save =
    when !== 'never' && against ? { against, dc: power.dc, when, onlyIf, isMagical: true } : null
  const seconds = effect.lasts ? secondsLasting(bout, effect.lasts, power.level) : duration
  return [{ ...PLAIN_AFFLICTION, name, cause: spell.name, save, seconds, heldById }]
}

/** Darts and rays go to the targets in turn. A save that would follow a hit goes by the verdict. */
function shoot(bout: Bout, cast: Cast, ids: string[]): void {
  const { casterId, spell, effect, power, afflictions, call } = cast
  const attacker = bout.fighter(casterId)
  const shots = Math.max(ids.length, shotsOf(spell, effect, power))
  for (let shot = 0; shot < shots; shot++) {
    const living = ids.filter((id) => bout.combatant(id).status !== 'dead')
    const targetId = living[shot % living.length]
    if (!targetId) return
    const isSaved = cast.verdictOn(bout.fighter(targetId)).result === 'saves'
    const action = isSaved ? cast.action : { ...cast.action, save: null }
    swing(bout, {
      attacker,
      action,
      targetId,
      call: callForBlow(call, shot),
      afflictions,
    })
  }
}

function mendAll(bout: Bout, { spell, effect, power, amount }: Cast, ids: string[]): void {
  const dice = amount || amountOf(effect.healing || effect.temporaryHp, spell, effect, power)
  const part = rolledPart(bout.table, dice, '')
  for (const id of ids) healUp(bout, id, part.amount, !effect.healing, writePart(part))
}

function engulf(bout: Bout, cast: Cast, ids: string[]): void {
  const { effect, action, afflictions } = cast
  // Its damage is at stake as a whole, whether or not anyone gets to save.
  const save = action.save ?? { against: '', dc: null, halves: false, damage: '', damageType: '' }
  const { threat, parts } = threatOf(bout, { ...action, save }, afflictions)
  if (parts.length > 0) bout.tell(`${action.name} does ${parts.map(writePart).join(' + ')}`)

  for (const rollerId of ids) {
    const { result, edge, why } = cast.verdictOn(bout.fighter(rollerId))
    const combatant = bout.combatant(rollerId)
    const prompt = { ...threat, rollerId, edge }
    const works = `${action.name} works on ${combatant.name}`
    if (result === 'immune') bout.tell(`${action.name} does nothing to ${combatant.name}`, why)
    else if (effect.save === 'incidental' && parts.length > 0) {
      landThreat(bout, { ...prompt, afflictions: [] }, false, why, works)
      bout.ask({ ...prompt, stake: null })
    } else if (result === 'saves') bout.ask(prompt)
    else if (effect.save !== 'none' && resistancesLeftOf(combatant) > 0)
      bout.ask({ ...prompt, hasFailed: true })
    else landThreat(bout, prompt, false, why, works)
  }
}

export const castAt = defineFightCommand(
  z.object({
    casterId: idSchema,
    /** One that a character knows, by its id. Any other, such as a scroll's, costs a character no slot. */
    spell: z.union([idSchema, spellSchema]),
    slotLevel: z.int().min(0).max(HIGHEST_LEVEL).default(0),
    dc: dcSchema,
    amount: diceOrNone,
    targetIds: z.array(idSchema).default([]),
    complications: z.record(idSchema, z.enum(COMPLICATIONS)).default({}),
    call: callSchema,
  }),
  (bout, { casterId, targetIds, amount, call, ...args }) => {
    const { campaign } = bout
    const [caster, fighter] = [bout.combatant(casterId), bout.fighter(casterId)]
    const known = typeof args.spell === 'string' ? campaign.get('spell', args.spell) : undefined
    const spell = known ?? (typeof args.spell === 'string' ? refuse('Choose a spell.') : args.spell)
    warnIfHelpless(bout.scene, caster, fighter)
    const isQuick = /bonus action|reaction/i.test(spell.castingTime)
    takeAction(bout, casterId, isQuick ? 0 : Math.max(1, routineOf(fighter).length))

    const spent =
      caster.kind === 'creature'
        ? spendForMonster(bout.scene, campaign.get('creature', casterId), spell, args.slotLevel)
        : known && spendFor(bout.scene, caster, known, args.slotLevel)
    const work = spellworkOf(campaign, caster, fighter.side, spell, {
      ...args,
      slotLevel: spent?.level ?? args.slotLevel,
    })
    const { effect, power } = work
    bout.tell(
      `${caster.name} casts ${spell.name}`,
      joinDetails(spent?.detail, !spell.effect && 'its effect is a guess'),
    )

    const action = amount && !isMending(effect) ? { ...work.action, damage: amount } : work.action
    const afflictions = afflictionsOf(bout, casterId, spell, effect, power)
    const cast = { ...work, casterId, spell, action, afflictions, call, amount }
    const ids = [...new Set(targetIds)]

    if (isMending(effect)) mendAll(bout, cast, ids)
    else if (effect.attackRoll || (effect.shots > 1 && effect.save === 'none'))
      shoot(bout, cast, ids)
    else engulf(bout, cast, ids)
    return `Cast ${spell.name}`
  },
)
