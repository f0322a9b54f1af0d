<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Backup } from '@shared/ipc'
import { useDialogs } from '../stores/dialogs'
import { request } from '../stores/requests'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import AppTable from '../ui/AppTable.vue'
import SelectField from '../ui/SelectField.vue'

const emit = defineEmits<{ close: [] }>()
const realDate = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

const backups = shallowRef<Backup[]>()
const chosen = ref('')
const byFile = computed(() => Map.groupBy(backups.value ?? [], (backup) => backup.group))
const campaigns = computed(() =>
  [...byFile.value].map(([value, [latest]]) => ({
    value,
    label: `${latest?.fileName}${latest?.isOfOpenCampaign ? ' (open now)' : ''}`,
  })),
)

async function restore({ path }: Backup): Promise<void> {
  if (await request('restoreBackup', { path })) emit('close')
}

void request('backups', { firstOf: useDialogs().toRestore }).then((found = []) => {
  backups.value = found
  chosen.value = found[0]?.group ?? ''
})
</script>

<template>
  <AppDialog title="Restore a backup" dismiss="Close" @close="emit('close')">
    <p v-if="backups?.length === 0">
      There are no backups yet. Tallow makes one when a campaign opens and closes, and every ten
      minutes between.
    </p>
    <template v-else-if="backups">
      <p class="small-print">
        A backup is restored as a new campaign file. Nothing is overwritten.
      </p>
      <SelectField v-model="chosen" label="Campaign" :options="campaigns" />
      <AppTable label="Backups" :columns="['Made', 'In the game', 'Actions']">
        <tr v-for="backup in byFile.get(chosen)" :key="backup.path">
          <td>{{ realDate.format(backup.madeAt) }}</td>
          <td>{{ backup.gameDate }}</td>
          <td><AppButton @click="restore(backup)">Restore</AppButton></td>
        </tr>
      </AppTable>
    </template>
  </AppDialog>
</template>
