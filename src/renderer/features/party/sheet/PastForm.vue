<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { refuse } from '@shared/rules/refusal'
import { diceForRows } from '@shared/rules/tables/faces'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'

const { characterId } = defineProps<{ characterId: string }>()
const campaign = useCampaign()

const dice = computed(() => diceForRows(campaign.view.get('skillRules').pasts.length))
const label = computed(() => `Real ${dice.value.notation.slice(1)}`)
const real = useTyped(unlessEmpty(faceIn))

/** The two dice of a d66 may be typed apart. */
function faceIn(text: string): number {
  const { faces } = dice.value
  const face = Number(text.replace(/[\s,]/g, ''))
  if (faces.includes(face)) return face
  refuse(
    `That is no roll of a ${dice.value.notation.slice(1)}, such as ${faces[0]} or ${faces.at(-1)}.`,
  )
}

async function roll(): Promise<void> {
  if (await campaign.send('rollPast', { characterId, real: real.parsed })) real.text = ''
}
</script>

<template>
  <form v-if="dice.faces.length > 0" class="row of-fields" @submit.prevent="roll">
    <TextField v-bind="real.field" class="real" :label hide-label :placeholder="label" />
    <AppButton type="submit" :icon="Dices">Roll a secondary skill</AppButton>
  </form>
</template>

<style scoped>
.real {
  width: 96px;
}
</style>
