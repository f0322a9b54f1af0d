import { z } from 'zod'
import { isSameSpell, setLevelSchema, spellSchema } from '../../rules/magic/spell'
import { justWorks } from '../../rules/magic/verdict'
import { refuse } from '../../rules/refusal'
import { joinDetails, writeList } from '../../rules/wording'
import type { Character } from '../characters/queries'
import { spanOf, writeSeconds } from '../clock/queries'
import { defineCommand, newId } from '../core/command'
import { idSchema } from '../core/kind'
import { warnIfBusy } from '../groups/warnings'
import { holderWithId } from '../inventory/queries'
import { newItem } from '../inventory/stacks'
import { log } from '../log/writing'
import { castingOf, type Spell } from './queries'
import { ritualFor, setOf } from './sets'
import { spendFor } from './slots'
import { spendSet } from './spend-set'

const whoAndWhat = z.object({ characterId: idSchema, spellId: idSchema })

const knows = (character: Character, spell: Spell): boolean =>
  character.spells.some(({ spellId }) => spellId === spell.id)

export const learnSpell = defineCommand(
  z.object({ characterId: idSchema, spell: spellSchema }),
  ({ campaign, dice }, args) => {
    const character = campaign.get('character', args.characterId)
    const { name } = args.spell
    const copy = campaign
      .ofKind('spell')
      .find(
        (spell) =>
          spell.name.toLowerCase() === name.toLowerCase() && isSameSpell(spell, args.spell),
      )
    const spell = copy ?? { ...args.spell, id: newId(dice), kind: 'spell', unfitForRitual: false }
    if (knows(character, spell)) refuse(`${character.name} already knows ${name}.`)
    campaign.put(spell)
    campaign.put({
      ...character,
      spells: [...character.spells, { spellId: spell.id, prepared: 0, spent: 0 }],
    })
    return { step: `Teach ${character.name} ${name}`, madeId: spell.id }
  },
)

export const castSpell = defineCommand(whoAndWhat, (scene, { characterId, spellId }) => {
  const { campaign } = scene
  const [character, spell] = [
    campaign.get('character', characterId),
    campaign.get('spell', spellId),
  ]
  warnIfBusy(scene, character)
  const casting = castingOf(campaign, spell)
  log(campaign, {
    text: `${character.name} cast ${spell.name}`,
    detail: joinDetails(
      spendFor(scene, character, spell).detail,
      justWorks(casting) && 'no save, unless there is a complication',
    ),
  })
  return { step: `Cast ${spell.name}` }
})

/** For a set found as loot. */
export const addSet = defineCommand(
  z.object({ holderId: idSchema, schoolId: idSchema, level: setLevelSchema }),
  (scene, { holderId, schoolId, level }) => {
    const holder = holderWithId(scene.campaign, holderId)
    const item = newItem(scene, holder.id, setOf(scene.campaign, schoolId, level))
    scene.campaign.put(item)
    return { step: `Give ${holder.name} ${item.name}`, madeId: item.id }
  },
)

export const performRitual = defineCommand(
  whoAndWhat.extend({
    helperIds: z.array(idSchema).default([]),
    /** The cheapest that serves, if left out. */
    setId: idSchema.optional(),
    /** By 5e's own ritual tag, which needs no set. */
    byTag: z.boolean().default(false),
    /** Otherwise it only begins, and can be interrupted. */
    passTime: z.boolean().default(true),
  }),
  (scene, { characterId, spellId, helperIds, setId, byTag, passTime }) => {
    const { campaign, warn } = scene
    const [caster, spell] = [campaign.get('character', characterId), campaign.get('spell', spellId)]
    const helpers = [...new Set(helperIds)]
      .filter((id) => id !== caster.id)
      .map((id) => campaign.get('character', id))
    for (const celebrant of [caster, ...helpers]) {
      warnIfBusy(scene, celebrant)
      if (!knows(celebrant, spell)) warn(`${celebrant.name} does not know ${spell.name}.`)
      if (celebrant.groupId !== caster.groupId)
        warn(`${celebrant.name} is not with ${caster.name}.`)
    }
    if (byTag && !spell.ritualTag) warn(`${spell.name} has no ritual tag.`)

    const needs = ritualFor(campaign, caster, spell)
    if (!byTag && needs.schoolIds.length === 0) refuse(`Choose a school for ${spell.name} first.`)
    const seconds = Math.max(1, byTag ? needs.secondsByTag : needs.seconds)
    const materials = byTag
      ? 'by its ritual tag'
      : `${needs.squareFeet} sq ft · ${spendSet(scene, spell, needs.sets, setId)}`

    const startedAt = campaign.get('clock').elapsed
    const ritual = {
      id: newId(scene.dice),
      characterId,
      helperIds: helpers.map(({ id }) => id),
      startedAt,
    }
    campaign.put({ ...ritual, kind: 'ritual', spellName: spell.name, endsAt: startedAt + seconds })
    log(campaign, {
      text: `${writeList([caster, ...helpers].map(({ name }) => name))} began ${spell.name} as a ritual`,
      detail: `${writeSeconds(campaign, seconds)} · ${materials}`,
    })
    return {
      step: `Perform ${spell.name}`,
      madeId: ritual.id,
      spends: passTime ? spanOf(campaign, seconds) : undefined,
      mayHalt: true,
    }
  },
)

export const interruptRitual = defineCommand(
  z.object({ ritualId: idSchema }),
  ({ campaign }, { ritualId }) => {
    const { characterId, spellName } = campaign.get('ritual', ritualId)
    campaign.remove(ritualId)
    const text = `${campaign.get('character', characterId).name}’s ${spellName} was interrupted`
    log(campaign, { text, detail: 'The spell fails, and any set is lost' })
    return { step: `Interrupt ${spellName}` }
  },
)
