import { validate } from '../../campaign/core/validation'
import { monsterSchema, type Attack, type Monster } from '../../rules/combat/monster'
import { GAMES, type GameId } from '../../rules/games/games'
import { HP_IN_A_HIT_DIE } from '../../rules/games/old-school-monsters'
import { savesByHitDice } from '../../rules/games/old-school-saves'
import { writeAttackName, writeAttackNumbers } from '../../rules/combat/stat-block'
import type { Found } from './found'
import { paragraphs } from './loose'
import { xpByHitDice } from './old-school-xp'

const ODD_DICE = [4, 6, 8, 10, 12]

export function hitDiceIn({ hitDice, hp }: Monster): number {
  return /^1?d4$/.test(hitDice) ? 0 : parseInt(hitDice) || Math.round(hp / HP_IN_A_HIT_DIE)
}

function withNearestSave(attack: Attack, { nearestSaves }: Converting): Attack {
  const { save } = attack
  if (!save) return attack
  const [against = save.against] =
    Object.entries(nearestSaves).find(([, others]) => others.includes(save.against)) ?? []
  return { ...attack, save: { ...save, against, dc: null } }
}

/** The smallest die that can roll as high. */
function oddDieFor(damage: string): string {
  if (!damage) return ''
  const [, count, sides, bonus = 0] = /^(\d*)d(\d+)([+-]\d+)?/.exec(damage) ?? []
  const most = sides ? Number(count || 1) * Number(sides) + Number(bonus) : Number(damage)
  return `1d${ODD_DICE.find((die) => die >= most) ?? 12}`
}

function intoOdd(monster: Monster): Monster {
  const { abilities, attacks, defence } = monster
  const usual = attacks.find(({ count }) => count > 0)
  const scores = { STR: abilities.STR, DEX: abilities.DEX, WIL: abilities.WIS }
  return {
    ...monster,
    hp: Math.min(20, monster.hp, hitDiceIn(monster) + 2),
    hitDice: '',
    defence: [12, 14, 16].filter((armourClass) => defence >= armourClass).length,
    abilities: Object.fromEntries(
      Object.entries(scores).map(([name, score = 10]) => [name, Math.min(score, 19)]),
    ),
    attacks: attacks
      .filter(({ name }) => !name.startsWith('Multiattack'))
      .map((attack) => ({
        ...attack,
        count: attack === usual ? 1 : 0,
        toHit: null,
        recharge: null,
        uses: attack.recharge === null ? attack.uses : 'once a fight',
        damage: oddDieFor(attack.damage),
        extra: [],
        save: attack.save && { ...attack.save, damage: oddDieFor(attack.save.damage) },
      })),
  }
}

function outOfOdd(monster: Monster): Monster {
  const { WIL, ...others } = monster.abilities
  const toHit = Math.min(10, Math.floor(monster.hp / 3))
  return {
    ...monster,
    defence: 10 + 2 * monster.defence,
    abilities: WIL === undefined ? others : { ...others, WIS: WIL },
    attacks: monster.attacks.map((attack) => (attack.damage ? { ...attack, toHit } : attack)),
  }
}

/** Only 5e's stat blocks show reactions and legendary actions. */
function withTraitsOnly(monster: Monster): Monster {
  const legendary = monster.legendaryActions.map((action) => ({
    name: `Legendary: ${writeAttackName(action)}`,
    text: paragraphs(writeAttackNumbers(action, GAMES['5e'], 'off'), action.text),
  }))
  const reactions = monster.reactions.map(({ name, text }) => ({ name: `Reaction: ${name}`, text }))
  const traits = [...monster.traits, ...reactions, ...legendary]
  return { ...monster, traits, reactions: [], legendaryActions: [] }
}

/** How monsters cross to and from one game. They go by way of a d20 monster with an ascending AC. */
interface Converting {
  name: string
  /** Its nearest save to those of the others. */
  nearestSaves: Record<string, string[]>
  savesOf(monster: Monster): Monster['saves']
  into?(monster: Monster): Monster
  outOf?(monster: Monster): Monster
  /** What became of the figures. Where leaving a game says anything, that is the news. */
  writeArrival(before: Monster, after: Monster): string
  writeLeaving?(before: Monster, after: Monster): string
  /** For a stat block that gives no XP, if the game has a table of it. */
  xpByHitDice?(hitDice: number): number
}

const AS_WRITTEN = 'AC, hit points, attacks and any stated XP are as written'

export const CONVERTING: Record<GameId, Converting> = {
  'old-school': {
    name: 'an old-school game',
    nearestSaves: {
      Death: ['CON'],
      Paralysis: ['STR'],
      Breath: ['DEX'],
      Spells: ['INT', 'WIS', 'CHA', 'WIL'],
    },
    savesOf: (monster) => savesByHitDice(hitDiceIn(monster)),
    writeArrival: () => `${AS_WRITTEN}, and it saves by its Hit Dice`,
    xpByHitDice,
  },
  '5e': {
    name: '5e',
    nearestSaves: { CON: ['Death', 'Paralysis'], DEX: ['Wands', 'Breath'], WIS: ['Spells', 'WIL'] },
    savesOf: () => ({}),
    writeArrival: () => `${AS_WRITTEN}, and it has no bonus to saves`,
  },
  odd: {
    name: 'Into the Odd or Cairn',
    nearestSaves: {
      STR: ['CON', 'Death', 'Paralysis'],
      DEX: ['Wands', 'Breath'],
      WIL: ['INT', 'WIS', 'CHA', 'Spells'],
    },
    savesOf: () => ({}),
    into: intoOdd,
    outOf: outOfOdd,
    writeArrival: (before, after) =>
      `AC ${before.defence} is Armour ${after.defence}, ${before.hp} hp are ${after.hp}, and it makes one attack of one die`,
    writeLeaving: (before, after) =>
      `Armour ${before.defence} is AC ${after.defence}, and it has +1 to hit for each 3 hp`,
  },
}

/** A monster of another game, with the figures that a fight in this one needs. */
export function converted(found: Found, game: GameId): Found {
  if (found.game === game) return found
  const [from, to] = [CONVERTING[found.game], CONVERTING[game]]
  const before = validate(monsterSchema, found.draft)
  const plain = withTraitsOnly(before)
  const between = from.outOf?.(plain) ?? plain
  const after = to.into?.(between) ?? between
  const draft = {
    ...after,
    saves: to.savesOf(after),
    attacks: after.attacks.map((attack) => withNearestSave(attack, to)),
  }
  const changes = (from.writeLeaving ?? to.writeArrival)(before, after)
  const remark = `Converted, since it is written for ${from.name}: ${changes}.`
  return { game, draft, remarks: [...found.remarks, remark] }
}
