<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES, ROLE_NAMES } from '@shared/campaign/characters/terms'
import { gameOf } from '@shared/campaign/settings/queries'
import { asPrice, asWeight } from '@renderer/parts/amount-fields'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordFields from '@renderer/parts/RecordFields.vue'
import { npcFields } from '@renderer/parts/world-fields'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { optionsNamed, optionsOf } from '@renderer/ui/options'
import { orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const party = useParty()

const fields = computed(() => {
  const game = gameOf(campaign.view)
  const isMount = character.role === 'mount'
  const isPlayer = character.role === 'player'
  const parseSpeed = orIfBlank(null, wholeNumberIn(CHARACTER_RANGES.count))
  const specs: (FieldSpec<Character> | false)[] = [
    ...(character.role === 'npc' ? npcFields(campaign.view) : []),
    { field: 'role', label: 'Role', options: optionsNamed(ROLE_NAMES) },
    { field: 'groupId', label: 'With', options: optionsOf(party.groups, 'No group') },
    {
      field: 'status',
      label: 'Status',
      options: optionsNamed({ alive: 'Alive', retired: 'Retired', dead: 'Dead' }),
    },
    { field: 'ancestry', label: isMount ? 'Breed' : 'Ancestry' },
    game.speed !== null && {
      field: 'speed',
      label: 'Move unladen, ft',
      placeholder: String(game.speed),
      parse: parseSpeed,
    },
    {
      field: 'capacity',
      label: 'Carries at most',
      placeholder: 'By the rules',
      ...asWeight(game, null),
    },
    (!isPlayer || character.wage > 0) && {
      field: 'wage',
      label: isMount ? 'Keep, a day' : 'Wage, a day',
      ...asPrice(game),
    },
    isPlayer && { field: 'player', label: 'Player' },
    !isMount && { field: 'absent', label: 'Absent' },
    !isMount && { field: 'languages', label: 'Languages', isLong: true, isPlain: true },
    !isMount && { field: 'proficiencies', label: 'Proficiencies', isLong: true, isPlain: true },
    game.has.severalClasses && !isMount && { field: 'feats', label: 'Feats', isLong: true },
    { field: 'notes', label: 'Notes', isLong: true },
  ]
  return specs.filter((spec) => spec !== false)
})
</script>

<template>
  <AppPanel title="About">
    <RecordFields :record="character" :fields />
  </AppPanel>
</template>
