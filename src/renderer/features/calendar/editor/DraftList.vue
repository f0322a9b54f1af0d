<script setup lang="ts" generic="Item extends { name?: string }">
import { ArrowDown, ArrowUp, Copy, Plus, Trash2 } from '@lucide/vue'
import AppButton from '@renderer/ui/AppButton.vue'
import { copyOf } from './use-draft'

const { make, copy = copyOf } = defineProps<{
  noun: string
  most: number
  least?: number
  make: () => Item
  copy?: (item: Item) => Item
}>()
const items = defineModel<Item[]>({ required: true })

// Keyed by the item, so that the focus goes with a row that is moved.
const keys = new WeakMap<Item, symbol>()
function keyOf(item: Item): symbol {
  const key = keys.get(item) ?? Symbol()
  keys.set(item, key)
  return key
}

function move(item: Item, from: number, to: number): void {
  items.value = items.value.toSpliced(from, 1).toSpliced(to, 0, item)
}

/** Enter goes on to the same field of the next row, so that a list of names is typed in one go. */
function goDown({ target }: KeyboardEvent): void {
  if (!(target instanceof HTMLInputElement)) return
  const fieldsOf = (row?: Element | null) => [
    ...(row?.querySelectorAll<HTMLInputElement>(':scope > .main input') ?? []),
  ]
  const row = target.closest('.item')
  const below = fieldsOf(row?.nextElementSibling)[fieldsOf(row).indexOf(target)]
  below?.focus()
  below?.select()
}
</script>

<template>
  <div class="stack list">
    <div
      v-for="(item, index) in items"
      :key="keyOf(item)"
      class="item"
      role="group"
      :aria-label="item.name ?? `${noun} ${index + 1}`"
    >
      <div class="main" @keydown.enter="goDown"><slot :item :index /></div>
      <div class="buttons">
        <AppButton
          look="quiet"
          :icon="ArrowUp"
          :label="`Move the ${noun} up`"
          :disabled="index === 0"
          @click="move(item, index, index - 1)"
        />
        <AppButton
          look="quiet"
          :icon="ArrowDown"
          :label="`Move the ${noun} down`"
          :disabled="index === items.length - 1"
          @click="move(item, index, index + 1)"
        />
        <AppButton
          look="quiet"
          :icon="Copy"
          :label="`Duplicate the ${noun}`"
          :disabled="items.length >= most"
          @click="items = items.toSpliced(index + 1, 0, copy(item))"
        />
        <AppButton
          look="quiet"
          :icon="Trash2"
          :label="`Remove the ${noun}`"
          :disabled="items.length <= (least ?? 0)"
          @click="items = items.toSpliced(index, 1)"
        />
      </div>
      <div class="more"><slot name="more" :item /></div>
    </div>
    <div class="row">
      <AppButton :icon="Plus" :disabled="items.length >= most" @click="items = [...items, make()]">
        Add {{ noun }}
      </AppButton>
      <slot name="actions" />
    </div>
  </div>
</template>

<style scoped>
.list {
  gap: 6px;
}

.item {
  align-items: end;
  column-gap: 6px;
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
}

.main {
  align-items: end;
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.main > :deep(*) {
  flex: 1 1 52px;
  min-width: 0;
}

.main > :deep(.wide) {
  flex: 1.5 1 76px;
}

.main > :deep(button) {
  flex: none;
}

.buttons {
  display: flex;
}

.more {
  grid-column: 1 / -1;
}

.more > :deep(*) {
  border-left: 2px solid var(--line);
  margin: 8px 0;
  padding-left: 12px;
}
</style>
