<script setup lang="ts">
import { Swords } from '@lucide/vue'
import RecordList from '@renderer/parts/RecordList.vue'
import { useChosen } from '@renderer/parts/use-chosen'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import EncounterPanel from './EncounterPanel.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { records, chosen, show, showMade, hold } = useChosen(
  'encounter',
  () => campaign.view.ofKind('encounter'),
  () => id,
)
</script>

<template>
  <div class="list-and-detail">
    <AppPanel aria-label="All encounters">
      <NameForm
        noun="encounter"
        @add="(name) => campaign.create('encounter', { name }).then(showMade)"
      />
      <RecordList :records :current-id="chosen?.id" />
    </AppPanel>
    <EncounterPanel
      v-if="chosen"
      :key="chosen.id"
      :encounter="chosen"
      @focusin="hold"
      @duplicated="show"
    />
    <AppPanel v-else>
      <EmptyState
        :icon="Swords"
        title="Prepare a fight ahead"
        text="Name an encounter beside this, and add its monsters. The forecast then says how it is likely to go."
      />
    </AppPanel>
  </div>
</template>
