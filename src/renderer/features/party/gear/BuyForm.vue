<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { buyingPriceOf } from '@shared/campaign/inventory/prices'
import type { Holder } from '@shared/campaign/inventory/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { parsePrice } from '@shared/rules/games/amounts'
import { writePrice } from '@shared/rules/games/coins'
import type { GearDraft } from '@shared/rules/inventory/gear'
import { GEAR_RANGES } from '@shared/rules/inventory/gear-types'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import { useCampaign } from '@renderer/stores/campaign'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaign()
const game = gameOf(campaign.view)

const gear = shallowRef<GearDraft>()
const quantity = useTyped(wholeNumberIn(GEAR_RANGES.quantity), '1')
const price = useTyped(unlessEmpty((text) => parsePrice(game, text)))
const listPrice = computed(() =>
  writePrice(game, buyingPriceOf(gear.value ?? {}, quantity.parsed ?? 1)),
)

function choose(chosen: GearDraft): void {
  gear.value = chosen
  quantity.text = String(chosen.bundle ?? 1)
}

function buy() {
  const args = { buyerId: holder.id, quantity: quantity.parsed ?? 1, price: price.parsed }
  return gear.value && campaign.send('buyGear', { ...args, gear: gear.value })
}
</script>

<template>
  <InlineForm label="Buy" :action="gear ? `Buy ${gear.name}` : 'Buy'" @submit="buy">
    <LibraryPicker
      type="gear"
      label="What"
      placeholder="Type its name"
      @pick="choose"
      @create="(name) => choose({ name })"
    />
    <div v-if="gear" class="fields">
      <TextField v-bind="quantity.field" label="How many" autofocus />
      <TextField v-bind="price.field" label="Price of the lot" :placeholder="listPrice" />
    </div>
  </InlineForm>
</template>
