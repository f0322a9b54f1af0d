<script setup lang="ts">
import { Copy, Printer, Trash2 } from '@lucide/vue'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Session } from '@shared/campaign/sessions/queries'
import { writeSession } from '@shared/campaign/sessions/terms'
import LongText from '@renderer/parts/LongText.vue'
import { routeToPrint } from '@renderer/parts/print-route'
import MorningButton from '@renderer/parts/MorningButton.vue'
import SessionButton from '@renderer/parts/SessionButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import { optionsNamed } from '@renderer/ui/options'
import NeededList from './NeededList.vue'
import SessionFacts from './SessionFacts.vue'
import SessionLog from './SessionLog.vue'

const TABS = { prep: 'Prep', log: 'Log', recap: 'Recap' }

const { session } = defineProps<{ session: Session }>()
defineEmits<{ duplicate: [] }>()
const campaign = useCampaign()
const router = useRouter()
const tab = ref<keyof typeof TABS>(session.to ? 'recap' : 'prep')
</script>

<template>
  <div class="stack">
    <AppPanel class="head" :title="writeSession(session)">
      <template #actions>
        <div class="row buttons">
          <SessionButton :session />
          <AppButton
            look="quiet"
            :icon="Printer"
            @click="router.push(routeToPrint('packet', session.id))"
          >
            Print its packet
          </AppButton>
          <AppButton
            look="quiet"
            :icon="Copy"
            label="Prepare another like it"
            @click="$emit('duplicate')"
          />
          <AppButton
            look="quiet"
            :icon="Trash2"
            :label="`Delete ${writeSession(session)}`"
            @click="campaign.trash(session)"
          />
        </div>
      </template>
      <SessionFacts :session />
    </AppPanel>

    <AppPanel :aria-label="TABS[tab]">
      <div class="row">
        <ChoiceField
          v-model="tab"
          label="Part of the session"
          hide-label
          :options="optionsNamed(TABS)"
        />
        <AppButton
          v-if="tab === 'recap'"
          class="pushed"
          @click="campaign.send('draftRecap', { id: session.id })"
        >
          Draft from the log
        </AppButton>
        <MorningButton v-else class="pushed" :session />
      </div>
      <template v-if="tab === 'prep'">
        <LongText
          :record="session"
          field="prep"
          label="Prep notes"
          placeholder="What might happen, and [[links]] to anything"
        />
        <NeededList :session />
      </template>
      <SessionLog v-else-if="tab === 'log'" :session />
      <template v-else>
        <LongText :record="session" field="recap" label="Your recap" />
        <LongText
          :record="session"
          field="playersRecap"
          label="The recap for the players"
          placeholder="Only this reaches their handout"
        />
      </template>
    </AppPanel>
  </div>
</template>

<style scoped>
.head :deep(header) {
  flex-wrap: wrap;
}

.head :deep(.heading) {
  flex-basis: auto;
}

.buttons {
  gap: 2px;
}
</style>
