<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { fightOf, troopsInEncounter, type Encounter } from '@shared/campaign/combat/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import type { FieldSpec } from '@renderer/parts/field-spec'
import FoeList from '@renderer/parts/FoeList.vue'
import { hasPart } from '@renderer/parts/monster-fields'
import RecordFields from '@renderer/parts/RecordFields.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useFightStarter } from '@renderer/parts/use-fight-starter'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import ForecastPanel from '@renderer/parts/forecast/ForecastPanel.vue'

const FIELDS: FieldSpec<Encounter>[] = [
  { field: 'loot', label: 'Treasure, one thing to a line', isLong: true, isPlain: true },
  { field: 'notes', label: 'Notes', isLong: true },
]

const { encounter } = defineProps<{ encounter: Encounter }>()
const emit = defineEmits<{ duplicated: [id: string] }>()
const campaign = useCampaign()
const party = useParty()
const start = useFightStarter()

const isFighting = computed(() => fightOf(campaign.view) !== undefined)
const troops = computed(() =>
  party.group ? troopsInEncounter(campaign.view, encounter, party.group) : [],
)
</script>

<template>
  <div class="stack">
    <AppPanel :aria-label="encounter.name">
      <TitleField :record="encounter" noun="encounter" @duplicated="(id) => emit('duplicated', id)">
        <AppButton
          :look="isFighting ? 'plain' : 'primary'"
          :icon="Swords"
          @click="start({ holderId: encounter.id })"
        >
          {{ isFighting ? 'Join the fight' : 'Start' }}
        </AppButton>
      </TitleField>
      <FoeList :holder="encounter" label="Add monsters" />
      <CheckField
        v-if="hasPart(gameOf(campaign.view), 'hitDice')"
        label="Roll their hit points"
        :model-value="encounter.rollsHitPoints ?? campaign.view.get('combatRules').rollsHitPoints"
        @update:model-value="(rollsHitPoints) => campaign.edit(encounter, { rollsHitPoints })"
      />
      <RecordFields :record="encounter" :fields="FIELDS" />
    </AppPanel>
    <ForecastPanel :troops />
  </div>
</template>
