<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import {
  classesOf,
  isDueALevel,
  writeHitDice,
  xpForNextLevel,
  type Character,
} from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import { gameOf } from '@shared/campaign/settings/queries'
import { featuresOf } from '@shared/rules/characters/figures'
import { parseAdjusted, writeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EditField from '@renderer/ui/EditField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { optionsOf } from '@renderer/ui/options'
import { anyText, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'

type Taken = Character['classes'][number]

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()

const has = computed(() => gameOf(campaign.view).has)
const classOptions = computed(() => optionsOf(campaign.view.ofKind('class')))
const classes = computed(() => classesOf(campaign.view, character))
const next = computed(() => xpForNextLevel(campaign.view, character))
const features = computed(() => classes.value.flatMap(featuresOf).filter(Boolean))
const untaken = computed(() =>
  classOptions.value.find(
    ({ value }) => !character.classes.some(({ classId }) => classId === value),
  ),
)

const levelling = ref(false)
const classId = ref(character.classes[0]?.classId ?? untaken.value?.value ?? '')
const face = useTyped(unlessEmpty(wholeNumberIn(CHARACTER_RANGES.level)))

function change(index: number, taken: Taken, fields: Partial<Taken>) {
  return campaign.edit(character, {
    classes: character.classes.with(index, { ...taken, ...fields }),
  })
}

function addClass(id: string) {
  return campaign.edit(character, {
    classes: [...character.classes, { classId: id, level: 1, subclass: '', hitDiceSpent: 0 }],
  })
}
</script>

<template>
  <AppPanel
    title="Class and level"
    :note="classes.length > 0 ? `Hit dice ${classes.map(writeHitDice).join(', ')}` : undefined"
  >
    <template #actions>
      <AppButton
        :look="isDueALevel(campaign.view, character) ? 'primary' : 'plain'"
        :aria-expanded="levelling"
        @click="levelling = !levelling"
      >
        Level up…
      </AppButton>
    </template>
    <InlineForm
      v-if="levelling"
      label="Level up"
      action="Level up"
      @submit="campaign.send('levelUp', { characterId: character.id, classId, face: face.parsed })"
      @close="levelling = false"
    >
      <div class="fields">
        <SelectField
          v-if="has.severalClasses || classes.length !== 1"
          v-model="classId"
          label="In"
          :options="classOptions"
        />
        <TextField v-bind="face.field" label="Real hit die" placeholder="Rolled for you" />
      </div>
    </InlineForm>

    <div
      v-for="(taken, index) in character.classes"
      :key="index"
      :class="['taken', { full: has.severalClasses }]"
    >
      <SelectField
        label="Class"
        :options="classOptions"
        :model-value="taken.classId"
        @update:model-value="(classId) => change(index, taken, { classId })"
      />
      <EditField
        label="Level"
        :value="taken.level"
        :parse="wholeNumberIn(CHARACTER_RANGES.level)"
        @save="(level) => change(index, taken, { level })"
      />
      <template v-if="has.severalClasses">
        <EditField
          label="Subclass"
          :value="taken.subclass"
          :parse="anyText"
          @save="(subclass) => change(index, taken, { subclass })"
        />
        <EditField
          label="Dice left"
          :value="taken.level - taken.hitDiceSpent"
          :parse="wholeNumberIn({ min: 0, max: taken.level })"
          @save="(left) => change(index, taken, { hitDiceSpent: taken.level - left })"
        />
      </template>
      <AppButton
        look="quiet"
        :icon="X"
        label="Remove this class"
        @click="campaign.edit(character, { classes: character.classes.toSpliced(index, 1) })"
      />
    </div>

    <div class="xp">
      <EditField
        :label="next ? `XP, of ${writeNumber(next)} for the next level` : 'XP'"
        :value="writeNumber(character.xp)"
        :parse="(text) => parseAdjusted(text, character.xp, CHARACTER_RANGES.xp)"
        @save="(xp) => campaign.edit(character, { xp })"
      />
      <AppButton
        v-if="untaken && (has.severalClasses || classes.length === 0)"
        look="quiet"
        @click="addClass(untaken.value)"
      >
        Add a class
      </AppButton>
    </div>
    <p v-if="features.length > 0" class="small-print">{{ features.join(' · ') }}</p>
    <p v-if="classes.length > 0" class="row small-print">
      <RouterLink
        v-for="{ classId: id } in character.classes"
        :key="id"
        :to="{ name: 'house-rules', query: { class: id } }"
        class="link"
      >
        Edit the {{ campaign.view.find('class', id)?.name }} class
      </RouterLink>
    </p>
  </AppPanel>
</template>

<style scoped>
.taken,
.xp {
  align-items: end;
  display: grid;
  gap: 6px;
  grid-template-columns: minmax(0, 1fr) 52px auto;
}

.taken.full {
  grid-template-columns: minmax(0, 1fr) 46px minmax(0, 1fr) 56px auto;
}

.xp {
  grid-template-columns: minmax(0, 1fr) auto;
}
</style>
