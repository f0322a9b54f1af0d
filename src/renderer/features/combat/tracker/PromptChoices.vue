<script setup lang="ts">
import { computed } from 'vue'
import { writeOwed } from '@shared/campaign/combat/owed'
import { resistancesLeftOf } from '@shared/campaign/combat/queries'
import type { Prompt } from '@shared/campaign/combat/records'
import { gameOf } from '@shared/campaign/settings/queries'
import { asLine } from '@shared/rules/limits'
import { writeList } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import EdgeButton from './EdgeButton.vue'
import KeyButton from './KeyButton.vue'
import { useTracker } from './use-tracker'

const { prompt } = defineProps<{ prompt: Prompt }>()
const campaign = useCampaign()
const { aim, send } = useTracker()

const roller = computed(() => aim.withId(prompt.rollerId))
const resistances = computed(() =>
  roller.value && prompt.against ? resistancesLeftOf(roller.value.combatant) : 0,
)
const others = computed(() =>
  aim.prompts.flatMap(
    (other) => (other !== prompt && aim.withId(other.rollerId)?.combatant.name) || [],
  ),
)
</script>

<template>
  <div v-if="roller" class="row">
    <p>{{ writeOwed(campaign.view, prompt, aim.asFighter(roller)) }}</p>
    <EdgeButton
      v-if="gameOf(campaign.view).fighting.hasAdvantage && prompt.against && !prompt.hasFailed"
    />
    <KeyButton
      v-if="resistances > 0"
      shortcut="L"
      @click="send('answerPrompt', { index: aim.promptIndex, resists: true })"
    >
      Legendary Resistance, {{ resistances }} left
    </KeyButton>
    <KeyButton
      look="quiet"
      shortcut="K"
      @click="send('answerPrompt', { index: aim.promptIndex, skips: true })"
    >
      Skip
    </KeyButton>
  </div>
  <p v-if="others.length > 0" class="small-print">
    Then {{ asLine(writeList(others)) }}. Point at one to take it first.
  </p>
</template>
