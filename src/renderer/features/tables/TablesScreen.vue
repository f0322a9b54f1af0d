<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { addressOf, allTablesOf, tableNamed, type AnyTable } from '@shared/campaign/tables/queries'
import { routeTo } from '@renderer/parts/links'
import RecordList from '@renderer/parts/RecordList.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import { destinationOf } from './destination'
import TablePanel from './TablePanel.vue'

/** `id` is a record's, or the name of a built-in table. */
const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()
const editedId = ref<string>()

const tables = computed(() =>
  allTablesOf(campaign.view).toSorted((a, b) => Number('id' in b) - Number('id' in a)),
)
const listed = computed(() =>
  tables.value.map((table) => ({ ...destinationOf(table), name: table.name })),
)
const table = computed(
  () => campaign.view.find('table', id) ?? tableNamed(campaign.view, id) ?? tables.value[0],
)

function show(address: string) {
  return router.replace(routeTo({ kind: 'table', id: address }))
}

async function edit(update: { madeId?: string } | undefined): Promise<boolean> {
  editedId.value = update?.madeId
  if (update?.madeId) await show(update.madeId)
  return update !== undefined
}

async function add(name: string): Promise<boolean> {
  return edit(await campaign.create('table', { name }))
}

async function setEditing(shown: AnyTable, isEditing: boolean): Promise<void> {
  if (!isEditing) editedId.value = undefined
  else if ('id' in shown) await edit({ madeId: shown.id })
  else await edit(await campaign.send('adoptTable', { name: shown.name }))
}
</script>

<template>
  <AppScreen title="Tables">
    <div class="list-and-detail">
      <AppPanel aria-label="All tables">
        <NameForm noun="table" @add="add" />
        <RecordList :records="listed" :current-id="table && addressOf(table)" />
      </AppPanel>
      <TablePanel
        v-if="table"
        :key="addressOf(table)"
        :table
        :is-editing="editedId === addressOf(table)"
        @editing="(isEditing) => table && setEditing(table, isEditing)"
        @show="show"
      />
    </div>
  </AppScreen>
</template>

<style scoped>
.list-and-detail {
  grid-template-columns: minmax(215px, 1fr) minmax(0, 2.8fr);
}
</style>
