<script setup lang="ts" generic="Part extends string">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { computed, nextTick } from 'vue'
import { inOrder, type Arrangement } from '@shared/campaign/paper/terms'
import AppButton from '@renderer/ui/AppButton.vue'
import CheckField from '@renderer/ui/CheckField.vue'

const { parts, arrangement, onChange } = defineProps<{
  parts: Record<Part, string>
  arrangement: Arrangement<Part>
  onChange: (changes: Partial<Arrangement<Part>>) => Promise<unknown>
}>()
const order = computed(() => inOrder(parts, arrangement))

function tick(part: Part, isWanted: boolean) {
  const others = arrangement.leftOut.filter((other) => other !== part)
  return onChange({ leftOut: isWanted ? others : [...others, part] })
}

async function move(part: Part, by: number, event: Event): Promise<void> {
  const button = event.currentTarget as HTMLElement
  const place = Math.max(0, order.value.indexOf(part) + by)
  await onChange({ order: order.value.filter((other) => other !== part).toSpliced(place, 0, part) })
  // A row that is moved loses the focus.
  await nextTick()
  button.focus()
}
</script>

<template>
  <ol aria-label="Parts">
    <li v-for="part in order" :key="part">
      <CheckField
        :label="parts[part]"
        :model-value="!arrangement.leftOut.includes(part)"
        @update:model-value="(isWanted) => tick(part, isWanted)"
      />
      <AppButton
        look="quiet"
        :icon="ChevronUp"
        :label="`Move up: ${parts[part]}`"
        @click="move(part, -1, $event)"
      />
      <AppButton
        look="quiet"
        :icon="ChevronDown"
        :label="`Move down: ${parts[part]}`"
        @click="move(part, 1, $event)"
      />
    </li>
  </ol>
</template>

<style scoped>
li {
  align-items: center;
  display: grid;
  grid-template-columns: minmax(0, 1fr) 24px 24px;
}

li .button {
  height: 25px;
  width: 24px;
}

li:not(:hover, :focus-within) .button {
  opacity: 0;
}
</style>
