<script setup lang="ts">
import { BookMarked, Plus } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { presentSessionOf, sessionsOf } from '@shared/campaign/sessions/queries'
import { routeTo } from '@renderer/parts/links'
import RecordList from '@renderer/parts/RecordList.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import SessionPage from './SessionPage.vue'

const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()

const sessions = computed(() => sessionsOf(campaign.view))
const session = computed(
  () => campaign.view.find('session', id) ?? presentSessionOf(campaign.view) ?? sessions.value[0],
)
const listed = computed(() =>
  sessions.value.map(({ kind, id: each, number, title }) => ({
    kind,
    id: each,
    name: title ? `${number}. ${title}` : `Session ${number}`,
  })),
)

function show(shown: string) {
  return router.replace(routeTo({ kind: 'session', id: shown }))
}

async function add(copyOf?: string): Promise<void> {
  const update = await campaign.send('addSession', { copyOf })
  if (update?.madeId) await show(update.madeId)
}

// Without its id in the address, renumbering the latest could put another in its stead.
watchEffect(() => {
  if (session.value && session.value.id !== id) void show(session.value.id)
})
</script>

<template>
  <AppScreen title="Sessions">
    <template v-if="session" #actions>
      <AppButton :icon="Plus" @click="add()">Prepare a session</AppButton>
    </template>
    <div v-if="session" class="list-and-detail">
      <AppPanel aria-label="All sessions">
        <RecordList :records="listed" :current-id="session.id" />
      </AppPanel>
      <SessionPage :key="session.id" :session @duplicate="add(session.id)" />
    </div>
    <AppPanel v-else>
      <EmptyState
        :icon="BookMarked"
        title="One page for each evening"
        text="A session holds your prep, who came, its part of the log and a recap. If you have played before, give the first one any number."
      >
        <AppButton look="primary" :icon="Plus" @click="add()">Prepare a session</AppButton>
      </EmptyState>
    </AppPanel>
  </AppScreen>
</template>
