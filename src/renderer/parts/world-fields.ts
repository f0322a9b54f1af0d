import type { Character } from '@shared/campaign/characters/queries'
import type { CampaignView } from '@shared/campaign/core/campaign'
import { placesOf } from '@shared/campaign/world/queries'
import { optionsByName, optionsOf } from '@renderer/ui/options'
import type { FieldSpec } from './field-spec'

export const NOTES_FIELD = { field: 'notes', label: 'Notes', isLong: true } as const

export function placeField(campaign: CampaignView, label: string) {
  return {
    field: 'placeId',
    label,
    options: optionsOf(placesOf(campaign), 'No place'),
  } as const
}

export function npcFields(campaign: CampaignView): FieldSpec<Character>[] {
  return [
    {
      field: 'about',
      label: 'In a line',
      isWide: true,
      placeholder: 'A ferryman who owes everyone',
    },
    placeField(campaign, 'Found in'),
    {
      field: 'factionId',
      label: 'Faction',
      options: optionsByName(campaign.ofKind('faction'), 'None'),
    },
  ]
}
