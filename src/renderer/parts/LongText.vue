<script setup lang="ts" generic="R extends AnyRecord">
import { computed } from 'vue'
import type { AnyRecord } from '@shared/campaign/records'
import { useCampaign } from '@renderer/stores/campaign'
import EditArea from './EditArea.vue'
import ProseField from './ProseField.vue'

// A record's paragraphs. They are on disk within a second, and one visit is one step of undo.
const { record, field } = defineProps<{
  record: R
  field: keyof R & string
  label: string
  placeholder?: string
  /** A list that is read line by line, and so is not Markdown. */
  plain?: boolean
}>()
const campaign = useCampaign()

const id = computed(() => record.id)
const value = computed(() => String(record[field]))

/** Tied to one record, since a field's last save comes after the next record has been chosen. */
const save = computed(() => {
  const [recordId, name] = [id.value, field]
  return (text: string, visit: string) =>
    campaign.send('edit', { id: recordId, fields: { [name]: text } }, visit)
})
</script>

<template>
  <EditArea v-if="plain" :key="`${id} ${field} plain`" :label :placeholder :value :on-save="save" />
  <ProseField v-else :key="`${id} ${field}`" :label :placeholder :value :on-save="save" />
</template>
