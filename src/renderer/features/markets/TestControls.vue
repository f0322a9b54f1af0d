<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { termsOf, type NamedMarket } from '@shared/campaign/markets/queries'
import type { StockTest } from '@shared/campaign/markets/records'
import { parseDice } from '@shared/rules/dice/notation'
import { checkTotal } from '@shared/rules/dice/typed-line'
import { parseD100 } from '@shared/rules/markets/availability'
import { MARKET_RANGES } from '@shared/rules/markets/terms'
import { parseWholeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import EditField from '@renderer/ui/EditField.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'

const { entry, schoolId, test } = defineProps<{
  entry: NamedMarket
  schoolId: string
  test?: StockTest
}>()
const campaign = useCampaign()

const schoolInMarket = computed(() => ({ marketId: entry.market.id, schoolId }))
const amountDice = computed(() => termsOf(campaign.view, entry.market.marketKind).amount)

function parseAmountRolled(text: string): number {
  const amount = parseWholeNumber(text, MARKET_RANGES.sets)
  checkTotal(parseDice(amountDice.value), amount)
  return amount
}

function enterRoll(real: { roll?: number; amount?: number }) {
  return campaign.send('enterStockRoll', { ...schoolInMarket.value, ...real })
}
</script>

<template>
  <div class="controls" data-test-controls>
    <EditField
      label="d100 rolled"
      title="Type what your own dice show"
      :value="test?.roll ?? null"
      :parse="parseD100"
      @save="(roll) => enterRoll({ roll })"
    />
    <EditField
      :label="`${amountDice} rolled`"
      title="Type what your own dice show"
      :value="test?.amount || null"
      :parse="parseAmountRolled"
      @save="(amount) => enterRoll({ amount })"
    />
    <EditField
      label="Level"
      title="Set the stock by hand"
      :value="test?.maxLevel ?? null"
      :parse="wholeNumberIn(MARKET_RANGES.level)"
      @save="(maxLevel) => campaign.send('setStock', { ...schoolInMarket, maxLevel })"
    />
    <EditField
      label="Sets"
      title="Set the stock by hand"
      :value="test?.sets ?? null"
      :parse="wholeNumberIn(MARKET_RANGES.sets)"
      @save="(sets) => campaign.send('setStock', { ...schoolInMarket, sets })"
    />
    <AppButton class="reroll" :icon="Dices" @click="campaign.send('rerollStock', schoolInMarket)">
      Reroll
    </AppButton>
  </div>
</template>

<style scoped>
.controls {
  align-items: start;
  display: grid;
  gap: 8px;
  grid-template-columns: repeat(4, minmax(0, 1fr)) auto;
}

.controls :deep(label) {
  overflow: hidden;
  white-space: nowrap;
}

.reroll {
  margin-top: 20px;
}
</style>
