<script setup lang="ts">
import { computed } from 'vue'
import { presentScoreOf } from '@shared/campaign/characters/queries'
import { membersOf } from '@shared/campaign/groups/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import type { HealthDraft } from '@shared/formats/morning/draft'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import TypedField from './TypedField.vue'
import type { Morning } from './use-morning'

const { morning } = defineProps<{ morning: Morning }>()
/** Where blows go on past hit points, into STR. */
const losesStrength = gameOf(morning.setting.campaign).fighting.woundsStrength
const columns = ['Name', 'Had', 'Has now', ...(losesStrength ? ['STR now'] : []), 'Died']

const rows = computed(() =>
  membersOf(morning.setting.campaign, morning.setting.group).map((member) => ({
    member,
    typed: morning.draft.health[member.id] ?? {},
  })),
)

function change(id: string, fields: HealthDraft): void {
  const { health } = morning.draft
  morning.change({ health: { ...health, [id]: { ...health[id], ...fields } } })
}
</script>

<template>
  <AppPanel
    title="Hit points and deaths"
    note="A number, or a change such as -5. Anyone left blank heals as usual."
  >
    <AppTable label="Hit points" :columns>
      <tr v-for="{ member, typed } in rows" :key="member.id">
        <th scope="row">{{ member.name }}</th>
        <td class="unbroken">{{ member.hp }} of {{ member.maxHp }}</td>
        <td class="number">
          <TypedField
            :label="`Hit points of ${member.name}`"
            hide-label
            :model-value="typed.hp ?? ''"
            floats-problem
            :problem="morning.problemOf(`hp ${member.id}`)"
            @update:model-value="(hp) => change(member.id, { hp })"
          />
        </td>
        <td v-if="losesStrength" class="number">
          <TypedField
            :label="`STR of ${member.name}`"
            hide-label
            :placeholder="String(presentScoreOf(member, 'STR'))"
            :model-value="typed.strength ?? ''"
            floats-problem
            :problem="morning.problemOf(`strength ${member.id}`)"
            @update:model-value="(strength) => change(member.id, { strength })"
          />
        </td>
        <td>
          <CheckField
            :label="`${member.name} died`"
            hide-label
            :model-value="typed.isDead ?? false"
            @update:model-value="(isDead) => change(member.id, { isDead })"
          />
        </td>
      </tr>
    </AppTable>
  </AppPanel>
</template>

<style scoped>
th {
  overflow-wrap: anywhere;
}

.number {
  width: 110px;
}

.number :deep(.control) {
  height: 26px;
}
</style>
