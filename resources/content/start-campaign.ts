import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { newCampaign, type Beginning } from '@shared/campaign/new-campaign'
import type { RecordDraft } from '@shared/campaign/records'
import type { ClassDraft } from '@shared/rules/characters/class-rules'
import type { GameId } from '@shared/rules/games/games'
import { FIFTH_EDITION_CLASSES } from './fifth-edition-classes'
import { ODD_CLASSES } from './odd-classes'
import { OLD_SCHOOL_CLASSES } from './old-school-classes'
import { riteMonstersOf } from './rite-monsters'
import { RITES } from './rites'
import { SECONDARY_SKILLS } from './secondary-skills'

export const CLASSES: Record<GameId, Record<string, ClassDraft>> = {
  'old-school': OLD_SCHOOL_CLASSES,
  '5e': FIFTH_EDITION_CLASSES,
  odd: ODD_CLASSES,
}

/** A new campaign with its own copy of the classes and rites, which the GM can then edit. */
export function startCampaign(beginning: Beginning, seed: number): WorkingCopy {
  const { game } = beginning
  return newCampaign(beginning, seed, [
    { id: 'skillRules', kind: 'skillRules', pasts: SECONDARY_SKILLS },
    ...Object.entries(CLASSES[game]).map(([id, rules]): RecordDraft => ({
      ...rules,
      id,
      kind: 'class',
    })),
    ...Object.entries(RITES).map(([id, rite]): RecordDraft => ({ ...rite, id, kind: 'rite' })),
    ...riteMonstersOf(game),
  ])
}
