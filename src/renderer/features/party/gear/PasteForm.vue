<script setup lang="ts">
import type { Holder } from '@shared/campaign/inventory/queries'
import GearListField from '@renderer/parts/GearListField.vue'
import { useGearList } from '@renderer/parts/use-gear-list'
import { useCampaign } from '@renderer/stores/campaign'
import InlineForm from '@renderer/ui/InlineForm.vue'

const { holder, text } = defineProps<{ holder: Holder; text?: string }>()
const campaign = useCampaign()
const list = useGearList(text)

async function add() {
  const gear = await list.read()
  return gear && campaign.send('addItems', { holderId: holder.id, ...gear })
}
</script>

<template>
  <InlineForm label="Paste a list" action="Add these" @submit="add">
    <GearListField v-model="list.text" label="One thing to a line" :reading="list.reading" />
  </InlineForm>
</template>
