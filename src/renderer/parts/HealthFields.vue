<script setup lang="ts">
import { computed } from 'vue'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import type { Combatant } from '@shared/campaign/combat/fighters'
import { gameOf } from '@shared/campaign/settings/queries'
import { DEATH_SAVES } from '@shared/rules/combat/fighter'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'

// What a fight leaves on someone, besides hit points.
const { combatant } = defineProps<{ combatant: Combatant }>()
const campaign = useCampaign()
const { fighting } = gameOf(campaign.view)

const saves = wholeNumberIn({ min: 0, max: DEATH_SAVES })
const makesDeathSaves = computed(
  () => fighting.hasDeathSaves && combatant.hp <= 0 && combatant.status !== 'dead',
)
</script>

<template>
  <EditField
    label="Temporary hp"
    :value="combatant.tempHp || ''"
    :parse="orIfBlank(0, wholeNumberIn(CHARACTER_RANGES.count))"
    @save="(tempHp) => campaign.edit(combatant, { tempHp })"
  />
  <template v-if="makesDeathSaves">
    <EditField
      label="Death saves made"
      title="Three make it stable"
      :value="combatant.deathSaves.successes"
      :parse="saves"
      @save="(successes) => campaign.edit(combatant, { deathSaves: { successes } })"
    />
    <EditField
      label="Failed"
      :value="combatant.deathSaves.failures"
      :parse="wholeNumberIn({ min: 0, max: DEATH_SAVES - 1 })"
      @save="(failures) => campaign.edit(combatant, { deathSaves: { failures } })"
    />
  </template>
  <CheckField
    v-if="fighting.woundsStrength"
    class="tick"
    label="Critical Damage"
    :model-value="combatant.isCritical"
    @update:model-value="(isCritical) => campaign.edit(combatant, { isCritical })"
  />
</template>

<style scoped>
.tick {
  align-self: end;
  height: 32px;
}
</style>
