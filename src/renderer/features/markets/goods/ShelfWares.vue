<script setup lang="ts">
import { Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { daysUntilRestock, readWare, type Shelf } from '@shared/campaign/goods/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { writePrice } from '@shared/rules/games/coins'
import { writeDaysAway } from '@shared/rules/wording'
import RecordButtons from '@renderer/parts/RecordButtons.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import ShelfForm from './ShelfForm.vue'

const { shelf, buyerId } = defineProps<{ shelf: Shelf; buyerId?: string; asParty: boolean }>()
const campaign = useCampaign()
const game = gameOf(campaign.view)
const isEditing = ref(false)

const wares = computed(() => shelf.wares.map((line) => ({ ...line, ...readWare(game, line.text) })))

async function buy(text: string, name: string): Promise<void> {
  // Loaded now, so that the first screen does not wait for the Library.
  const { gearCalled } = await import('./gear-called')
  const gear = await gearCalled(name)
  await campaign.send('buyWare', { shelfId: shelf.id, text, buyerId: buyerId ?? '', gear })
}
</script>

<template>
  <div role="group" :aria-label="shelf.table" class="stack">
    <div class="row">
      <div>
        <h3>{{ shelf.table }}</h3>
        <p class="small-print">
          New stock {{ writeDaysAway(daysUntilRestock(campaign.view, shelf)) }}
        </p>
      </div>
      <template v-if="!asParty">
        <AppButton
          class="pushed"
          look="quiet"
          :icon="Pencil"
          :label="`Edit ${shelf.table}`"
          @click="isEditing = !isEditing"
        />
        <RecordButtons :record="shelf" :name="shelf.table" />
      </template>
    </div>
    <ShelfForm v-if="isEditing" :market-id="shelf.marketId" :shelf @close="isEditing = false" />
    <AppTable v-if="wares.length > 0" :label="shelf.table" :columns="['Goods', 'Left', 'Price']">
      <tr v-for="{ text, name, price, left } in wares" :key="text">
        <th scope="row" class="name">{{ name }}</th>
        <td>{{ left || 'Sold out' }}</td>
        <td>
          <AppButton
            v-if="price !== undefined"
            :disabled="!buyerId"
            :aria-label="`Buy for ${writePrice(game, price)}: ${name}`"
            @click="buy(text, name)"
          >
            Buy for {{ writePrice(game, price) }}
          </AppButton>
        </td>
      </tr>
    </AppTable>
    <p v-else class="small-print">Bare: its table was empty or gone when it was last stocked.</p>
  </div>
</template>

<style scoped>
tr .name {
  white-space: normal;
  width: 60%;
}

/* The same on every shelf, so that they line up. */
tr .name + td {
  width: 10%;
}
</style>
