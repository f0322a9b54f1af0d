<script setup lang="ts">
import { Plus, Users } from '@lucide/vue'
import { computed, ref } from 'vue'
import { membersOf, placeOf, writeAbsence, type Group } from '@shared/campaign/groups/queries'
import { holdersOf, stashIn } from '@shared/campaign/inventory/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { placesOf } from '@shared/campaign/world/queries'
import { writeCoins } from '@shared/rules/inventory/money'
import LoadBar from '@renderer/parts/LoadBar.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import RestForm from '@renderer/parts/RestForm.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useDialogs } from '@renderer/stores/dialogs'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EmptyState from '@renderer/ui/EmptyState.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import AwayForm from './group/AwayForm.vue'
import CheckForm from './group/CheckForm.vue'
import MergeForm from './group/MergeForm.vue'
import ShareForm from './group/ShareForm.vue'
import SplitForm from './group/SplitForm.vue'
import TravelForm from './group/TravelForm.vue'
import PurseFields from './gear/PurseFields.vue'
import RosterTable from './RosterTable.vue'

const FORMS = {
  Check: CheckForm,
  Travel: TravelForm,
  'Share out': ShareForm,
  Rest: RestForm,
  Split: SplitForm,
  Merge: MergeForm,
  Away: AwayForm,
}
type FormName = keyof typeof FORMS

const { group } = defineProps<{ group: Group }>()
const emit = defineEmits<{ add: [] }>()
const campaign = useCampaign()
const dialogs = useDialogs()
const party = useParty()

const form = ref<FormName>()
const showsPurse = ref(false)
const members = computed(() => membersOf(campaign.view, group))
const stashes = computed(() =>
  holdersOf(campaign.view, group).filter(({ kind }) => kind === 'stash'),
)
const here = computed(() => placeOf(campaign.view, group))
const formNames = computed(() => {
  const names: FormName[] =
    members.value.length > 0 ? (Object.keys(FORMS) as FormName[]) : ['Merge']
  return names.filter((name) => name !== 'Merge' || party.groups.length > 1)
})

function addCart() {
  const capacity = gameOf(campaign.view).mountCapacity
  return campaign.create('stash', { name: 'Cart', groupId: group.id, capacity })
}
</script>

<template>
  <AppPanel :aria-label="group.name" @focusin="party.choose(group.id)">
    <TitleField :record="group" noun="group">
      <SelectField
        v-if="!group.away"
        class="place"
        label="Where it is"
        hide-label
        :options="optionsOf(placesOf(campaign.view), 'No place')"
        :model-value="group.placeId ?? ''"
        @update:model-value="(id) => campaign.edit(group, { placeId: id || null })"
      />
      <template v-else>
        <span class="small-print">{{ writeAbsence(campaign.view, group) }}</span>
        <AppButton v-if="group.away.road" @click="campaign.send('carryOn', { groupId: group.id })">
          Pass the time
        </AppButton>
        <AppButton @click="campaign.send('markAway', { groupId: group.id, until: null })">
          Call back
        </AppButton>
      </template>
    </TitleField>

    <RosterTable v-if="members.length > 0" :members />
    <EmptyState
      v-else
      :icon="Users"
      title="No one is here yet"
      text="Type in the characters you already have, at any level, or roll up new ones."
    >
      <div class="row">
        <AppButton look="primary" :icon="Plus" @click="emit('add')">Add the first</AppButton>
        <AppButton @click="dialogs.openImport()">Import a spreadsheet…</AppButton>
      </div>
    </EmptyState>

    <div v-if="stashes.length > 0" class="row stashes">
      <div v-for="stash in stashes" :key="stash.id">
        <RecordLink :to="stash" class="link">{{ stash.name }}</RecordLink>
        <LoadBar :holder="stash" />
      </div>
    </div>

    <div class="row buttons">
      <AppButton
        v-for="name in formNames"
        :key="name"
        :aria-expanded="form === name"
        @click="form = form === name ? undefined : name"
      >
        {{ name }}…
      </AppButton>
      <div class="row buttons">
        <AppButton look="quiet" :icon="Plus" @click="addCart">Cart</AppButton>
        <AppButton
          v-if="here"
          look="quiet"
          :icon="Plus"
          @click="campaign.create('stash', stashIn(here))"
        >
          Stash
        </AppButton>
      </div>
      <AppButton class="pushed" :aria-expanded="showsPurse" @click="showsPurse = !showsPurse">
        Purse: {{ writeCoins(gameOf(campaign.view), group.coins) }}
      </AppButton>
    </div>
    <component :is="FORMS[form]" v-if="form" :group @close="form = undefined" />
    <PurseFields v-if="showsPurse" :purse="group" />
  </AppPanel>
</template>

<style scoped>
.place {
  width: 170px;
}

.stashes {
  gap: 8px 24px;
}

.buttons {
  gap: 6px;
}
</style>
