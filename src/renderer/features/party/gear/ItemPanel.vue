<script setup lang="ts">
import { computed, ref } from 'vue'
import { isProtective, isUnidentified } from '@shared/campaign/inventory/disguise'
import type { Holder, Item } from '@shared/campaign/inventory/queries'
import { GEAR_RANGES } from '@shared/rules/inventory/gear-types'
import GearFields from '@renderer/parts/GearFields.vue'
import RecordButtons from '@renderer/parts/RecordButtons.vue'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordFields from '@renderer/parts/RecordFields.vue'
import ProseText from '@renderer/parts/ProseText.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'
import ItemDeals from './ItemDeals.vue'

const SECRETS: FieldSpec<Item>[] = [
  { field: 'trueName', label: 'True name, a secret' },
  { field: 'trueNature', label: 'True nature, a secret until it is identified', isLong: true },
]
const SEEMING_BONUS: FieldSpec<Item> = {
  field: 'seemingBonus',
  label: 'Bonus that the players see',
  parse: orIfBlank(null, wholeNumberIn(GEAR_RANGES.bonus)),
  placeholder: 'The true one',
}

const { item, holder } = defineProps<{ item: Item; holder: Holder }>()
const campaign = useCampaign()
const editing = ref(false)

const fields = computed(() => {
  const specs: (FieldSpec<Item> | false)[] = [
    { field: 'quantity', label: 'Quantity', parse: wholeNumberIn(GEAR_RANGES.quantity) },
    item.charges > 0 && {
      field: 'chargesUsed',
      label: `Charges used, of ${item.charges}`,
      parse: wholeNumberIn({ min: 0, max: item.charges }),
    },
    holder.kind === 'character' &&
      !item.containerId && { field: 'worn', label: item.type === 'weapon' ? 'Wielded' : 'Worn' },
  ]
  return specs.filter((spec) => spec !== false)
})
</script>

<template>
  <AppPanel :title="item.name" :note="item.trueName && `Really ${item.trueName}`">
    <template #actions><RecordButtons :record="item" :name="item.name" /></template>
    <ProseText v-if="item.notes && !editing" :text="item.notes" />
    <RecordFields :record="item" :fields />
    <ItemDeals :item :holder />
    <div class="row">
      <AppButton @click="campaign.send('useItem', { itemId: item.id })">
        {{ item.charges > 0 ? 'Use a charge' : 'Use one up' }}
      </AppButton>
      <AppButton
        v-if="isUnidentified(item)"
        @click="campaign.send('identifyItem', { itemId: item.id })"
      >
        Identify
      </AppButton>
      <AppButton class="pushed" look="quiet" :aria-expanded="editing" @click="editing = !editing">
        Edit details
      </AppButton>
    </div>
    <template v-if="editing">
      <GearFields :facts="item" @change="(changed, visit) => campaign.edit(item, changed, visit)" />
      <RecordFields :record="item" :fields="SECRETS" />
      <RecordFields
        v-if="isUnidentified(item) && isProtective(item)"
        :record="item"
        :fields="[SEEMING_BONUS]"
      />
    </template>
  </AppPanel>
</template>
