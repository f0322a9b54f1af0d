<script setup lang="ts">
import { CalendarHeart } from '@lucide/vue'
import { todayOf } from '@shared/campaign/clock/queries'
import RecordList from '@renderer/parts/RecordList.vue'
import { useChosen } from '@renderer/parts/use-chosen'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import EventPanel from './EventPanel.vue'
import NewEventForm from './NewEventForm.vue'

const { eventId } = defineProps<{ eventId?: string }>()
const campaign = useCampaign()
const { records, chosen, hold } = useChosen(
  'event',
  () => campaign.view.ofKind('event'),
  () => eventId,
)
</script>

<template>
  <div class="list-and-detail">
    <AppPanel title="Events">
      <NewEventForm :date="todayOf(campaign.view).date" />
      <RecordList :records :current-id="chosen?.id" />
    </AppPanel>
    <EventPanel v-if="chosen" :key="chosen.id" :event="chosen" @focusin="hold" />
    <AppPanel v-else>
      <EmptyState
        :icon="CalendarHeart"
        title="No events yet"
        text="Festivals, deadlines and whatever else has a date. The log tells you as each one passes. Type a name to add the first."
      />
    </AppPanel>
  </div>
</template>
