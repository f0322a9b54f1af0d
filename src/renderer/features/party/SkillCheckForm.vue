<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { checkOf, skillsAmong } from '@shared/campaign/skills/queries'
import { DIFFICULTIES, type Difficulty } from '@shared/campaign/skills/terms'
import { attempt } from '@shared/rules/refusal'
import { chanceOfAny, chanceToPass, writeChance, writeNeed } from '@shared/rules/skills/checks'
import { capitalise, parseWholeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppTable from '@renderer/ui/AppTable.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { problemOf } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'

const { characters, skillKey } = defineProps<{ characters: Character[]; skillKey?: string }>()
const campaign = useCampaign()

const task = ref('')
const chosenKey = ref(skillKey)
const difficulty = ref<Difficulty>('regular')
const sitsOut = reactive<Record<string, boolean>>({})
const typedFaces = reactive<Record<string, string>>({})

const skills = computed(() => {
  const all = skillsAmong(campaign.view, characters)
  const words = task.value.trim().toLowerCase()
  const found = all.filter(({ figure, covers }) =>
    `${figure.label} ${covers}`.toLowerCase().includes(words),
  )
  return (found.length > 0 ? found : all).map(({ figure }) => figure)
})
const skill = computed(
  () => skills.value.find(({ key }) => key === chosenKey.value) ?? skills.value[0],
)
const difficulties = computed(() =>
  DIFFICULTIES.map((value) => ({
    value,
    label: `${capitalise(value)} ${campaign.view.get('skillRules')[value]}`,
  })),
)

const rows = computed(() =>
  characters.flatMap((character) => {
    const check =
      skill.value && checkOf(campaign.view, character, skill.value.key, difficulty.value)
    if (!check) return []
    const typed = typedFaces[character.id]?.trim()
    const face = attempt(() =>
      typed ? parseWholeNumber(typed, { min: 1, max: check.sides }) : undefined,
    )
    return { character, check, face, chance: chanceToPass(check) }
  }),
)
const trying = computed(() => rows.value.filter(({ character }) => !sitsOut[character.id]))

function roll() {
  const tries = trying.value.map(({ character, face }) => ({
    characterId: character.id,
    face: face.ok ? face.value : undefined,
  }))
  return (
    skill.value &&
    campaign.send('checkSkill', { key: skill.value.key, difficulty: difficulty.value, tries })
  )
}
</script>

<template>
  <InlineForm label="Skill check" action="Roll" @submit="roll">
    <div v-if="skill" class="fields wide">
      <TextField
        v-if="!skillKey"
        v-model="task"
        label="Find a skill"
        placeholder="swimming, knots, lies"
      />
      <SelectField
        label="Skill"
        :options="skills.map(({ key, label }) => ({ value: key, label }))"
        :model-value="skill.key"
        @update:model-value="(key) => (chosenKey = key)"
      />
    </div>
    <ChoiceField
      v-if="skill?.style === 'bonus'"
      v-model="difficulty"
      label="Difficulty"
      :options="difficulties"
    />
    <AppTable label="Chances" :columns="['Who', 'Chance', 'Roll', 'Real die']">
      <tr v-for="{ character, check, face, chance } in rows" :key="character.id">
        <td>
          <CheckField
            :label="character.name"
            :model-value="!sitsOut[character.id]"
            @update:model-value="(tries) => (sitsOut[character.id] = !tries)"
          />
        </td>
        <td>
          <b>{{ writeChance(chance) }}</b>
        </td>
        <td class="small-print">d{{ check.sides }} {{ writeNeed(check) }}</td>
        <td class="face">
          <TextField
            :label="`${character.name}’s real die`"
            hide-label
            :model-value="typedFaces[character.id] ?? ''"
            :problem="problemOf(face)"
            @update:model-value="(text) => (typedFaces[character.id] = text)"
          />
        </td>
      </tr>
    </AppTable>
    <template v-if="trying.length > 1" #actions>
      <span class="small-print">
        At least one succeeds: {{ writeChance(chanceOfAny(trying.map(({ chance }) => chance))) }}
      </span>
    </template>
  </InlineForm>
</template>

<style scoped>
.wide {
  --field: 200px;
}

.face {
  width: 110px;
}
</style>
