<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { CHARACTER_RANGES, ROLE_NAMES, type ROLES } from '@shared/campaign/characters/terms'
import { inNameOrder } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import { useViewState } from '@renderer/stores/view-state'
import AppButton from '@renderer/ui/AppButton.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { optionsNamed, optionsOf } from '@renderer/ui/options'
import { someName, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'

const OWN_CLASS = 'a class of my own'

const emit = defineEmits<{ close: [] }>()
const campaign = useCampaign()
const party = useParty()
const router = useRouter()
const viewState = useViewState()

const classes = computed(() => inNameOrder(campaign.view.ofKind('class')))
const classOptions = computed(() => [
  ...optionsOf(classes.value, 'None'),
  { value: OWN_CLASS, label: 'A class of my own…' },
])

const name = ref('')
const role = ref<(typeof ROLES)[number]>('player')
const groupId = ref(party.group?.id ?? '')
const classId = ref((campaign.view.find('class', 'fighter') ?? classes.value[0])?.id ?? '')
const likeId = ref(classId.value)
const className = useTyped(someName)
const level = useTyped(wholeNumberIn(CHARACTER_RANGES.level), '1')

function wantedClass() {
  if (role.value === 'mount' || !classId.value) return undefined
  return classId.value === OWN_CLASS
    ? { name: className.text, likeId: likeId.value || undefined }
    : { id: classId.value }
}

async function add(rolled: boolean): Promise<void> {
  const args = {
    name: name.value,
    role: role.value,
    groupId: groupId.value || null,
    level: level.parsed,
  }
  const update = await campaign.send('addCharacter', { ...args, class: wantedClass(), rolled })
  if (!update?.madeId) return
  emit('close')
  viewState.keep({ sheetTab: undefined })
  await router.push({ name: 'party', params: { id: update.madeId }, query: { fresh: 'yes' } })
}

function rollUp(event: MouseEvent): void {
  if ((event.currentTarget as HTMLButtonElement).form?.reportValidity()) void add(true)
}

watch(
  role,
  (chosen) => (groupId.value = chosen === 'npc' ? '' : groupId.value || (party.group?.id ?? '')),
)
</script>

<template>
  <InlineForm
    label="Add a character"
    action="Type one in"
    @submit="add(false)"
    @close="emit('close')"
  >
    <div class="fields">
      <TextField v-model="name" label="Name" />
      <template v-if="role !== 'mount'">
        <SelectField v-model="classId" label="Class" :options="classOptions" />
        <template v-if="classId === OWN_CLASS">
          <TextField v-bind="className.field" label="Name of the class" />
          <SelectField
            v-if="classes.length > 1"
            v-model="likeId"
            label="Starts as a copy of"
            :options="optionsOf(classes)"
          />
        </template>
        <TextField v-if="classId" v-bind="level.field" label="Level" />
      </template>
      <SelectField v-model="role" label="Role" :options="optionsNamed(ROLE_NAMES)" />
      <SelectField v-model="groupId" label="With" :options="optionsOf(party.groups, 'No group')" />
    </div>
    <template v-if="role !== 'mount'" #actions>
      <AppButton :icon="Dices" @click="rollUp">Roll one up</AppButton>
    </template>
  </InlineForm>
</template>
