<script setup lang="ts">
import { Skull } from '@lucide/vue'
import { computed, ref } from 'vue'
import { gameOf } from '@shared/campaign/settings/queries'
import type { MonsterDraft } from '@shared/rules/combat/monster'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import { SCORE_FIELDS } from '@renderer/parts/monster-fields'
import MonsterFields from '@renderer/parts/MonsterFields.vue'
import RecordList from '@renderer/parts/RecordList.vue'
import StatBlock from '@renderer/parts/StatBlock.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useChosen } from '@renderer/parts/use-chosen'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'

const { id } = defineProps<{ id: string }>()
const campaign = useCampaign()
const { records, chosen, show, showMade, hold } = useChosen(
  'monster',
  () => campaign.view.ofKind('monster'),
  () => id,
)

const game = computed(() => gameOf(campaign.view))
const isEditing = ref(false)

async function add(fields: MonsterDraft, isBlank: boolean): Promise<void> {
  if (await showMade(await campaign.send('create', { kind: 'monster', fields })))
    isEditing.value = isBlank
}
</script>

<template>
  <div class="list-and-detail">
    <AppPanel aria-label="This campaign’s monsters">
      <LibraryPicker
        type="monster"
        label="Add a monster"
        placeholder="From the Library, or new"
        @pick="(facts) => add(facts, false)"
        @create="(name) => add({ name, defence: game.monsters.unarmoured }, true)"
      />
      <RecordList :records :current-id="chosen?.id" />
    </AppPanel>
    <AppPanel v-if="chosen" :key="chosen.id" :aria-label="chosen.name" @focusin="hold">
      <TitleField :record="chosen" noun="monster" @duplicated="show">
        <AppButton look="quiet" @click="isEditing = !isEditing">
          {{ isEditing ? 'Done' : 'Edit' }}
        </AppButton>
      </TitleField>
      <h2 class="for-screen-readers">Stat block</h2>
      <MonsterFields
        v-if="isEditing"
        :facts="chosen"
        :game
        hide-name
        @change="
          (fields, visit) =>
            campaign.send('edit', { id: chosen?.id ?? '', fields, whole: SCORE_FIELDS }, visit)
        "
      />
      <StatBlock v-else :monster="chosen" :game />
    </AppPanel>
    <AppPanel v-else>
      <EmptyState
        :icon="Skull"
        title="The campaign’s own monsters"
        text="A monster is copied here when an encounter uses it, and can then be changed without touching the Library."
      />
    </AppPanel>
  </div>
</template>
