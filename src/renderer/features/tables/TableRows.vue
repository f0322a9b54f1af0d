<script setup lang="ts">
import { computed, ref } from 'vue'
import { readingOf, tableNamed, type AnyTable } from '@shared/campaign/tables/queries'
import { piecesOf } from '@shared/rules/tables/links'
import { writeNumbers } from '@shared/rules/tables/table'
import { writeCount } from '@shared/rules/wording'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import { destinationOf } from './destination'

const ROWS_AT_FIRST = 100

const { table } = defineProps<{ table: AnyTable }>()
const campaign = useCampaign()
const showsAll = ref(false)
const reading = computed(() => readingOf(table))
const rows = computed(() => reading.value.rows.slice(0, showsAll.value ? undefined : ROWS_AT_FIRST))

function linkTo(name: string | undefined) {
  const found = name && tableNamed(campaign.view, name)
  return found ? destinationOf(found) : undefined
}
</script>

<template>
  <AppTable v-if="rows.length > 0" label="As it is read" :columns="[reading.dice, 'Result']">
    <tr v-for="(row, index) in rows" :key="index">
      <th scope="row" class="numbers">{{ writeNumbers(row) }}</th>
      <td class="result">
        <RecordLink
          v-for="(piece, place) in piecesOf(row.text)"
          :key="place"
          :to="linkTo(piece.table)"
        >
          <span :class="{ link: linkTo(piece.table) }" v-text="piece.text" />
        </RecordLink>
      </td>
    </tr>
  </AppTable>
  <AppButton v-if="rows.length < reading.rows.length" look="quiet" @click="showsAll = true">
    Show all {{ writeCount(reading.rows.length, 'row') }}
  </AppButton>
</template>

<style scoped>
tr .numbers {
  white-space: nowrap;
  width: 1%;
}

tr .result {
  overflow-wrap: anywhere;
  padding-block: 6px;
  white-space: normal;
}
</style>
