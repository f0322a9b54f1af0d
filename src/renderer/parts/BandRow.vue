<script setup lang="ts">
import { computed } from 'vue'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import type { RecordOf } from '@shared/campaign/records'
import { decisiveOf, gameOf } from '@shared/campaign/settings/queries'
import { writeUsualRound } from '@shared/rules/combat/stat-block'
import { joinDetails } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import RecordButtons from './RecordButtons.vue'

const { band } = defineProps<{ band: RecordOf<'band'> }>()
const campaign = useCampaign()

const facts = computed(() => {
  const game = gameOf(campaign.view)
  const person = campaign.view.find('character', band.characterId ?? '')
  const place = campaign.view.find('place', band.placeId ?? '')
  return [
    `${band.hp} hp each`,
    `${game.defenceName} ${band.defence}`,
    writeUsualRound(band, game, decisiveOf(campaign.view)),
    person && `${band.hostile ? 'against' : 'raised by'} ${person.name}`,
    place && `in ${place.name}`,
  ]
})
</script>

<template>
  <div class="band" role="group" :aria-label="band.name">
    <EditField
      label="How many"
      hide-label
      :value="band.count"
      :parse="wholeNumberIn({ ...CHARACTER_RANGES.count, min: 1 })"
      @save="(count) => campaign.edit(band, { count })"
    />
    <div :title="band.notes">
      <b>{{ band.name }}</b>
      <p class="small-print">{{ joinDetails(...facts) }}</p>
    </div>
    <CheckField
      label="Hostile"
      :model-value="band.hostile"
      @update:model-value="(hostile) => campaign.edit(band, { hostile })"
    />
    <RecordButtons :record="band" :name="band.name" />
  </div>
</template>

<style scoped>
.band {
  align-items: center;
  display: grid;
  gap: 10px;
  grid-template-columns: 52px minmax(0, 1fr) auto auto;
}
</style>
