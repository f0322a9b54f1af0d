<script setup lang="ts">
import { computed } from 'vue'
import { marketName } from '@shared/campaign/markets/naming'
import { termsOf, type NamedMarket } from '@shared/campaign/markets/queries'
import type { Place } from '@shared/campaign/world/queries'
import { MARKET_RANGES } from '@shared/rules/markets/terms'
import { KIND_OPTIONS } from '@renderer/parts/market-kinds'
import RecordButtons from '@renderer/parts/RecordButtons.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { anyText, orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'

const { entry, places } = defineProps<{ entry: NamedMarket; places: Place[] }>()
const campaign = useCampaign()

const market = computed(() => entry.market)
const title = computed(() => entry.market.name || `${entry.description} market`)
const placeOptions = computed(() => places.map(({ id, name }) => ({ value: id, label: name })))

const parseInterval = orIfBlank(null, wholeNumberIn(MARKET_RANGES.intervalDays))
</script>

<template>
  <div role="group" :aria-label="title">
    <div class="row">
      <h2>{{ title }}</h2>
      <RecordLink class="small-print link stock" :to="market">See its stock</RecordLink>
      <RecordButtons :record="market" :name="title" />
    </div>
    <div class="fields">
      <SelectField
        label="Kind"
        :options="KIND_OPTIONS"
        :model-value="market.marketKind"
        @update:model-value="(marketKind) => campaign.edit(market, { marketKind })"
      />
      <EditField
        label="Its own name"
        :value="market.name"
        :placeholder="marketName({ ...market, name: '' }, entry.placeName)"
        :parse="anyText"
        @save="(name) => campaign.edit(market, { name })"
      />
      <EditField
        label="Days between tests"
        :value="market.intervalDays"
        :placeholder="termsOf(campaign.view, market.marketKind).tested"
        :parse="parseInterval"
        @save="(intervalDays) => campaign.edit(market, { intervalDays })"
      />
      <SelectField
        label="Place"
        :options="placeOptions"
        :model-value="market.placeId"
        @update:model-value="(placeId) => campaign.edit(market, { placeId })"
      />
    </div>
    <CheckField
      class="known"
      label="The players know of it"
      :model-value="!market.secret"
      @update:model-value="(isKnown) => campaign.edit(market, { secret: !isKnown })"
    />
  </div>
</template>

<style scoped>
h2 {
  font-size: 16px;
}

.known {
  margin-top: 8px;
}

.stock {
  margin-right: auto;
}
</style>
