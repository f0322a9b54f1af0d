<script setup lang="ts">
import { computed, defineAsyncComponent, watch } from 'vue'
import { RouterView, useRoute, useRouter } from 'vue-router'
import { meetingOf } from '@shared/campaign/groups/meetings'
import { useParty } from '../stores/party'
import { useCampaign } from '../stores/campaign'
import { useViewState } from '../stores/view-state'
import AppSidebar from './AppSidebar.vue'
import ClockBar from './ClockBar.vue'
import LogPanel from './LogPanel.vue'
import { screensOf } from './screens'
import UnsavedNotice from './UnsavedNotice.vue'
import { provideTypingKeeper } from './use-typing-keeper'

const MeetingNotice = defineAsyncComponent(() => import('../parts/MeetingNotice.vue'))
const RecordBacklinks = defineAsyncComponent(() => import('../parts/Backlinks.vue'))

const party = useParty()
const campaign = useCampaign()
const route = useRoute()
const router = useRouter()
const viewState = useViewState()
provideTypingKeeper()

// The map has a place for it, and a fight is what came of it.
const showsMeeting = computed(
  () =>
    route.name !== 'dungeons' &&
    route.name !== 'combat' &&
    party.group &&
    meetingOf(campaign.view, party.group),
)

const screen = computed(() => screensOf(campaign.view).find(({ name }) => name === route.name))
const linkedId = computed(() =>
  screen.value?.hidesBacklinks ? undefined : campaign.view.byId(String(route.params.id))?.id,
)

// Undo can switch off the module whose screen is showing.
watch(
  () => !screen.value,
  (isHidden) => isHidden && router.replace('/'),
)
</script>

<template>
  <div class="frame">
    <AppSidebar class="sidebar" />
    <ClockBar class="clock" />
    <main :key="String(route.name)" tabindex="-1">
      <UnsavedNotice class="above" />
      <MeetingNotice v-if="party.group && showsMeeting" class="above" :group="party.group" />
      <RouterView />
      <RecordBacklinks v-if="linkedId" class="backlinks" :record="{ id: linkedId }" />
    </main>
    <LogPanel v-if="!viewState.state.logFolded && !viewState.hidesLog" />
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / auto minmax(0, 1fr) auto;
  height: 100vh;
}

.sidebar {
  grid-row: 1 / -1;
}

.clock {
  grid-column: 2 / -1;
}

.backlinks {
  margin-block: -8px 20px;
  margin-inline: var(--margins);
}

.above {
  margin-inline: var(--margins);
  margin-top: 16px;
}

main {
  container-type: inline-size;
  outline-offset: -2px;
  overflow-y: auto;
  position: relative;
  /* So that tabs and buttons stay put, whether or not what they show has to scroll. */
  scrollbar-gutter: stable;
}
</style>
