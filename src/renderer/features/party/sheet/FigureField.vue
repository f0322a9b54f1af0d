<script setup lang="ts">
import { computed } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import { parseFigure, writeFigure, type Figure } from '@shared/rules/characters/figures'
import { useCampaign } from '@renderer/stores/campaign'
import EditField from '@renderer/ui/EditField.vue'

// A derived number. Typing over it overrides it, and emptying it gives it back to the rules.
const { character, figure } = defineProps<{
  character: Character
  figure: Figure
  hideLabel?: boolean
}>()
const campaign = useCampaign()

const ruled = computed(
  () => figure.byTheRules !== undefined && writeFigure({ ...figure, value: figure.byTheRules }),
)

function override(value: number | null) {
  const isAsRuled = value === (figure.byTheRules ?? figure.value)
  return campaign.edit(character, { overrides: { [figure.key]: isAsRuled ? null : value } })
}
</script>

<template>
  <div :class="['figure', { overridden: ruled }]" :title="figure.how">
    <EditField
      :label="figure.label"
      :hide-label
      :value="writeFigure(figure)"
      :parse="(text) => parseFigure(text, figure, CHARACTER_RANGES.override)"
      @save="override"
    />
    <button
      v-if="ruled"
      type="button"
      class="small-print link"
      :aria-label="`${figure.label} is overridden. Go back to ${ruled}`"
      @click="override(null)"
    >
      was {{ ruled }}
    </button>
  </div>
</template>

<style scoped>
.figure :deep(input) {
  font-weight: 700;
}

.figure :deep(label) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.figure:not(.overridden) :deep(input:not(:hover, :focus)) {
  background: var(--raised);
  border-color: transparent;
}

.overridden :deep(input) {
  border: 1px dashed var(--accent);
  color: var(--accent);
}
</style>
