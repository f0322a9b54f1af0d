<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { partyLevelOf } from '@shared/campaign/dungeons/catalogue'
import { DUNGEON_RANGES, SHAPES, type Shape } from '@shared/rules/dungeons/terms'
import { routeTo } from '@renderer/parts/links'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { optionsNamed } from '@renderer/ui/options'
import { wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'
import { useGenerator } from './use-generator'
import WishFields from './WishFields.vue'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const router = useRouter()
const { fetchBestiary, isScaled } = useGenerator()

const name = ref('')
const concepts = ref<string[]>([])
const typedSections = useTyped(wholeNumberIn(DUNGEON_RANGES.sections), '2')
const partyLevel = useTyped(
  wholeNumberIn(DUNGEON_RANGES.partyLevel),
  String(partyLevelOf(campaign.view)),
)
const shape = ref<Shape>('hub')
const between = ref('1')
const seed = ref('')
/** As many as the chosen concepts need. */
const sections = computed(() =>
  Math.max(typedSections.parsed ?? 1, Math.ceil(concepts.value.length / 2)),
)

async function show(update: { madeId?: string } | undefined): Promise<void> {
  if (!update?.madeId) return
  await router.push(routeTo({ kind: 'dungeon', id: update.madeId }))
  emit('close')
}

async function generate(): Promise<void> {
  const wishes = {
    name: name.value,
    concepts: concepts.value,
    sections: sections.value,
    shape: shape.value,
    partyLevel: partyLevel.parsed,
  }
  const bestiary = await fetchBestiary()
  await show(
    await campaign.send('generateDungeon', {
      ...wishes,
      between: Number(between.value),
      seed: seed.value,
      bestiary,
    }),
  )
}
</script>

<template>
  <InlineForm label="A new dungeon" action="Generate" @submit="generate" @close="emit('close')">
    <TextField v-model="name" label="Name" placeholder="Rolled, if you leave it" />
    <WishFields
      v-model:concepts="concepts"
      v-model:between="between"
      v-model:seed="seed"
      :sections="DUNGEON_RANGES.sections.max"
    >
      <TextField v-bind="typedSections.field" class="count" label="Sections" />
      <TextField v-if="isScaled" v-bind="partyLevel.field" class="count" label="Party level" />
      <ChoiceField v-model="shape" label="Laid out" :options="optionsNamed(SHAPES)" />
    </WishFields>
    <template #actions>
      <AppButton
        @click="
          campaign
            .create('dungeon', { name: name || 'New dungeon', partyLevel: partyLevel.parsed })
            .then(show)
        "
      >
        Start empty
      </AppButton>
    </template>
  </InlineForm>
</template>

<style scoped>
.count {
  width: 70px;
}
</style>
