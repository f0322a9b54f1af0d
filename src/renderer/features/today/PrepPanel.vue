<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { RouterLink } from 'vue-router'
import { presentSessionOf, type Session } from '@shared/campaign/sessions/queries'
import { writeSession } from '@shared/campaign/sessions/terms'
import { routeToPrint } from '@renderer/parts/print-route'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'

const ProseText = defineAsyncComponent(() => import('@renderer/parts/ProseText.vue'))

const { session } = defineProps<{ session: Session }>()
const campaign = useCampaign()
const isPresent = computed(() => presentSessionOf(campaign.view)?.id === session.id)
</script>

<template>
  <AppPanel :title="isPresent ? 'This session' : 'Next session'" :note="writeSession(session)">
    <template #actions>
      <RouterLink :to="routeToPrint('packet', session.id)" class="small-print link">
        Print the packet
      </RouterLink>
      <RecordLink :to="session" class="small-print link">Open</RecordLink>
    </template>
    <ProseText v-if="session.prep" :text="session.prep" />
    <p v-else class="small-print">It has no prep notes.</p>
  </AppPanel>
</template>
