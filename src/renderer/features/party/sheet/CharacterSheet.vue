<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRouter } from 'vue-router'
import { writeClasses, type Character } from '@shared/campaign/characters/queries'
import { groupOf, membersOf } from '@shared/campaign/groups/queries'
import { routeTo } from '@renderer/parts/links'
import RecordLink from '@renderer/parts/RecordLink.vue'
import ShowButton from '@renderer/parts/ShowButton.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useViewState } from '@renderer/stores/view-state'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import GearTab from '../gear/GearTab.vue'
import MagicTab from './MagicTab.vue'
import NumbersTab from './NumbersTab.vue'
import PortraitField from './PortraitField.vue'
import SkillsTab from './SkillsTab.vue'

const TABS = { Sheet: NumbersTab, Skills: SkillsTab, Gear: GearTab, Magic: MagicTab }
type Tab = keyof typeof TABS

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()
const router = useRouter()
const viewState = useViewState()

const tabs = computed<Tab[]>(() =>
  character.role === 'mount' ? ['Sheet', 'Gear'] : ['Sheet', 'Skills', 'Gear', 'Magic'],
)
const tab = computed({
  get: () => tabs.value.find((name) => name === viewState.state.sheetTab) ?? 'Sheet',
  set: (sheetTab) => viewState.keep({ sheetTab }),
})
const group = computed(() => groupOf(campaign.view, character))
const companions = computed(() =>
  (group.value ? membersOf(campaign.view, group.value) : []).filter(
    ({ id }) => id !== character.id,
  ),
)
</script>

<template>
  <AppScreen :key="character.id" :title="character.name" hide-title>
    <div class="head">
      <PortraitField :character />
      <div>
        <TitleField
          :record="character"
          noun="character"
          @duplicated="(id) => router.push(routeTo({ kind: 'character', id }))"
        >
          <ChoiceField
            v-model="tab"
            label="Part of the sheet"
            hide-label
            :options="tabs.map((value) => ({ value, label: value }))"
          />
          <ShowButton
            v-if="campaign.view.belongingTo('portrait', character.id).length > 0"
            what="this portrait"
            :showing="{ type: 'portrait', characterId: character.id }"
          />
        </TitleField>
        <p class="row small-print">
          <span>
            {{
              [character.ancestry, writeClasses(campaign.view, character)].filter(Boolean).join(' ')
            }}
          </span>
          <RecordLink v-if="group" :to="group" class="link">{{ group.name }}</RecordLink>
          <RecordLink v-for="other in companions" :key="other.id" :to="other">
            {{ other.name }}
          </RecordLink>
          <RouterLink to="/party?add=yes" class="link">Add another character</RouterLink>
        </p>
      </div>
    </div>
    <GearTab v-if="tab === 'Gear'" :holder="character" />
    <component :is="TABS[tab]" v-else :character />
  </AppScreen>
</template>

<style scoped>
.head {
  align-items: center;
  display: grid;
  gap: 16px;
  grid-template-columns: auto minmax(0, 1fr);
}

.head p {
  gap: 0 12px;
}
</style>
