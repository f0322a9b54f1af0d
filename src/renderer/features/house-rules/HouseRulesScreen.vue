<script setup lang="ts">
import { ref } from 'vue'
import { useRoute } from 'vue-router'
import { HOUSE_RULES_ID } from '@shared/formats/export-terms'
import ShareButton from '@renderer/parts/ShareButton.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import ClassRules from './ClassRules.vue'
import CombatRules from './CombatRules.vue'
import DungeonRules from './DungeonRules.vue'
import MagicRules from './MagicRules.vue'
import MarketRules from './MarketRules.vue'
import PartyRules from './PartyRules.vue'
import SkillRules from './SkillRules.vue'
import TravelRules from './TravelRules.vue'

const PARTS = {
  Party: PartyRules,
  Markets: MarketRules,
  Magic: MagicRules,
  Combat: CombatRules,
  Dungeons: DungeonRules,
  Travel: TravelRules,
  Skills: SkillRules,
  Classes: ClassRules,
}
const OPTIONS = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((value) => ({
  value,
  label: value,
}))
const part = ref<keyof typeof PARTS>(useRoute().query.class ? 'Classes' : 'Party')
</script>

<template>
  <AppScreen title="House rules">
    <template #actions>
      <ChoiceField v-model="part" label="Part of the rules" hide-label :options="OPTIONS" />
      <ShareButton :id="HOUSE_RULES_ID" name="the house rules" />
    </template>
    <component :is="PARTS[part]" />
  </AppScreen>
</template>
