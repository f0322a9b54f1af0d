<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import AddCharacterForm from './AddCharacterForm.vue'
import GroupPanel from './GroupPanel.vue'
import OthersPanel from './OthersPanel.vue'
import CharacterSheet from './sheet/CharacterSheet.vue'
import StashSheet from './gear/StashSheet.vue'

const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const party = useParty()
const route = useRoute()

const adding = ref(false)
const character = computed(() => campaign.view.find('character', id))
const stash = computed(() => campaign.view.find('stash', id))

watch(
  () => route.query.add,
  (add) => (adding.value = Boolean(add)),
  { immediate: true },
)

function addGroup() {
  return campaign.create('group', { name: `Group ${party.groups.length + 1}` })
}
</script>

<template>
  <CharacterSheet v-if="character" :character />
  <StashSheet v-else-if="stash" :key="stash.id" :stash />
  <AppScreen v-else title="Party">
    <template #actions>
      <AppButton :icon="Plus" @click="addGroup">Add group</AppButton>
      <AppButton :icon="Plus" :aria-expanded="adding" @click="adding = !adding">
        Add character
      </AppButton>
    </template>
    <AddCharacterForm v-if="adding" @close="adding = false" />
    <GroupPanel v-for="group in party.groups" :key="group.id" :group @add="adding = true" />
    <OthersPanel />
  </AppScreen>
</template>
