<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { loadOf } from '@shared/campaign/inventory/queries'
import type { School } from '@shared/campaign/magic/queries'
import { writeBurdenOfSets, writeHindrance } from '@shared/campaign/magic/sets'
import { asSeenBy, levelKnown, mayBuyFrom } from '@shared/campaign/markets/knowledge'
import type { NamedMarket } from '@shared/campaign/markets/queries'
import {
  isInStock,
  stockOn,
  testOf,
  writeHowFound,
  writeStock,
  type Stock,
} from '@shared/campaign/markets/stock'
import { gameOf } from '@shared/campaign/settings/queries'
import { writeDate } from '@shared/rules/calendar/writing'
import { writeCoins } from '@shared/rules/inventory/money'
import { HIGHEST_LEVEL } from '@shared/rules/magic/schools'
import { capitalise } from '@shared/rules/wording'
import { routeTo } from '@renderer/parts/links'
import LoadBar from '@renderer/parts/LoadBar.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useNotices } from '@renderer/stores/notices'
import { useParty } from '@renderer/stores/party'
import { useViewState } from '@renderer/stores/view-state'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import PriceTable from './PriceTable.vue'
import TestControls from './TestControls.vue'

const INTRODUCTIONS: Record<Stock['when'], string> = {
  past: 'What was there in the period from',
  present: 'The present period, from',
  coming: 'What the calendar will find on',
  'if searched': 'What a search would find if it began in the period from',
}

const { entry, school, day, asParty } = defineProps<{
  entry: NamedMarket
  school: School
  day: number
  asParty: boolean
}>()
const buyerId = defineModel<string>('buyerId')
const campaign = useCampaign()
const notices = useNotices()
const party = useParty()
const router = useRouter()
const viewState = useViewState()

const stock = computed(() => stockOn(campaign.view, entry.market, day))
const known = computed(() => levelKnown(party.group, entry.market, stock.value))
const test = computed(
  () =>
    stock.value &&
    testOf(asParty ? asSeenBy(party.group, entry.market, stock.value) : stock.value, school.id),
)
const note = computed(() => {
  if (!stock.value) return 'A market keeps its last eight periods, and this is before them.'
  return `${INTRODUCTIONS[stock.value.when]} ${writeDate(calendarOf(campaign.view), stock.value.from)}`
})

const buyer = computed(() => {
  if (stock.value?.when !== 'present') return undefined
  const likeliest = party.people.find(
    (person) => person.spells.length > 0 && mayBuyFrom(person, entry.market),
  )
  return party.people.find(({ id }) => id === buyerId.value) ?? likeliest ?? party.people[0]
})

const burden = computed(() => {
  const level = test.value && isInStock(test.value) ? test.value.maxLevel : 0
  return buyer.value && writeBurdenOfSets(campaign.view, buyer.value, school.id, level)
})

function openGearOf(id: string) {
  viewState.keep({ sheetTab: 'Gear' })
  return router.push(routeTo({ kind: 'character', id }))
}

async function buy(level: number): Promise<void> {
  if (!buyer.value) return
  const { id, name } = buyer.value
  const before = loadOf(campaign.view, buyer.value)
  const order = { buyerId: id, marketId: entry.market.id, schoolId: school.id, level }
  if (!(await campaign.send('buyMaterials', order))) return

  const after = loadOf(campaign.view, campaign.view.get('character', id))
  const hindrance = writeHindrance(name, before, after)
  if (!hindrance) return
  notices.tell({
    text: `The set ${hindrance}`,
    offer: { label: 'Hand it to someone', take: () => openGearOf(id) },
  })
}

function look(level: number) {
  return (
    party.group &&
    campaign.send('lookForMaterials', { groupId: party.group.id, marketId: entry.market.id, level })
  )
}
</script>

<template>
  <AppPanel :note>
    <template #title>
      {{ school.name }} in
      <RecordLink :to="{ kind: 'place', id: entry.market.placeId }">{{ entry.name }}</RecordLink>
    </template>

    <div v-if="stock" aria-live="polite">
      <p :class="['answer', { found: test && isInStock(test) }]">
        {{ test ? capitalise(writeStock(test)) : asParty ? 'Not looked for' : 'Not tested' }}
      </p>
      <p v-if="!asParty" class="small-print">
        {{ test ? writeHowFound(stock, test) : 'This school came after the period’s test.' }}
      </p>
    </div>
    <TestControls
      v-if="stock?.when === 'present' && !asParty"
      :entry
      :school-id="school.id"
      :test
    />

    <div v-if="buyer" class="buyer">
      <SelectField
        label="Who buys"
        :options="optionsOf(party.people)"
        :model-value="buyer.id"
        @update:model-value="(id) => (buyerId = id)"
      />
      <div>
        <p class="small-print">
          {{ writeCoins(gameOf(campaign.view), buyer.coins) }}
        </p>
        <LoadBar :holder="buyer" />
      </div>
    </div>
    <PriceTable
      :market="entry.market"
      :stock
      :school-id="school.id"
      :seen-up-to="asParty ? known : HIGHEST_LEVEL"
      :known-up-to="known"
      :buyer
      @buy="buy"
      @look="look"
    />
    <p v-if="burden" class="row warning">
      <TriangleAlert :size="15" aria-hidden="true" />
      {{ burden }}
    </p>
  </AppPanel>
</template>

<style scoped>
.answer {
  color: var(--muted);
  font: 600 22px/1.3 var(--serif);
}

.found {
  color: var(--accent);
}

.warning {
  color: var(--accent);
  flex-wrap: nowrap;
  font-size: var(--small);
}

.buyer {
  align-items: end;
  display: grid;
  gap: 12px;
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
</style>
