<script setup lang="ts">
import { Circle, CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { isOn } from '@shared/campaign/settings/queries'
import { EDITOR_ROUTE } from '@renderer/parts/calendar-editor-route'
import { useCampaign } from '@renderer/stores/campaign'
import { useDialogs } from '@renderer/stores/dialogs'
import AppPanel from '@renderer/ui/AppPanel.vue'

const campaign = useCampaign()
const dialogs = useDialogs()

const steps = computed(() => {
  const { view } = campaign
  return [
    {
      to: '/party?add=yes',
      text: 'Type in the characters, or roll them up',
      isDone: view.ofKind('character').length > 0,
    },
    {
      to: isOn(view, 'markets') ? '/markets?add=yes' : '/world',
      text: 'Add the settlements that they know',
      isDone: view.ofKind('place').length > 0,
    },
    {
      to: '/party',
      text: 'Say where the party is',
      isDone: view.get('clock').elapsed > 0 || view.ofKind('group').some(({ placeId }) => placeId),
    },
  ]
})
</script>

<template>
  <AppPanel v-if="steps.some(({ isDone }) => !isDone)" title="To begin with">
    <p v-for="{ to, text, isDone } in steps" :key="to" class="row">
      <CircleCheck v-if="isDone" class="is-good" :size="16" role="img" aria-label="Done" />
      <Circle v-else :size="16" aria-hidden="true" />
      <RouterLink :to class="link">{{ text }}</RouterLink>
    </p>
    <p class="small-print">
      Drop a folder of notes or a spreadsheet on this window, or
      <button type="button" class="link" @click="dialogs.openImport()">import it</button>
      from here.
    </p>
    <p class="small-print">
      If your world has months and weeks of its own,
      <RouterLink :to="EDITOR_ROUTE" class="link">edit the calendar</RouterLink>
      first. Everything is saved as you go.
    </p>
  </AppPanel>
</template>
