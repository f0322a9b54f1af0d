<script setup lang="ts">
import { Dices, Footprints, Plus } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Dungeon } from '@shared/campaign/dungeons/queries'
import { isOn } from '@shared/campaign/settings/queries'
import GroupPicker from '@renderer/parts/GroupPicker.vue'
import { routeTo } from '@renderer/parts/links'
import ShowButton from '@renderer/parts/ShowButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import { optionsByName } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import ConceptsView from './concepts/ConceptsView.vue'
import PlayersMap from './exploring/PlayersMap.vue'
import KeyView from './key/KeyView.vue'
import MapView from './map/MapView.vue'
import NewSectionForm from './NewSectionForm.vue'
import SidePanel from './SidePanel.vue'
import { provideDungeon } from './use-dungeon'

const NEW = 'new dungeon'

const { dungeon } = defineProps<{ dungeon: Dungeon }>()
const emit = defineEmits<{ add: [] }>()
const campaign = useCampaign()
const party = useParty()
const router = useRouter()
const open = provideDungeon(() => dungeon)

const tab = ref('Map')
const isAddingSection = ref(false)
const tabs = computed(() =>
  ['Map', 'Key', 'Concepts', ...(isOn(campaign.view, 'mapping') ? ['Players’ map'] : [])].map(
    (value) => ({ value, label: value }),
  ),
)
const dungeons = computed(() => [
  ...optionsByName(campaign.view.ofKind('dungeon')),
  { value: NEW, label: 'A new dungeon…' },
])

function choose(id: string): void {
  if (id === NEW) emit('add')
  else void router.push(routeTo({ kind: 'dungeon', id }))
}

/** By the entrance that is selected, or else the first. */
async function explore(): Promise<void> {
  const room =
    [...open.selected, ...open.rooms].find(({ isEntrance }) => isEntrance) ??
    open.selected[0] ??
    open.rooms[0]
  if (
    await campaign.send('enterDungeon', { groupId: party.group?.id ?? '', roomId: room?.id ?? '' })
  )
    tab.value = 'Map'
}
</script>

<template>
  <div :class="['dungeon', { fills: tab === 'Map' || tab === 'Players’ map' }]">
    <header class="row">
      <h1 class="for-screen-readers">{{ dungeon.name }}</h1>
      <SelectField
        class="title"
        label="Dungeon"
        hide-label
        :options="dungeons"
        :model-value="dungeon.id"
        @update:model-value="choose"
      />
      <AppButton class="add" look="quiet" :icon="Plus" label="Add a dungeon" @click="emit('add')" />
      <GroupPicker />
      <ChoiceField v-model="tab" label="View" hide-label :options="tabs" />
      <ShowButton
        v-if="open.delve && tab !== 'Players’ map'"
        what="their map"
        :showing="{ type: 'map', groupId: open.delve.groupId, dungeonId: dungeon.id }"
      />
      <AppButton
        :icon="Dices"
        label="New section"
        :aria-expanded="isAddingSection"
        @click="isAddingSection = !isAddingSection"
      >
        <span class="roomy">New section</span>
      </AppButton>
      <AppButton
        v-if="!open.here"
        look="primary"
        :icon="Footprints"
        :disabled="open.rooms.length === 0"
        @click="explore"
      >
        Explore
      </AppButton>
    </header>
    <NewSectionForm v-if="isAddingSection" @close="isAddingSection = false" />

    <div v-if="tab === 'Map'" class="beside">
      <MapView />
      <SidePanel />
    </div>
    <KeyView v-else-if="tab === 'Key'" />
    <ConceptsView v-else-if="tab === 'Concepts'" />
    <PlayersMap v-else />
  </div>
</template>

<style scoped>
.dungeon {
  display: flex;
  flex-direction: column;
  gap: var(--gap);
  padding-block: 18px;
  padding-inline: var(--margins);
}

.fills {
  height: 100%;
  min-height: 420px;
}

.title {
  flex: 1 1 100px;
  max-width: fit-content;
}

.add {
  margin-right: auto;
}

.title :deep(select) {
  background: var(--background);
  border-color: transparent;
  field-sizing: content;
  font: 600 25px var(--serif);
  height: 36px;
  justify-self: start;
  margin-left: -8px;
  max-width: calc(100% + 8px);
  padding-left: 4px;
  text-overflow: ellipsis;
  width: auto;
}

.title :deep(option) {
  font: 14px var(--sans);
}

.beside {
  display: grid;
  flex: 1;
  gap: var(--gap);
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(270px, 36%, 400px);
  min-height: 0;
}

@container (width < 760px) {
  /* The list of dungeons offers it too. */
  .add {
    display: none;
  }

  .title {
    max-width: none;
  }

  .title :deep(select) {
    font-size: 19px;
  }

  header :deep(fieldset label) {
    padding-inline: 6px;
  }

  .roomy {
    display: none;
  }
}

@container (width < 560px) {
  .fills {
    height: auto;
  }

  .beside {
    grid-template: 340px auto / minmax(0, 1fr);
  }
}
</style>
