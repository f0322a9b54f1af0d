<script setup lang="ts">
import { ArrowLeftRight, CalendarClock, Copy, Dices, Pencil, Trash2 } from '@lucide/vue'
import { computed, defineAsyncComponent, ref } from 'vue'
import type { RecordOf } from '@shared/campaign/records'
import { refuse } from '@shared/rules/refusal'
import RecordLink from './RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import EditField from '@renderer/ui/EditField.vue'

const LineDate = defineAsyncComponent(() => import('./LineDate.vue'))
const ProseText = defineAsyncComponent(() => import('./ProseText.vue'))
const HAS_MARKS = /\[\[|%%|\*\*/
const SUMMARIES_AT_FIRST = 8

const { line } = defineProps<{ line: RecordOf<'logLine'> }>()
const campaign = useCampaign()

const editing = ref(false)
const isDating = ref(false)
const unfolded = ref(false)
/** Buttons are made only for the line in use, which keeps a long log light. */
const isHovered = ref(false)
const isFocused = ref(false)

const summaries = computed(() => {
  const all = line.summaries ?? []
  // "And 1 more" would take the room of the line that it hides.
  return unfolded.value || all.length <= SUMMARIES_AT_FIRST + 1
    ? all
    : all.slice(0, SUMMARIES_AT_FIRST)
})
const folded = computed(() => (line.summaries?.length ?? 0) - summaries.value.length)

function someText(text: string): string {
  return text.trim() || refuse('Type something, or delete the line.')
}

function leave(event: FocusEvent): void {
  isFocused.value = (event.currentTarget as Node).contains(event.relatedTarget as Node | null)
}
</script>

<template>
  <article
    :class="line.type"
    tabindex="0"
    @mouseenter="isHovered = true"
    @mouseleave="isHovered = false"
    @focusin="isFocused = true"
    @focusout="leave"
  >
    <EditField
      v-if="editing"
      label="Text of the line"
      hide-label
      autofocus
      :value="line.text"
      :parse="someText"
      @save="(text) => campaign.edit(line, { text })"
      @done="editing = false"
    />
    <ProseText v-else-if="line.type === 'jot' && HAS_MARKS.test(line.text)" :text="line.text" />
    <p v-else class="text">
      <RecordLink :to="line.about">{{ line.text }}</RecordLink>
    </p>
    <p v-if="line.detail" class="small-print">{{ line.detail }}</p>

    <LineDate v-if="isDating" :line @close="isDating = false" />

    <div v-for="(summary, index) in summaries" :key="index" class="summary">
      <RecordLink :to="summary.about">{{ summary.text }}</RecordLink>
      <p class="small-print">{{ summary.detail }}</p>
    </div>
    <button v-if="folded > 0" type="button" class="summary small-print" @click="unfolded = true">
      and {{ folded }} more…
    </button>

    <div v-if="(isHovered || isFocused) && !editing && !isDating" class="buttons">
      <AppButton
        v-if="line.again"
        look="quiet"
        :icon="Dices"
        label="Roll again"
        @click="campaign.send('roll', { text: line.again })"
      />
      <AppButton
        v-if="line.table"
        look="quiet"
        :icon="Dices"
        label="Draw again"
        @click="campaign.send('rollOnTable', { name: line.table })"
      />
      <AppButton
        v-if="line.type === 'jot'"
        look="quiet"
        :icon="Copy"
        label="Jot this again"
        @click="campaign.send('jot', { text: line.text })"
      />
      <AppButton
        v-if="line.entryId"
        look="quiet"
        :icon="ArrowLeftRight"
        label="Reverse this"
        @click="campaign.send('reverseEntry', { id: line.entryId })"
      />
      <AppButton
        look="quiet"
        :icon="CalendarClock"
        label="Date this line"
        @click="isDating = true"
      />
      <AppButton look="quiet" :icon="Pencil" label="Edit this line" @click="editing = true" />
      <AppButton
        look="quiet"
        :icon="Trash2"
        label="Delete this line"
        @click="campaign.trash(line)"
      />
    </div>
  </article>
</template>

<style scoped>
article {
  border-radius: 2px;
  position: relative;
}

.digest > .text,
.roll > .text {
  font-weight: 700;
}

.draw > .text,
.jot > .text {
  font: 15px/1.35 var(--serif);
}

.summary p {
  white-space: pre-line;
}

.summary {
  border-left: 2px solid var(--line);
  display: block;
  margin-top: 6px;
  padding-left: 9px;
}

.buttons {
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  display: flex;
  position: absolute;
  right: -6px;
  top: -10px;
}

.buttons > * {
  height: 24px;
  width: 26px;
}
</style>
