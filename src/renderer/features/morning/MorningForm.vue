<script setup lang="ts">
import { nextTick, onMounted, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import type { Group } from '@shared/campaign/groups/queries'
import type { Session } from '@shared/campaign/sessions/queries'
import { routeTo } from '@renderer/parts/links'
import { useCampaign } from '@renderer/stores/campaign'
import { useNotices } from '@renderer/stores/notices'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import KeyHint from '@renderer/ui/KeyHint.vue'
import { isShortcut } from '@renderer/ui/shortcuts'
import DealsBox from './DealsBox.vue'
import EndBox from './EndBox.vue'
import HealthBox from './HealthBox.vue'
import OutcomePanel from './OutcomePanel.vue'
import RoomsBox from './RoomsBox.vue'
import TimeBox from './TimeBox.vue'
import TreasureBox from './TreasureBox.vue'
import TypedField from './TypedField.vue'
import { useMorning } from './use-morning'

const { group, session } = defineProps<{ group: Group; session?: Session }>()
const campaign = useCampaign()
const notices = useNotices()
const router = useRouter()
const morning = useMorning(
  () => group,
  () => session,
)

const form = useTemplateRef('form')
const isApplying = ref(false)

function fields(): HTMLElement[] {
  return [...(form.value?.querySelectorAll<HTMLElement>('.control') ?? [])]
}

async function showProblem(): Promise<void> {
  // Leaving a field lets its problem show.
  form.value?.querySelector<HTMLElement>(':focus')?.blur()
  await nextTick()
  form.value?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
}

async function apply(): Promise<void> {
  await morning.whenLoaded()
  if (morning.reading.problems.size > 0) return showProblem()
  if (!morning.args || isApplying.value) return
  isApplying.value = true
  const update = await campaign.send('enterMorning', morning.args)
  isApplying.value = false
  if (!update?.madeId) return
  morning.clear()
  await router.push(routeTo({ kind: 'session', id: update.madeId }))
  notices.tell({
    text: 'The night is entered',
    offer: { label: 'Undo', take: () => undo(update.madeId) },
  })
}

async function undo(id: string | undefined): Promise<void> {
  await campaign.turn('undo')
  morning.bringBack()
  await router.push({ name: 'morning', params: { id } })
}

/** Enter goes on to the next field, passing over the ticks. With Ctrl, it applies. */
function onEnter(event: KeyboardEvent): void {
  const { target } = event
  if (isShortcut(event, 'Ctrl+Enter')) {
    event.preventDefault()
    void apply()
  } else if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) {
    event.preventDefault()
    fields()
      .find((field) => target.compareDocumentPosition(field) & Node.DOCUMENT_POSITION_FOLLOWING)
      ?.focus()
  }
}

onMounted(() => fields()[0]?.focus())
</script>

<template>
  <div ref="form" class="columns" @keydown.enter="onEnter">
    <div class="stack">
      <div class="pair">
        <TimeBox :morning />
        <RoomsBox :morning />
      </div>
      <HealthBox :morning />
      <AppPanel title="Things used">
        <TypedField
          v-bind="morning.bind('used')"
          label="Things used, one to a line"
          hide-label
          has-lines
          :placeholder="'3 torches\nName: oil x2'"
          hint="If you list rations, no others are eaten."
          :problem="morning.problemOf('used')"
        />
      </AppPanel>
      <DealsBox :morning />
      <AppPanel title="Rituals and spells spent">
        <TypedField
          v-bind="morning.bind('magic')"
          label="Rituals and spells, one to a line"
          hide-label
          has-lines
          :placeholder="'Sleep x2\nName: Knock as a ritual\nDeath Spirits, rolled 7 4 1'"
          hint="Rites go here too. Leave out spells that a rest has brought back."
          :problem="morning.problemOf('magic')"
        />
      </AppPanel>
      <TreasureBox :morning />
      <EndBox :morning />
    </div>

    <OutcomePanel class="outcome" :morning>
      <div class="row">
        <AppButton look="primary" :disabled="morning.isEmpty" @click="apply">Apply</AppButton>
        <KeyHint shortcut="Ctrl+Enter" />
        <AppButton
          v-if="morning.canBringBack"
          class="pushed"
          look="quiet"
          @click="morning.bringBack"
        >
          Bring back the last
        </AppButton>
        <AppButton v-else-if="!morning.isEmpty" class="pushed" look="quiet" @click="morning.clear">
          Clear
        </AppButton>
      </div>
    </OutcomePanel>
  </div>
</template>

<style scoped>
.columns {
  align-items: start;
  display: grid;
  gap: var(--gap);
  grid-template-columns: minmax(0, 1fr);
}

.pair {
  display: grid;
  gap: var(--gap);
  grid-template-columns: repeat(auto-fit, minmax(min(240px, 100%), 1fr));
}

@container (width >= 800px) {
  .columns {
    grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
  }

  .outcome {
    position: sticky;
    top: var(--gap);
  }
}
</style>
