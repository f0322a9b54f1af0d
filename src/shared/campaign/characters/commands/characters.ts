import { z } from 'zod'
import { rowOf } from '../../../rules/characters/figures'
import { parseDice } from '../../../rules/dice/notation'
import { rollDice } from '../../../rules/dice/roll'
import { faceOf } from '../../../rules/dice/typed-line'
import { nameSchema, shortText, wholeNumber } from '../../../rules/fields'
import { joinDetails, writeNumber } from '../../../rules/wording'
import { defineCommand, newId, type Scene } from '../../core/command'
import { idSchema } from '../../core/kind'
import { log } from '../../log/writing'
import { gameOf, isOn } from '../../settings/queries'
import { withRolledPast } from '../../skills/learning'
import { makeClass, withClass } from '../making'
import { levelOf, xpForNextLevel, type Character } from '../queries'
import { character as characterKind } from '../records'
import { CHARACTER_RANGES, ROLES } from '../terms'

export const addClass = defineCommand(z.object({ name: nameSchema }), (scene, { name }) => ({
  step: `Add ${name}`,
  madeId: makeClass(scene, name).id,
}))

function rolledUp(scene: Scene, blank: Character): Character {
  const game = gameOf(scene.campaign)
  const roll = (notation: string): number => rollDice(parseDice(notation), scene.dice).total
  const abilities = Object.fromEntries(game.abilities.map((name) => [name, roll(game.abilityDice)]))
  const rolled = {
    ...blank,
    abilities,
    coins: { [game.standardCoin.symbol]: roll(game.startingMoney) },
  }
  return isOn(scene.campaign, 'skills') ? withRolledPast(scene, rolled) : rolled
}

export const addCharacter = defineCommand(
  z.object({
    name: shortText,
    role: z.enum(ROLES).default('player'),
    groupId: idSchema.nullable().default(null),
    class: z
      .union([
        z.object({ id: idSchema }),
        z.object({ name: nameSchema, likeId: idSchema.optional() }),
      ])
      .optional(),
    level: wholeNumber(CHARACTER_RANGES.level).default(1),
    /** Otherwise it has average numbers, for the GM to type over. */
    rolled: z.boolean().default(false),
  }),
  (scene, { role, groupId, class: wanted, level, rolled, ...args }) => {
    const { campaign, dice } = scene
    const game = gameOf(campaign)
    const rules =
      wanted &&
      ('id' in wanted
        ? campaign.get('class', wanted.id)
        : makeClass(scene, wanted.name, wanted.likeId))
    const name = args.name || `New ${rules?.name.toLowerCase() ?? role}`

    let character = characterKind.schema.parse({
      id: newId(dice),
      kind: 'character',
      name,
      role,
      groupId,
    })
    if (role === 'mount')
      character = { ...character, capacity: game.mountCapacity, hp: 9, maxHp: 9 }
    else if (rolled) character = rolledUp(scene, character)
    if (role === 'retainer') character = { ...character, wage: game.livingCost }
    if (rules) character = withClass(scene, character, rules, level, rolled)
    campaign.put(character)

    if (rolled) {
      const scores = Object.entries(character.abilities).map(
        ([ability, score]) => `${ability} ${score}`,
      )
      const detail = [...scores, `${character.maxHp} hp`].join(', ')
      log(campaign, {
        text: `${name} was rolled up`,
        detail,
        about: { kind: 'character', id: character.id },
      })
    }
    return { step: `Add ${name}`, madeId: character.id }
  },
)

export const levelUp = defineCommand(
  z.object({ characterId: idSchema, classId: idSchema, face: z.int().optional() }),
  ({ campaign, dice, warn }, { characterId, classId, ...real }) => {
    const character = campaign.get('character', characterId)
    const rules = campaign.get('class', classId)
    const taken = character.classes.find((entry) => entry.classId === classId)
    const level = (taken?.level ?? 0) + 1
    const needed = xpForNextLevel(campaign, character) ?? 0
    if (level > rules.levels.length)
      warn(`The ${rules.name} table ends at level ${rules.levels.length}.`)
    if (character.xp < needed) {
      warn(
        `${character.name} has ${writeNumber(character.xp)} XP, and the next level needs ${writeNumber(needed)}.`,
      )
    }

    const face = faceOf(dice, rules.hitDie, real.face)
    const gained = gameOf(campaign).hitPointsAt(
      level,
      rules,
      character.abilities,
      face,
      levelOf(character) === 0,
    )
    const classes = taken
      ? character.classes.map((entry) => (entry === taken ? { ...entry, level } : entry))
      : [...character.classes, { classId, level, subclass: '', hitDiceSpent: 0 }]
    campaign.put({
      ...character,
      classes,
      hp: character.hp + gained,
      maxHp: character.maxHp + gained,
    })

    const row = rowOf({ rules, level })
    const hitPoints =
      row?.fixedHp === null ? `d${rules.hitDie} ${face}, +${gained} hp` : `+${gained} hp`
    log(campaign, {
      text: `${character.name} is now ${rules.name} ${level}`,
      detail: joinDetails(hitPoints, row?.features),
      about: { kind: 'character', id: characterId },
    })
    return { step: `Level up ${character.name}` }
  },
)
