import type { z } from 'zod'
import { monsterSchema, type Monster } from '../../rules/combat/monster'
import { asLine } from '../../rules/limits'
import { newId } from '../core/command'
import { defineArrival, finderByName } from './arrival'
import { filledIn, givenSchema, updated } from './updating'

const schema = monsterSchema.extend({ given: givenSchema })
const BLANK = monsterSchema.parse({ name: 'blank' })

/** Every stat block has hit points and a defence. New hit dice or a new rating bring their own. */
function givenBy({ given, ...facts }: z.output<typeof schema>, earlier: Monster): string[] {
  if (!given) return ['hp', 'defence', ...filledIn(facts, BLANK)]
  const isNew = (key: keyof Monster): boolean => given.includes(key) && facts[key] !== earlier[key]
  return [...given, ...(isNew('hitDice') ? ['hp'] : []), ...(isNew('challenge') ? ['xp'] : [])]
}

const SIZE = /^(?:tiny|small|medium|large|huge|gargantuan)\b ?/i
const ALIGNMENT = /(?:^|, )((?:law|neutral|chao|good|evil|unaligned|any |typically)[^,]*)$/i

/** A sheet's Size or Alignment, with no Type beside it, changes only its part of the line. */
function natureAfter(earlier: string, typed: string, given: string[]): string {
  const [hasSize, hasAlignment] = ['size', 'alignment'].map((part) => given.includes(part))
  const [first = '', ...rest] = hasSize ? typed.split(', ') : ['', typed]
  const kind = earlier.replace(ALIGNMENT, '')
  const alignment = hasAlignment ? rest.join(', ') : ALIGNMENT.exec(earlier)?.[1]
  const sized = hasSize ? `${first} ${kind.replace(SIZE, '')}`.trim() : kind
  return asLine([sized, alignment].filter(Boolean).join(', '))
}

export function updatedMonster(earlier: Monster, draft: z.output<typeof schema>): Monster {
  const given = givenBy(draft, earlier)
  const monster = updated(earlier, draft, given)
  const isPartial =
    !given.includes('nature') && ['size', 'alignment'].some((part) => given.includes(part))
  return isPartial
    ? { ...monster, nature: natureAfter(earlier.nature, draft.nature, given) }
    : monster
}

export const monsters = defineArrival({
  noun: 'monster',
  schema,
  nameOf: ({ name }) => name,
  finderIn: (campaign) => finderByName(campaign.ofKind('monster')),
  put({ campaign, dice }, draft, earlierId) {
    const earlier = earlierId ? campaign.get('monster', earlierId) : undefined
    const facts = earlier ? updatedMonster(earlier, draft) : draft
    const id = earlierId ?? newId(dice)
    campaign.put({ ...monsterSchema.parse(facts), id, kind: 'monster' })
    return id
  },
})
