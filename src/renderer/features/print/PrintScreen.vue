<script setup lang="ts">
import { FileDown, Printer } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { HANDOUT_PARTS, PACKET_PARTS, PAPER_SIZES } from '@shared/campaign/paper/terms'
import type { Job } from '@shared/sheets/paper/job'
import { SHEET_TYPES, type SheetType } from '@shared/sheets/paper/terms'
import GroupPicker from '@renderer/parts/GroupPicker.vue'
import { jobNamed } from '@renderer/parts/print-route'
import { tellOfExport } from '@renderer/parts/tell-of-export'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppScreen from '@renderer/ui/AppScreen.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { optionsNamed } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import PartsList from './PartsList.vue'
import SheetPreview from './SheetPreview.vue'
import SubjectField from './SubjectField.vue'
import { subjectsOf } from './subjects'

const SIZES = PAPER_SIZES.map((value) => ({ value, label: value }))

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const party = useParty()

const chosen = ref<Job>(jobNamed(id))
watch(
  () => id,
  () => (chosen.value = jobNamed(id)),
)

const printing = computed(() => campaign.view.get('printing'))
/** With the first that there is, in place of what has been deleted or not chosen. */
const job = computed((): Job => {
  const [first] = subjectsOf(campaign.view, chosen.value.type)
  const subjectId = campaign.view.byId(chosen.value.id ?? '')?.id ?? (first?.value || undefined)
  return { ...chosen.value, id: subjectId, groupId: party.group?.id }
})
const canPrint = computed(
  () => job.value.id || subjectsOf(campaign.view, job.value.type).length > 0,
)
const isBusy = ref(false)

async function run(work: Promise<unknown>): Promise<void> {
  isBusy.value = true
  await work
  isBusy.value = false
}

function chooseType(type: SheetType): void {
  const isOfSession =
    campaign.view.find('session', chosen.value.id ?? '') && ['packet', 'handout'].includes(type)
  chosen.value = { type, id: isOfSession ? chosen.value.id : undefined, day: chosen.value.day }
}
</script>

<template>
  <AppScreen title="Print">
    <template #actions>
      <GroupPicker />
      <AppButton
        :icon="Printer"
        :disabled="isBusy || !canPrint"
        @click="run(request('printSheet', job))"
      >
        Print…
      </AppButton>
      <AppButton
        look="primary"
        :icon="FileDown"
        :disabled="isBusy || !canPrint"
        @click="run(request('exportSheet', job).then(tellOfExport))"
      >
        {{ isBusy ? 'Working…' : 'Export PDF…' }}
      </AppButton>
    </template>
    <div class="beside">
      <AppPanel class="choices" aria-label="What to print">
        <SelectField
          label="Sheet"
          :options="optionsNamed(SHEET_TYPES)"
          :model-value="job.type"
          @update:model-value="chooseType"
        />
        <SubjectField :job @choose="(subject) => (chosen = { type: job.type, ...subject })" />
        <PartsList
          v-if="job.type === 'packet'"
          :parts="PACKET_PARTS"
          :arrangement="printing.packet"
          @change="(packet) => campaign.edit(printing, { packet })"
        />
        <PartsList
          v-else-if="job.type === 'handout'"
          :parts="HANDOUT_PARTS"
          :arrangement="printing.handout"
          @change="(handout) => campaign.edit(printing, { handout })"
        />
        <ChoiceField
          label="Paper"
          hide-label
          :options="SIZES"
          :model-value="printing.size ?? campaign.paper"
          @update:model-value="(size) => campaign.edit(printing, { size })"
        />
        <template v-if="job.type === 'dungeon' && job.id">
          <AppButton
            v-for="type in ['svg', 'png'] as const"
            :key="type"
            :disabled="isBusy"
            @click="run(request('exportMap', { id: job.id, type }).then(tellOfExport))"
          >
            Save the map as {{ type.toUpperCase() }}…
          </AppButton>
        </template>
      </AppPanel>
      <SheetPreview v-if="canPrint" :job />
      <AppPanel v-else>
        <EmptyState
          :icon="Printer"
          title="Nothing to show yet"
          :text="
            job.type === 'note' ? 'Type the name of a note.' : 'The campaign has none of those.'
          "
        />
      </AppPanel>
    </div>
  </AppScreen>
</template>

<style scoped>
.beside {
  align-items: start;
  display: grid;
  gap: var(--gap);
  grid-template-columns: 250px minmax(0, 1fr);
}

.choices {
  position: sticky;
  top: 10px;
}

@container (width < 560px) {
  .beside {
    grid-template-columns: minmax(0, 1fr);
  }

  .choices {
    position: static;
  }
}
</style>
