import { USUAL_SCORE } from '../characters/figures'
import { averageOf, type MonsterRules } from '../combat/stat-block'
import { hasDice } from '../dice/notation'
import { writeNumber, writeSigned } from '../wording'
import { ABILITIES, modifierOf } from './fifth-edition-abilities'

export const fifthEditionMonsters: MonsterRules = {
  lacks: ['morale'],
  saves: ABILITIES,
  savesAgainst: ABILITIES,
  attacksHeading: 'Actions',
  unarmoured: 10,
  rankOf: ({ challenge }) => challenge && `Challenge ${challenge}`,
  headlineOf: ({ defence, hp, hitDice, challenge, xp }) => ({
    AC: String(defence),
    'Hit points': hitDice ? `${hp} (${hitDice})` : String(hp),
    Challenge: challenge,
    XP: xp > 0 && writeNumber(xp),
  }),
  scoresOf: ({ abilities }) =>
    Object.fromEntries(
      ABILITIES.map((name) => {
        const score = abilities[name] ?? USUAL_SCORE
        return [name, `${score} (${writeSigned(modifierOf(score))})`]
      }),
    ),
  writeSaves: ({ saves }) =>
    ABILITIES.filter((name) => name in saves)
      .map((name) => `${name} ${writeSigned(saves[name] ?? 0)}`)
      .join(', '),
  writeDamage: (dice) => (hasDice(dice) ? `${averageOf(dice)} (${dice})` : dice),
}
