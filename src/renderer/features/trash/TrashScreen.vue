<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import type { TrashItem } from '@shared/campaign/core/queries'
import { capitalise } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'

const campaign = useCampaign()
const items = shallowRef<TrashItem[]>()

watch(
  () => campaign.revision,
  async () => (items.value = await request('trash', {})),
  { immediate: true },
)
</script>

<template>
  <AppScreen title="Trash">
    <template v-if="items?.length" #actions>
      <AppButton :icon="Trash2" @click="campaign.send('emptyTrash', {})">Empty the Trash</AppButton>
    </template>
    <AppPanel v-if="items">
      <EmptyState
        v-if="items.length === 0"
        :icon="Trash2"
        title="The Trash is empty"
        text="Whatever you delete waits here, however much you do afterwards, until you restore it or delete it for good."
      />
      <AppTable v-else label="Deleted things" :columns="['Name', 'Kind', 'Actions']">
        <tr v-for="{ id, name, noun, parts } in items" :key="id">
          <td class="name">
            {{ name }}
            <p v-if="parts" class="small-print">with {{ parts }}</p>
          </td>
          <td class="tight">{{ capitalise(noun) }}</td>
          <td class="tight">
            <AppButton @click="campaign.send('restore', { id })">Restore</AppButton>
            <AppButton look="quiet" @click="campaign.send('deleteForGood', { id })">
              Delete for good
            </AppButton>
          </td>
        </tr>
      </AppTable>
    </AppPanel>
  </AppScreen>
</template>

<style scoped>
.name {
  overflow-wrap: anywhere;
  width: 100%;
}

.tight {
  white-space: nowrap;
}
</style>
