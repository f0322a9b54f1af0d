<script setup lang="ts">
import { computed, ref } from 'vue'
import { oddsOf, writeOdds } from '@shared/rules/dice/odds'
import { answerRoll, isRoll, parseRoll } from '@shared/rules/dice/typed-line'
import { attempt } from '@shared/rules/refusal'
import { LOG_BOX_ID } from '../stores/actions'
import { useCampaign } from '../stores/campaign'
import { useLog } from '../stores/log'
import { useViewState } from '../stores/view-state'

const campaign = useCampaign()
const log = useLog()
const viewState = useViewState()

const text = computed({
  get: () => viewState.state.draft ?? '',
  set: (draft) => viewState.keep({ draft }),
})
const wasRefused = ref(false)

const preview = computed(() => {
  if (!isRoll(text.value)) return undefined
  return attempt(() => {
    const asked = parseRoll(text.value)
    if (asked.real) return `Real dice: ${answerRoll(asked, () => 1).total}`
    return `${writeOdds(oddsOf(asked.expression))}. For real dice, add = and the total.`
  })
})

function recall(): void {
  if (text.value === '') text.value = log.page.lines.findLast(({ again }) => again)?.again ?? ''
}

async function send(): Promise<void> {
  const line = text.value
  wasRefused.value = preview.value?.ok === false
  if (wasRefused.value || line.trim() === '') return

  // Emptied at once, as the GM may already be typing the next line.
  text.value = ''
  const update = await campaign.send(isRoll(line) ? 'roll' : 'jot', { text: line })
  if (!update) text.value = `${line} ${text.value}`.trim()
}
</script>

<template>
  <form @submit.prevent="send">
    <div id="log-box-note" aria-live="polite">
      <p v-if="preview" :key="`${wasRefused}`" :class="['small-print', { problem: wasRefused }]">
        {{ preview.ok ? preview.value : preview.problem }}
      </p>
    </div>
    <input
      :id="LOG_BOX_ID"
      v-model="text"
      type="text"
      class="control"
      autocomplete="off"
      placeholder="Roll 2d6+1, or jot a line"
      aria-label="Roll or jot"
      aria-describedby="log-box-note"
      :aria-invalid="wasRefused"
      @input="wasRefused = false"
      @keydown.up.prevent="recall"
    />
  </form>
</template>

<style scoped>
p {
  margin-bottom: 5px;
}

.problem {
  color: var(--bad);
}
</style>
