import { isSameSpell, spellSchema, type SpellFacts } from '../../rules/magic/spell'
import { newId } from '../core/command'
import { defineArrival } from './arrival'

export function updatedSpell(earlier: SpellFacts, draft: SpellFacts): SpellFacts {
  // A list, which has only names and their reverses, must not empty the spells that it names.
  const isBare = /^(?:Reversed: .*)?$/.test(draft.text)
  return {
    ...(isBare && earlier.text ? earlier : draft),
    schools: draft.schools.length > 0 ? draft.schools : earlier.schools,
    lists: draft.lists.length > 0 ? draft.lists : earlier.lists,
    range: draft.range || earlier.range,
    duration: draft.duration || earlier.duration,
    effect: draft.effect ?? earlier.effect,
  }
}

export const spells = defineArrival({
  noun: 'spell',
  schema: spellSchema,
  nameOf: ({ name }) => name,
  finderIn(campaign) {
    const byName = Map.groupBy(campaign.ofKind('spell'), ({ name }) => name.toLowerCase())
    return (draft) =>
      byName.get(draft.name.toLowerCase())?.find((spell) => isSameSpell(draft, spell))?.id
  },
  put({ campaign, dice }, draft, earlierId) {
    const earlier = earlierId ? campaign.get('spell', earlierId) : undefined
    const id = earlierId ?? newId(dice)
    campaign.put({
      ...(earlier ? updatedSpell(earlier, draft) : draft),
      id,
      kind: 'spell',
      unfitForRitual: earlier?.unfitForRitual ?? false,
    })
    return id
  },
})
