<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { RouterLink } from 'vue-router'
import { troopsInFight, type Fight } from '@shared/campaign/combat/queries'
import { decisiveOf } from '@shared/campaign/settings/queries'
import { RULES_NAMES } from '@shared/rules/combat/fight-rules'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ForecastPanel from '@renderer/parts/forecast/ForecastPanel.vue'
import ShowButton from '@renderer/parts/ShowButton.vue'
import ActionPanel from './ActionPanel.vue'
import CombatantPanel from './CombatantPanel.vue'
import FormPanel from './FormPanel.vue'
import KeyButton from './KeyButton.vue'
import { FORM_KEYS } from './keys'
import OrderTable from './OrderTable.vue'
import { useKeys } from './use-keys'
import { provideTracker } from './use-tracker'

const { fight } = defineProps<{ fight: Fight }>()
const campaign = useCampaign()
// From the store, which is current a moment before the prop is.
const tracker = provideTracker(() => campaign.view.find('fight', fight.id) ?? fight)
useKeys(tracker)
onMounted(tracker.focus)

const troops = computed(() => troopsInFight(campaign.view, fight))
</script>

<template>
  <AppScreen :title="`Round ${fight.round}`">
    <template #actions>
      <RouterLink class="small-print roomy" to="/combat/encounters">Encounters</RouterLink>
      <ShowButton what="the initiative order" :showing="{ type: 'fight' }" />
      <KeyButton look="quiet" :shortcut="FORM_KEYS.rules.keys[0]" @click="tracker.open('rules')">
        {{ RULES_NAMES[decisiveOf(campaign.view)] }} rules
      </KeyButton>
      <KeyButton :shortcut="FORM_KEYS.add.keys[0]" @click="tracker.open('add')">Add</KeyButton>
      <KeyButton :shortcut="FORM_KEYS.end.keys[0]" @click="tracker.open('end')">
        End fight
      </KeyButton>
      <KeyButton
        :look="tracker.form ? 'plain' : 'primary'"
        shortcut="N"
        @click="tracker.send('nextTurn', {})"
      >
        Next turn
      </KeyButton>
    </template>

    <AppPanel aria-label="Combatants" class="order"><OrderTable /></AppPanel>
    <div class="below">
      <div class="stack">
        <FormPanel v-if="tracker.form" />
        <ActionPanel v-else />
      </div>
      <div class="stack">
        <ForecastPanel :troops />
      </div>
    </div>
    <CombatantPanel
      v-if="tracker.aim.inspected"
      :key="tracker.aim.inspected.place.id"
      :entrant="tracker.aim.inspected"
    />
  </AppScreen>
</template>

<style scoped>
.order {
  padding-block: 6px;
}

.below {
  align-items: start;
  display: grid;
  gap: var(--gap);
  grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
}

@container (width < 700px) {
  .roomy {
    display: none;
  }
}

@container (width < 820px) {
  .below {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
