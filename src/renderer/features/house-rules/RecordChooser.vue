<script setup lang="ts" generic="R extends AnyRecord & { name: string }">
import { computed, ref } from 'vue'
import type { AnyRecord } from '@shared/campaign/records'
import { inNameOrder } from '@shared/rules/wording'
import TitleField from '@renderer/parts/TitleField.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'

type Made = { madeId?: string } | undefined

// Picks one of a kind to edit in the slot, and adds, renames, duplicates and deletes them.
const { records, firstId, onAdd } = defineProps<{
  noun: string
  records: readonly R[]
  firstId?: string
  onAdd: (name: string) => Promise<Made>
}>()

const sorted = computed(() => inNameOrder(records))
const chosenId = ref(firstId ?? sorted.value[0]?.id)
const record = computed(() => records.find(({ id }) => id === chosenId.value) ?? sorted.value[0])

function choose(update: Made): void {
  chosenId.value = update?.madeId ?? chosenId.value
}

async function add(name: string): Promise<boolean> {
  const update = await onAdd(name)
  choose(update)
  return update !== undefined
}
</script>

<template>
  <div class="fields choose">
    <SelectField
      v-if="record"
      :label="`Which ${noun}`"
      hide-label
      :options="optionsOf(sorted)"
      :model-value="record.id"
      @update:model-value="(id) => (chosenId = id)"
    />
    <NameForm :noun @add="add" />
    <slot name="adders" :choose />
  </div>
  <div v-if="record" :key="record.id" class="stack">
    <TitleField :record :noun @duplicated="(id) => (chosenId = id)" />
    <slot :record />
  </div>
</template>

<style scoped>
.choose {
  --field: 220px;
}
</style>
