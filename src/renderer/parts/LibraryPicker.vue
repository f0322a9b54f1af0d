<script setup lang="ts" generic="Type extends EntryType">
import { Plus } from '@lucide/vue'
import { ComboboxAnchor, ComboboxContent, ComboboxInput, ComboboxItem, ComboboxRoot } from 'reka-ui'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { EntryType, FactsOf } from '@shared/library/entry'
import { foldName } from '@shared/library/rows'
import { filterRows, searchRows } from '@shared/library/search'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import FieldFrame from '@renderer/ui/FieldFrame.vue'

const MOST_SHOWN = 30

const {
  type,
  own = [],
  termsOf = (text) => [text],
  startsOpen,
  onlyKnown,
} = defineProps<{
  type: Type
  label: string
  placeholder?: string
  /** It does not offer to add what the Library lacks. */
  onlyKnown?: boolean
  /** The campaign's own, which come before the Library's and hide their namesakes. */
  own?: readonly { id: string; name: string; brief: string }[]
  /** What to search for, when there is more to the typing than a name. */
  termsOf?: (text: string) => string[]
  autofocus?: boolean
  startsOpen?: boolean
}>()
const emit = defineEmits<{
  pick: [facts: FactsOf<Type>, text: string]
  pickOwn: [id: string, text: string]
  create: [text: string]
}>()
const campaign = useCampaign()
const library = useLibrary()

const combobox = useTemplateRef<{ highlightFirstItem?(): void }>('combobox')
const text = ref('')
const isWanted = ref(startsOpen)

const typed = computed(() => text.value.trim())
const offered = computed(() => {
  const rows = filterRows(library.rows, { type, game: campaign.view.get('settings').game })
  const owned = own.map((thing) => ({
    ...thing,
    foldedName: foldName(thing.name),
    foldedFacets: '',
  }))
  const taken = new Set(owned.map(({ foldedName }) => foldedName))
  return [...owned, ...rows.filter(({ foldedName }) => !taken.has(foldedName))]
})
const found = computed(() =>
  searchRows(offered.value, ...termsOf(typed.value)).slice(0, MOST_SHOWN),
)
// Not before the index is here, or a quick Enter would add as new what the Library has.
const isOpen = computed(
  () => isWanted.value && library.index !== undefined && Boolean(typed.value || found.value[0]),
)
const hint = computed(
  () => library.state?.problem && 'Your own entries are missing. The Library screen says why.',
)

/** Takes the choice from the combobox, which would otherwise keep it as its value. */
function startAfresh(choice: Event): void {
  choice.preventDefault()
  text.value = ''
  isWanted.value = false
}

async function pick(choice: Event, id: string): Promise<void> {
  const line = typed.value
  startAfresh(choice)
  if (own.some((thing) => thing.id === id)) return emit('pickOwn', id, line)
  const entry = await library.entry(id)
  if (entry) emit('pick', entry.facts as FactsOf<Type>, line)
}

function create(choice: Event): void {
  const name = typed.value
  startAfresh(choice)
  emit('create', name)
}

/** Enter is for the first choice if it comes before them, or a resting mouse has unmarked them all. */
async function holdEnter(press: Event): Promise<void> {
  const isUnmarked = isOpen.value && !document.querySelector('.library-choices [data-highlighted]')
  if (!typed.value || (library.index && !isUnmarked)) return
  if (!library.index) await library.load()
  const [first] = found.value
  if (first) await pick(press, first.id)
  else if (!onlyKnown) create(press)
}

watch([found, isOpen], () => isOpen.value && combobox.value?.highlightFirstItem?.(), {
  flush: 'post',
})
</script>

<template>
  <FieldFrame v-slot="{ id, noteId }" :label :hint>
    <ComboboxRoot
      ref="combobox"
      :open="isOpen"
      ignore-filter
      open-on-click
      :reset-search-term-on-blur="false"
      @update:open="isWanted = $event"
    >
      <ComboboxAnchor>
        <ComboboxInput
          :id
          v-model="text"
          class="control"
          :placeholder
          :auto-focus="autofocus"
          :aria-describedby="noteId"
          @focus="library.load"
          @keydown.enter.prevent="holdEnter"
        />
      </ComboboxAnchor>
      <!-- The press is swallowed so that the focus never leaves the box. -->
      <ComboboxContent
        class="library-choices"
        position="popper"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        :aria-label="label"
        @mousedown.prevent
      >
        <ComboboxItem
          v-for="row in found"
          :key="row.id"
          :value="row.id"
          class="choice"
          @select="pick($event, row.id)"
        >
          <span class="one-line name">{{ row.name }}</span>
          <span class="one-line small-print">{{ row.brief }}</span>
        </ComboboxItem>
        <ComboboxItem v-if="typed && !onlyKnown" value="as it is" class="choice" @select="create">
          <Plus :size="14" aria-hidden="true" />
          <span class="one-line">Add “{{ typed }}” as it is</span>
        </ComboboxItem>
      </ComboboxContent>
    </ComboboxRoot>
  </FieldFrame>
</template>

<style>
.library-choices {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 8px;
  box-shadow: var(--shadow);
  max-height: min(300px, var(--reka-combobox-content-available-height));
  overflow-y: auto;
  padding: 4px;
  width: max(320px, var(--reka-combobox-trigger-width));
  z-index: 15;

  .choice {
    align-items: center;
    border-radius: var(--radius);
    cursor: pointer;
    display: flex;
    flex: none;
    gap: 8px;
    height: 30px;
    padding: 0 9px;
  }

  .choice[data-highlighted] {
    background: var(--raised);
    box-shadow: inset 2px 0 var(--accent);
  }

  .name {
    flex: 1 0 auto;
    max-width: 70%;
    margin-right: auto;
  }
}
</style>
