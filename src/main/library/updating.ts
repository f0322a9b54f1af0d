import { stackSchema, updatedGear } from '@shared/campaign/importing/items'
import { monsters, updatedMonster } from '@shared/campaign/importing/monsters'
import { spells, updatedSpell } from '@shared/campaign/importing/spells'
import type { Entry } from '@shared/library/entry'

/** An entry's facts after an import. As in a campaign, what the file does not give is kept. */
export function updatedFacts(earlier: Entry, draft: unknown): unknown {
  switch (earlier.type) {
    case 'monster':
      return updatedMonster(earlier.facts, monsters.schema.parse(draft))
    case 'spell':
      return updatedSpell(earlier.facts, spells.schema.parse(draft))
    case 'gear':
      return updatedGear(earlier.facts, stackSchema.parse(draft))
  }
}
