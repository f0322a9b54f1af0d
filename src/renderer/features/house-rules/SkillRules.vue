<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { RecordOf } from '@shared/campaign/records'
import { DIFFICULTIES, SKILL_NUMBER, TIMES_20_STANDS } from '@shared/campaign/skills/terms'
import { TRADECRAFT } from '@shared/rules/skills/standard-skills'
import { capitalise } from '@shared/rules/wording'
import type { FieldSpec } from '@renderer/parts/field-spec'
import RecordFields from '@renderer/parts/RecordFields.vue'
import { diceForRows } from '@shared/rules/tables/faces'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import EditField from '@renderer/ui/EditField.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import { optionsOf } from '@renderer/ui/options'
import { anyText, someName, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import ModulePanel from './ModulePanel.vue'
import RecordChooser from './RecordChooser.vue'

type Rules = RecordOf<'skillRules'>
type Past = Rules['pasts'][number]

const parse = wholeNumberIn(SKILL_NUMBER)
const NUMBERS: FieldSpec<Rules>[] = [
  ...DIFFICULTIES.map((field) => ({ field, label: capitalise(field), parse })),
  { field: 'secondaryStart', label: 'Secondary starts at', parse },
  { field: 'pointsPerLevel', label: 'Points per level', parse },
  { field: 'repeating20', label: 'Repeating 20' },
  { field: 'times20Stands', label: 'Times that 20 stands', parse: wholeNumberIn(TIMES_20_STANDS) },
]

const campaign = useCampaign()
const rules = computed(() => campaign.view.get('skillRules'))
const skills = computed(() => campaign.view.ofKind('skill'))
const faces = computed(() => diceForRows(rules.value.pasts.length).faces)
const showsPasts = ref(false)

function save(pasts: Past[]) {
  return campaign.edit(rules.value, { pasts })
}

function change(row: Past, changes: Partial<Past>) {
  return save(rules.value.pasts.map((other) => (other === row ? { ...row, ...changes } : other)))
}
</script>

<template>
  <ModulePanel
    module="skills"
    title="Skills"
    note="A check is d20 plus a skill, against a difficulty. Without this, the base game’s own skills apply."
  >
    <RecordFields :record="rules" :fields="NUMBERS" />
    <h3>The skills</h3>
    <RecordChooser
      v-slot="{ record }"
      noun="skill"
      :records="skills"
      @add="(name) => campaign.create('skill', { name })"
    >
      <EditField
        label="Covers"
        :value="record.covers"
        :parse="anyText"
        @save="(covers) => campaign.edit(record, { covers })"
      />
    </RecordChooser>

    <div>
      <AppButton :aria-expanded="showsPasts" @click="showsPasts = !showsPasts">
        The table of secondary skills
      </AppButton>
    </div>
    <template v-if="showsPasts">
      <div
        v-for="(row, index) in rules.pasts"
        :key="index"
        class="past"
        role="group"
        :aria-label="`Row ${faces[index]}`"
      >
        <span class="small-print">{{ faces[index] }}</span>
        <EditField
          label="Past"
          hide-label
          :value="row.past"
          :parse="someName"
          @save="(past) => change(row, { past })"
        />
        <SelectField
          label="Skill"
          hide-label
          :options="optionsOf(skills)"
          :model-value="row.skillId"
          @update:model-value="(skillId) => change(row, { skillId, trade: '' })"
        />
        <EditField
          v-if="row.skillId === TRADECRAFT"
          label="Trade"
          hide-label
          placeholder="Trade"
          :value="row.trade"
          :parse="someName"
          @save="(trade) => change(row, { trade })"
        />
        <AppButton
          class="remove"
          look="quiet"
          :icon="X"
          label="Remove this row"
          @click="save(rules.pasts.toSpliced(index, 1))"
        />
      </div>
      <NameForm
        noun="past"
        @add="(past) => save([...rules.pasts, { past, skillId: skills[0]?.id ?? '', trade: '' }])"
      />
    </template>
  </ModulePanel>
</template>

<style scoped>
.past {
  align-items: center;
  display: grid;
  gap: 6px;
  grid-template-columns: 20px minmax(0, 1fr) 150px 110px auto;
}

.remove {
  grid-column: 5;
}
</style>
