<script setup lang="ts">
import { FlameKindling } from '@lucide/vue'
import { computed, ref, watchEffect } from 'vue'
import type { SpellFacts } from '@shared/rules/magic/spell'
import BandRow from '@renderer/parts/BandRow.vue'
import GroupPicker from '@renderer/parts/GroupPicker.vue'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import RecordList from '@renderer/parts/RecordList.vue'
import ShareButton from '@renderer/parts/ShareButton.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useChosen } from '@renderer/parts/use-chosen'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import RiteChecklist from './RiteChecklist.vue'
import RiteEditor from './RiteEditor.vue'
import WorkingRow from './WorkingRow.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()

const editing = ref(false)
const {
  records: rites,
  chosen: rite,
  show,
  showMade,
  hold,
} = useChosen(
  'rite',
  () => campaign.view.ofKind('rite'),
  () => id,
)
const workings = computed(() => campaign.view.ofKind('working'))
const bands = computed(() => campaign.view.ofKind('band'))

async function add(name: string, spell?: SpellFacts): Promise<void> {
  const update = await campaign.create('rite', { name, spell: spell?.name, effect: spell?.text })
  if (await showMade(update)) editing.value = true
}

watchEffect(hold)
</script>

<template>
  <AppScreen title="Rites">
    <template #actions><GroupPicker /></template>
    <AppPanel v-if="workings.length + bands.length > 0" title="In the world">
      <WorkingRow v-for="working in workings" :key="working.id" :working />
      <BandRow v-for="band in bands" :key="band.id" :band />
    </AppPanel>

    <div class="list-and-detail">
      <AppPanel aria-label="All rites">
        <LibraryPicker
          type="spell"
          label="Write your own"
          placeholder="A name, or a spell"
          @pick="(spell) => add(`Rite of ${spell.name}`, spell)"
          @create="add"
        />
        <RecordList :records="rites" :current-id="rite?.id" />
      </AppPanel>
      <AppPanel v-if="rite" :key="rite.id" :aria-label="rite.name">
        <TitleField :record="rite" noun="rite" @duplicated="show">
          <AppButton look="quiet" @click="editing = !editing">
            {{ editing ? 'Done' : 'Edit' }}
          </AppButton>
          <ShareButton :id="rite.id" :name="rite.name" />
        </TitleField>
        <RiteEditor v-if="editing" :rite />
        <RiteChecklist v-else :rite />
      </AppPanel>
      <AppPanel v-else>
        <EmptyState
          :icon="FlameKindling"
          title="Magic that anyone can learn"
          text="A rite asks for no class or level, only the right things in the right place. Name one beside this to write it."
        />
      </AppPanel>
    </div>
  </AppScreen>
</template>
