<script setup lang="ts">
import { Coins, Trash2 } from '@lucide/vue'
import { ref, shallowRef, watch } from 'vue'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { balanceOf, writeMoneyChange, writePostings } from '@shared/campaign/ledger/queries'
import type { Page } from '@shared/ipc'
import { writeDate } from '@shared/rules/calendar/writing'
import { useCampaign } from '@renderer/stores/campaign'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'

const AT_FIRST = 25

const campaign = useCampaign()
const count = ref(AT_FIRST)
const page = shallowRef<Page<'entry'>>()

watch(
  [() => campaign.revision, count],
  async () => (page.value = await request('ledger', { count: count.value })),
  { immediate: true },
)
</script>

<template>
  <AppScreen title="Ledger">
    <AppPanel v-if="page">
      <EmptyState
        v-if="page.lines.length === 0"
        :icon="Coins"
        title="Where the money went"
        text="Every purchase, sale, payment and share is entered here by itself, and any of them can be reversed later."
      />
      <AppTable
        v-else
        label="Entries, latest first"
        :columns="['Date', 'What', 'In or out', 'Actions']"
      >
        <tr
          v-for="entry in page.lines.toReversed()"
          :key="entry.id"
          :class="{ faint: entry.isReversed }"
        >
          <td class="unbroken">{{ writeDate(calendarOf(campaign.view), entry.date) }}</td>
          <td class="what">
            {{ entry.text }}
            <p class="small-print">{{ writePostings(campaign.view, entry).join(' · ') }}</p>
          </td>
          <td class="unbroken">
            {{ writeMoneyChange(campaign.view, balanceOf(campaign.view, entry)) }}
          </td>
          <td>
            <div class="actions">
              <span v-if="entry.isReversed" class="small-print">Reversed</span>
              <AppButton v-else @click="campaign.send('reverseEntry', { id: entry.id })">
                Reverse
              </AppButton>
              <AppButton
                look="quiet"
                :icon="Trash2"
                label="Delete the entry, leaving the coins as they are"
                @click="campaign.trash(entry)"
              />
            </div>
          </td>
        </tr>
      </AppTable>
      <div v-if="page.hasEarlier"><AppButton @click="count *= 3">Show earlier</AppButton></div>
    </AppPanel>
  </AppScreen>
</template>

<style scoped>
.what {
  overflow-wrap: anywhere;
  width: 100%;
}

:deep(th) {
  white-space: nowrap;
}

.actions {
  align-items: center;
  display: flex;
  justify-content: space-between;
}
</style>
