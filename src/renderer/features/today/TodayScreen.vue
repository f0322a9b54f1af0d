<script setup lang="ts">
import { computed } from 'vue'
import { comingSessionOf, lastSessionOf } from '@shared/campaign/sessions/queries'
import MorningButton from '@renderer/parts/MorningButton.vue'
import SessionButton from '@renderer/parts/SessionButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ComingPanel from './ComingPanel.vue'
import DayPanel from './DayPanel.vue'
import FirstSteps from './FirstSteps.vue'
import GroupsPanel from './GroupsPanel.vue'
import PrepPanel from './PrepPanel.vue'
import RunningPanel from './RunningPanel.vue'
import SessionPanel from './SessionPanel.vue'

const campaign = useCampaign()
const upcoming = computed(() => comingSessionOf(campaign.view))
const last = computed(() => lastSessionOf(campaign.view))
</script>

<template>
  <AppScreen title="Today">
    <template #actions>
      <MorningButton :session="upcoming" />
      <SessionButton :session="upcoming" />
    </template>
    <FirstSteps />
    <div class="columns">
      <div class="stack">
        <DayPanel />
        <GroupsPanel />
        <SessionPanel v-if="last" :session="last" />
      </div>
      <div class="stack">
        <PrepPanel v-if="upcoming" :session="upcoming" />
        <RunningPanel />
        <ComingPanel />
      </div>
    </div>
  </AppScreen>
</template>

<style scoped>
.columns {
  align-items: start;
  display: grid;
  gap: var(--gap);
  grid-template-columns: repeat(auto-fit, minmax(min(290px, 100%), 1fr));
}
</style>
