<script setup lang="ts">
import { parseHitPoints, type Character } from '@shared/campaign/characters/queries'
import { isBloodied } from '@shared/rules/combat/wounds'
import { useCampaign } from '@renderer/stores/campaign'
import EditField from '@renderer/ui/EditField.vue'

defineProps<{ character: Character; compact?: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <div :class="{ compact }" title="Type a number, or a change such as -3">
    <EditField
      :class="{ 'is-bad': isBloodied(character) }"
      :label="compact ? `Hit points of ${character.name}` : 'Hit points'"
      :hide-label="compact"
      :value="character.hp"
      :parse="(text) => parseHitPoints(text, character)"
      @save="(hp) => campaign.edit(character, { hp })"
    />
    <span v-if="compact" class="unbroken">/ {{ character.maxHp }}</span>
  </div>
</template>

<style scoped>
.compact {
  align-items: center;
  display: grid;
  gap: 5px;
  grid-template-columns: 44px auto;
}

.compact :deep(input) {
  padding: 0 5px;
  text-align: right;
}
</style>
