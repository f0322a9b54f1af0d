<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import type { Update } from '@shared/ipc'
import { PAGES } from '@renderer/parts/links'
import RecordList from '@renderer/parts/RecordList.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import FactionPage from './FactionPage.vue'
import NpcPage from './NpcPage.vue'
import { PARTS, type WorldKind } from './parts'
import PlacePage from './PlacePage.vue'
import ProjectPage from './ProjectPage.vue'
import QuestPage from './QuestPage.vue'
import RumourPage from './RumourPage.vue'

const KINDS = Object.keys(PARTS) as WorldKind[]
const TABS = KINDS.map((value) => ({ value, label: PARTS[value].label }))

const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()

/** That of the record in the address. It stays when the last of a kind is deleted. */
const kind = ref<WorldKind>('place')
watchEffect(() => {
  kind.value = KINDS.find((each) => each === id || campaign.view.find(each, id)) ?? kind.value
})

const part = computed(() => PARTS[kind.value])
const icon = computed(() => (PAGES.find((page) => page.kind === kind.value) ?? PAGES[0]).icon)
const records = computed(() =>
  part.value.listOf(campaign.view).map((record) => ({ ...record, screen: 'world' })),
)
const record = computed(() => {
  const shown = records.value.find((each) => each.id === id) ?? records.value[0]
  return shown && campaign.view.find(kind.value, shown.id)
})

/** A kind stands in the address for the first of its records. */
function show(shown: string) {
  return router.replace({ name: 'world', params: { id: shown } })
}

async function showMade(sent: Promise<Update | undefined>): Promise<boolean> {
  const update = await sent
  if (update?.madeId) await show(update.madeId)
  return update !== undefined
}

function add(name: string): Promise<boolean> {
  return showMade(
    kind.value === 'character'
      ? campaign.send('addCharacter', { name, role: 'npc' })
      : campaign.create(kind.value, { name }),
  )
}

// Without its id in the address, renaming the first could put another in its stead.
watchEffect(() => {
  if (record.value && record.value.id !== id) void show(record.value.id)
})
</script>

<template>
  <AppScreen title="World">
    <template #actions>
      <ChoiceField
        label="Part of the world"
        hide-label
        :options="TABS"
        :model-value="kind"
        @update:model-value="show"
      />
    </template>
    <div class="list-and-detail">
      <AppPanel :title="part.label">
        <template v-if="part.rolledBy" #actions>
          <AppButton
            look="quiet"
            :icon="Dices"
            :label="`Roll a new ${part.noun}`"
            @click="showMade(campaign.send(part.rolledBy, {}))"
          />
        </template>
        <NameForm :key="kind" :noun="part.noun" @add="add" />
        <RecordList :key="`list of ${kind}`" :records :current-id="record?.id" />
      </AppPanel>
      <AppPanel v-if="record" :key="record.id" :aria-label="record.name">
        <TitleField :record :noun="part.noun" @duplicated="show" />
        <PlacePage v-if="record.kind === 'place'" :place="record" />
        <NpcPage v-else-if="record.kind === 'character'" :npc="record" />
        <FactionPage v-else-if="record.kind === 'faction'" :faction="record" />
        <RumourPage v-else-if="record.kind === 'rumour'" :rumour="record" />
        <QuestPage v-else-if="record.kind === 'quest'" :quest="record" />
        <ProjectPage v-else :project="record" />
      </AppPanel>
      <AppPanel v-else><EmptyState :icon :title="part.title" :text="part.text" /></AppPanel>
    </div>
  </AppScreen>
</template>

<style scoped>
.list-and-detail {
  --field: 170px;
}

:deep(.part) {
  border-top: 1px solid var(--line);
  margin-top: 4px;
  padding-top: 12px;
}
</style>
