<script setup lang="ts">
import { Eye, Plus, Store, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { schoolsOf } from '@shared/campaign/magic/queries'
import { marketsOf } from '@shared/campaign/markets/queries'
import { keepsStock } from '@shared/rules/markets/terms'
import GroupPicker from '@renderer/parts/GroupPicker.vue'
import { routeTo } from '@renderer/parts/links'
import ShowButton from '@renderer/parts/ShowButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import AppStepper from '@renderer/ui/AppStepper.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import AddMarketForm from './AddMarketForm.vue'
import GoodsPanel from './goods/GoodsPanel.vue'
import HistoryPanel from './HistoryPanel.vue'
import SearchPanel from './SearchPanel.vue'
import StockGrid from './StockGrid.vue'
import TestPanel from './TestPanel.vue'
import { useViewedWeek } from './use-viewed-week'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const { query } = useRoute()
const router = useRouter()
const week = useViewedWeek()

const party = useParty()
const asParty = ref(false)
const buyerId = ref<string>()
const adding = ref(Boolean(query.add))
const schoolId = ref(query.school?.toString())
const markets = computed(() =>
  marketsOf(campaign.view).filter(({ market }) => !(asParty.value && market.secret)),
)
const schools = computed(() => schoolsOf(campaign.view))
const entry = computed(
  () =>
    markets.value.find(({ market }) => market.id === id) ??
    markets.value.find(({ market }) => market.placeId === party.group?.placeId) ??
    markets.value[0],
)
const school = computed(
  () => schools.value.find(({ id }) => id === schoolId.value) ?? schools.value[0],
)

function select(marketId: string, inSchool = schoolId.value): void {
  schoolId.value = inSchool
  void router.replace(routeTo({ kind: 'market', id: marketId }))
}
</script>

<template>
  <AppScreen title="Markets">
    <template v-if="entry || asParty" #actions>
      <GroupPicker />
      <AppButton
        v-if="party.people.length > 0"
        :icon="asParty ? Users : Eye"
        :aria-pressed="asParty"
        @click="asParty = !asParty"
      >
        {{ asParty ? 'The party knows' : 'GM sees all' }}
      </AppButton>
      <ShowButton
        what="the stock they know of"
        :showing="{ type: 'stock', groupId: party.group?.id }"
      />
      <AppStepper v-model="week.offset" unit="week" :text="week.name" :min="week.earliest" />
      <AppButton :icon="Plus" :aria-expanded="adding" @click="adding = !adding">
        Add market
      </AppButton>
    </template>

    <AddMarketForm v-if="adding" @added="select" @close="adding = false" />

    <template v-if="entry">
      <StockGrid
        :markets
        :schools
        :day="week.day"
        :market-id="entry.market.id"
        :school-id="school?.id"
        :as-party
        @select="select"
      />
      <div v-if="school" class="side-by-side">
        <TestPanel
          :key="`${entry.market.id} ${school.id}`"
          v-model:buyer-id="buyerId"
          :as-party
          :entry
          :school
          :day="week.day"
        />
        <div class="stack">
          <SearchPanel v-if="!keepsStock(entry.market.marketKind)" :entry />
          <HistoryPanel v-if="!asParty" :entry :school :day="week.day" />
        </div>
      </div>
      <GoodsPanel :key="entry.market.id" v-model:buyer-id="buyerId" :entry :as-party />
    </template>

    <AppPanel v-else-if="!adding">
      <EmptyState
        :icon="Store"
        title="Where can a caster find ritual materials?"
        text="Add a village, town, city, guild or wilderness. As the calendar turns, Tallow tests each one for every school of magic and shows its stock here."
      >
        <AppButton look="primary" :icon="Plus" @click="adding = true">Add market</AppButton>
      </EmptyState>
    </AppPanel>
  </AppScreen>
</template>
