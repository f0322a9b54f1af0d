<script setup lang="ts">
import { computed } from 'vue'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import type { RecordOf } from '@shared/campaign/records'
import { gameOf } from '@shared/campaign/settings/queries'
import type { ClassLevel } from '@shared/rules/characters/class-rules'
import { parseWholeNumber, writeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import EditField from '@renderer/ui/EditField.vue'

interface Column {
  heading: string
  width: number
  write(row: ClassLevel): string
  parse(text: string): Partial<ClassLevel>
}

const { rules } = defineProps<{ rules: RecordOf<'class'> }>()
const campaign = useCampaign()

const small = (text: string): number => parseWholeNumber(text, { min: 0, max: 1_000 })

function listColumn(field: 'saves' | 'slots' | 'talents', heading: string, width: number): Column {
  return {
    heading,
    width,
    write: (row) => row[field].join(' '),
    parse: (text) => ({
      [field]: text
        .split(/[\s,/]+/)
        .filter(Boolean)
        .map(small),
    }),
  }
}

const columns = computed(() => {
  const headings = gameOf(campaign.view).classFields
  const all: (Column | false)[] = [
    {
      heading: 'XP',
      width: 84,
      write: ({ xp }) => writeNumber(xp),
      parse: (text) => ({ xp: parseWholeNumber(text, CHARACTER_RANGES.xp) }),
    },
    headings.bonus !== undefined && {
      heading: headings.bonus,
      width: 44,
      write: ({ bonus }) => String(bonus),
      parse: (text) => ({ bonus: small(text) }),
    },
    headings.fixedHp !== undefined && {
      heading: headings.fixedHp,
      width: 44,
      write: ({ fixedHp }) => String(fixedHp ?? ''),
      parse: (text) => ({ fixedHp: text.trim() ? small(text) : null }),
    },
    headings.saves !== undefined && listColumn('saves', headings.saves, 130),
    listColumn('slots', 'Spells, by level', 120),
    rules.talentNames.length > 0 && listColumn('talents', 'Talents, %', 180),
    {
      heading: 'Features',
      width: 120,
      write: ({ features }) => features,
      parse: (text) => ({ features: text.trim() }),
    },
  ]
  return all.filter((column) => column !== false)
})

function save(levels: ClassLevel[]) {
  return campaign.edit(rules, { levels })
}
</script>

<template>
  <AppTable label="Levels" :columns="['Level', ...columns.map(({ heading }) => heading)]">
    <tr v-for="(row, index) in rules.levels" :key="index">
      <th scope="row">{{ index + 1 }}</th>
      <td
        v-for="{ heading, width, write, parse } in columns"
        :key="heading"
        :style="{
          minWidth: `${width}px`,
          width: heading === 'Features' ? undefined : `${width}px`,
        }"
      >
        <EditField
          :label="`Level ${index + 1}: ${heading}`"
          hide-label
          :value="write(row)"
          :parse
          @save="(changes) => save(rules.levels.with(index, { ...row, ...changes }))"
        />
      </td>
    </tr>
  </AppTable>
  <div class="row">
    <AppButton @click="save([...rules.levels, ...rules.levels.slice(-1)])">Add level</AppButton>
    <AppButton :disabled="rules.levels.length === 1" @click="save(rules.levels.slice(0, -1))">
      Remove the last
    </AppButton>
  </div>
</template>

<style scoped>
tbody th {
  width: 1px;
}

tbody td {
  padding: 2px;
}
</style>
