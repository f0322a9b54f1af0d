<script setup lang="ts">
import { FolderOpen, MapIcon, Plus, X } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Recents } from '@shared/ipc'
import { GAME_IDS, GAMES } from '@shared/rules/games/games'
import BrandMark from '@renderer/parts/BrandMark.vue'
import { useActions } from '@renderer/stores/actions'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'

const actions = useActions()
const recents = shallowRef<Recents>()

async function forget(path: string): Promise<void> {
  recents.value = await request('forgetCampaign', { path })
}

void request('recents', {}).then((answer) => (recents.value = answer))
</script>

<template>
  <main>
    <div v-if="recents" class="stack welcome">
      <header>
        <h1><BrandMark /></h1>
        <p>
          Prep between sessions, keep the books, and print the sheet. One file, one clock, one undo.
        </p>
      </header>
      <div class="row">
        <AppButton look="primary" :icon="Plus" @click="actions.run('newCampaign')">
          New campaign
        </AppButton>
        <AppButton :icon="MapIcon" @click="actions.run('openSample')">Try the sample</AppButton>
        <AppButton :icon="FolderOpen" @click="actions.run('openCampaign')">Open…</AppButton>
      </div>

      <p class="row small-print samples">
        The sample is old-school. It also comes in
        <button
          v-for="game in GAME_IDS.slice(1)"
          :key="game"
          type="button"
          class="link"
          @click="request('createSample', { game })"
        >
          {{ GAMES[game].name }}
        </button>
      </p>

      <AppPanel v-if="recents.recent.length > 0" title="Recent campaigns">
        <ul>
          <li v-for="{ path, name, gameDate, missing } in recents.recent" :key="path">
            <button type="button" class="campaign" @click="request('openCampaign', { path })">
              <span class="one-line name">{{ name }}</span>
              <span class="small-print">{{ missing ? 'File not found' : gameDate }}</span>
              <span class="small-print one-line path">{{ path }}</span>
            </button>
            <AppButton
              look="quiet"
              :icon="X"
              :label="`Take ${name} off this list`"
              @click="forget(path)"
            />
          </li>
        </ul>
      </AppPanel>

      <p class="small-print">
        You can also drop a campaign file on this window, or
        <button type="button" class="link" @click="actions.run('restoreBackup')">
          restore a backup
        </button>
        of one.
      </p>
    </div>
  </main>
</template>

<style scoped>
main {
  display: grid;
  height: 100vh;
  overflow-y: auto;
  padding: 24px 24px 10vh;
}

.welcome {
  gap: 20px;
  margin: auto;
  width: min(520px, 100%);
}

.samples {
  margin-top: -12px;
}

h1 {
  font-size: 48px;
}

header p {
  color: var(--muted);
  font: 18px/1.4 var(--serif);
}

li {
  align-items: center;
  border-top: 1px solid var(--line);
  display: flex;
  gap: 6px;
}

.campaign {
  align-items: baseline;
  display: grid;
  flex: 1;
  gap: 0 12px;
  grid-template-columns: minmax(0, 1fr) auto;
  min-width: 0;
  padding: 8px 0;
}

.campaign:hover .name {
  color: var(--accent);
}

.name {
  font-weight: 700;
}

.path {
  grid-column: 1 / -1;
}
</style>
