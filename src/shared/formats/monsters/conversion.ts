import { validate } from '../../campaign/core/validation'
import { monsterSchema, type Attack, type Monster } from '../../rules/combat/monster'
import { GAMES, type GameId } from '../../rules/games/games'
import { HP_IN_A_HIT_DIE } from '../../rules/games/old-school-monsters'
import { savesByHitDice } from '../../rules/games/old-school-saves'
import { writeAttackName, writeAttackNumbers } from '../../rules/combat/stat-block'
import type { Found } from './found'
import { paragraphs } from './loose'

const NAMES: Record<GameId, string> = {
  'old-school': 'an old-school game',
  '5e': '5e',
  odd: 'Into the Odd or Cairn',
}

/** Each game's nearest save to those of the others. */
const NEAREST_SAVES: Record<GameId, Record<string, string[]>> = {
  'old-school': {
    Death: ['CON'],
    Paralysis: ['STR'],
    Breath: ['DEX'],
    Spells: ['INT', 'WIS', 'CHA', 'WIL'],
  },
  '5e': { CON: ['Death', 'Paralysis'], DEX: ['Wands', 'Breath'], WIS: ['Spells', 'WIL'] },
  odd: {
    STR: ['CON', 'Death', 'Paralysis'],
    DEX: ['Wands', 'Breath'],
    WIL: ['INT', 'WIS', 'CHA', 'Spells'],
  },
}

const ODD_DICE = [4, 6, 8, 10, 12]

export function hitDiceIn({ hitDice, hp }: Monster): number {
  return /^1?d4$/.test(hitDice) ? 0 : parseInt(hitDice) || Math.round(hp / HP_IN_A_HIT_DIE)
}

function withNearestSave(attack: Attack, game: GameId): Attack {
  const { save } = attack
  if (!save) return attack
  const [against = save.against] =
    Object.entries(NEAREST_SAVES[game]).find(([, others]) => others.includes(save.against)) ?? []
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

function writeChanges(before: Monster, after: Monster, from: GameId, to: GameId): string {
  if (to === 'odd')
    return `AC ${before.defence} is Armour ${after.defence}, ${before.hp} hp are ${after.hp}, and it makes one attack of one die`
  if (from === 'odd')
    return `Armour ${before.defence} is AC ${after.defence}, and it has +1 to hit for each 3 hp`
  const saves = to === '5e' ? 'it has no bonus to saves' : 'it saves by its Hit Dice'
  return `AC, hit points, attacks and any stated XP are as written, and ${saves}`
}

/** A monster of another game, with the figures that a fight in this one needs. */
export function converted(found: Found, to: GameId): Found {
  const from = found.game
  if (from === to) return found
  const before = validate(monsterSchema, found.draft)
  let after = withTraitsOnly(before)
  if (from === 'odd') after = outOfOdd(after)
  if (to === 'odd') after = intoOdd(after)
  const draft = {
    ...after,
    saves: to === 'old-school' ? savesByHitDice(hitDiceIn(after)) : {},
    attacks: after.attacks.map((attack) => withNearestSave(attack, to)),
  }
  const remark = `Converted, since it is written for ${NAMES[from]}: ${writeChanges(before, after, from, to)}.`
  return { game: to, draft, remarks: [...found.remarks, remark] }
}
