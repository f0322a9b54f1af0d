<script setup lang="ts">
import { computed, ref } from 'vue'
import { movementOf } from '@shared/campaign/characters/queries'
import { holdersWith, itemRowsOf, itemsOf, type Holder } from '@shared/campaign/inventory/queries'
import LoadBar from '@renderer/parts/LoadBar.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AddGear from './AddGear.vue'
import ItemList from './ItemList.vue'
import ItemPanel from './ItemPanel.vue'
import PurseFields from './PurseFields.vue'
import { useDropping } from './use-dropping'

const { holder } = defineProps<{ holder: Holder }>()
const campaign = useCampaign()
const dropping = useDropping()

const selectedId = ref<string>()
const rows = computed(() => itemRowsOf(itemsOf(campaign.view, holder)))
const selected = computed(() => rows.value.find(({ item }) => item.id === selectedId.value)?.item)
const holders = computed(() =>
  holdersWith(campaign.view, holder).map((each) => ({
    each,
    move: each.kind === 'character' ? movementOf(campaign.view, each) : undefined,
  })),
)
</script>

<template>
  <ul class="fields holders" aria-label="Who carries what">
    <li
      v-for="{ each, move } in holders"
      :key="each.id"
      :class="['holder', { own: each === holder }]"
      :aria-label="each.name"
      v-bind="dropping.onto(each.id)"
    >
      <p class="row top">
        <RecordLink :to="each" class="one-line" draggable="false">{{ each.name }}</RecordLink>
        <span v-if="move" class="small-print pushed unbroken">{{ move.value }} ft</span>
      </p>
      <LoadBar :holder="each" />
    </li>
  </ul>

  <div class="side-by-side">
    <AppPanel title="Carried" note="Drag an item to a container, a like stack, or someone above.">
      <ItemList v-if="rows.length > 0" v-model="selectedId" :rows />
      <AddGear :holder @added="(id) => (selectedId = id)" />
    </AppPanel>
    <div class="stack">
      <ItemPanel v-if="selected" :key="selected.id" :item="selected" :holder />
      <AppPanel title="Purse"><PurseFields :purse="holder" /></AppPanel>
    </div>
  </div>
</template>

<style scoped>
.holders {
  --field: 150px;
}

.holder {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow: hidden;
  padding: 6px 10px;
}

.own {
  border-color: var(--muted);
  font-weight: 700;
}

.top {
  flex-wrap: nowrap;
  margin-bottom: 3px;
}

[data-drop-target='true'] {
  outline: 2px solid var(--accent);
}
</style>
