<script setup lang="ts">
import type { AnyRecord } from '@shared/campaign/records'
import { useCampaign } from '@renderer/stores/campaign'
import EditField from '@renderer/ui/EditField.vue'
import { someName } from '@renderer/ui/parsing'
import RecordButtons from './RecordButtons.vue'

// A record's name as the heading of its panel, with the buttons that every record has.
defineProps<{ record: AnyRecord & { name: string }; noun: string }>()
const emit = defineEmits<{ duplicated: [id: string] }>()
const campaign = useCampaign()
</script>

<template>
  <div class="title">
    <EditField
      class="name"
      :label="`Name of the ${noun}`"
      hide-label
      :value="record.name"
      :parse="someName"
      @save="(name) => campaign.send('edit', { id: record.id, fields: { name } })"
    />
    <div class="row">
      <slot />
      <RecordButtons :record :name="record.name" @duplicated="(id) => emit('duplicated', id)" />
    </div>
  </div>
</template>

<style scoped>
.title {
  align-items: center;
  display: flex;
  flex-wrap: wrap;
  gap: 2px 8px;
}

.name {
  flex: 1 1 170px;
  margin-left: -9px;
  min-width: 0;
}

.name :deep(input) {
  font: 600 20px var(--serif);
  height: 36px;
}

.name :deep(input:not(:hover, :focus)) {
  background: none;
  border-color: transparent;
}
</style>
