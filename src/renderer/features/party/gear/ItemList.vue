<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Item, ItemRow } from '@shared/campaign/inventory/queries'
import { isUnidentified } from '@shared/campaign/inventory/disguise'
import { gameOf } from '@shared/campaign/settings/queries'
import { writeWeight } from '@shared/rules/games/amounts'
import { joinDetails, writeNumber } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { focusOnEnter, takeArrow } from '@renderer/ui/grid-keys'
import VirtualList from '@renderer/ui/VirtualList.vue'
import { startDragging, useDropping } from './use-dropping'

const { rows } = defineProps<{ rows: ItemRow[] }>()
const selectedId = defineModel<string>()
const campaign = useCampaign()
const dropping = useDropping()
const list = useTemplateRef('list')
const index = computed(() => rows.findIndex(({ item }) => item.id === selectedId.value))

// When the selected thing goes, the next takes its place, and the focus that its panel had.
watch(
  index,
  (now, before) => {
    if (now >= 0 || before < 0) return
    selectedId.value = (rows[before] ?? rows.at(-1))?.item.id
    if (document.activeElement === document.body) list.value?.focus()
  },
  { flush: 'post' },
)

function tagsOf(item: Item): string {
  return joinDetails(
    item.worn && (item.type === 'weapon' ? 'wielded' : 'worn'),
    item.bulky && 'bulky',
    item.charges > 0 && `${Math.max(0, item.charges - item.chargesUsed)}/${item.charges}`,
    isUnidentified(item) && 'unidentified',
  )
}

function press(event: KeyboardEvent): void {
  const selected = rows[index.value]?.item
  if (event.key === 'Delete' && selected) void campaign.trash(selected)
  focusOnEnter(event, '[data-move-item] select')
  const arrow = takeArrow(event)
  if (arrow?.rows)
    selectedId.value = rows[Math.max(0, index.value + arrow.rows)]?.item.id ?? selectedId.value
}
</script>

<template>
  <div
    ref="list"
    role="listbox"
    aria-label="Items"
    tabindex="0"
    :aria-activedescendant="index >= 0 ? `item-${selectedId}` : undefined"
    @keydown="press"
  >
    <VirtualList
      v-slot="{ item: { item, depth, weight } }"
      class="items"
      role="group"
      :items="rows"
      :row-height="30"
      :keep-in-sight="index"
    >
      <div
        :id="`item-${item.id}`"
        class="item"
        role="option"
        draggable="true"
        :aria-selected="item.id === selectedId"
        :style="{ paddingLeft: `${8 + depth * 16}px` }"
        v-bind="dropping.onto(item.id)"
        @click="selectedId = item.id"
        @dragstart="startDragging($event, item.id)"
      >
        <span class="one-line">
          {{ item.name }}{{ item.quantity > 1 ? ` ×${writeNumber(item.quantity)}` : '' }}
        </span>
        <span class="small-print unbroken tags">{{ tagsOf(item) }}</span>
        <span class="small-print unbroken pushed">
          {{ writeWeight(gameOf(campaign.view), weight) }}
        </span>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.items {
  margin-right: -10px;
  max-height: max(240px, 44vh);
}

.item {
  align-items: center;
  border-top: 1px solid var(--line);
  cursor: grab;
  display: flex;
  gap: 8px;
  padding-right: 8px;
}

.tags {
  color: var(--information);
}

.item[aria-selected='true'] {
  background: var(--raised);
  box-shadow: inset 2px 0 var(--accent);
}

[data-drop-target='true'] {
  outline: 2px solid var(--accent);
  outline-offset: -2px;
}
</style>
