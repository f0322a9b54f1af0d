<script setup lang="ts">
import { ref } from 'vue'
import type { Holder } from '@shared/campaign/inventory/queries'
import { schoolsOf } from '@shared/campaign/magic/queries'
import SetFields from '@renderer/parts/SetFields.vue'
import { useCampaign } from '@renderer/stores/campaign'
import InlineForm from '@renderer/ui/InlineForm.vue'

defineProps<{ holder: Holder }>()
const campaign = useCampaign()
const schoolId = ref(schoolsOf(campaign.view)[0]?.id ?? '')
const level = ref(1)
</script>

<template>
  <InlineForm
    label="Add a set of materials"
    action="Add as treasure"
    @submit="campaign.send('addSet', { holderId: holder.id, schoolId, level })"
  >
    <div class="fields"><SetFields v-model:school-id="schoolId" v-model:level="level" /></div>
  </InlineForm>
</template>
