<script setup lang="ts">
import { ref } from 'vue'
import type { Holder } from '@shared/campaign/inventory/queries'
import { isOn } from '@shared/campaign/settings/queries'
import type { GearDraft } from '@shared/rules/inventory/gear'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import { useGearList } from '@renderer/parts/use-gear-list'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import BuyForm from './BuyForm.vue'
import PasteForm from './PasteForm.vue'
import SetForm from './SetForm.vue'

const FORMS = { 'Paste a list': PasteForm, Buy: BuyForm, 'Add a set': SetForm }

const { holder } = defineProps<{ holder: Holder }>()
const emit = defineEmits<{ added: [id: string] }>()
const campaign = useCampaign()
const form = ref<keyof typeof FORMS>()
const pasted = ref<string>()

/** Several lines are a list, wherever they are pasted. */
function takeList(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text/plain').trim() ?? ''
  if (!text.includes('\n')) return
  event.preventDefault()
  openList(text)
}

function openList(text: string): void {
  pasted.value = text
  form.value = 'Paste a list'
}

function open(name?: keyof typeof FORMS): void {
  pasted.value = undefined
  form.value = name
}

async function add(gear: GearDraft): Promise<void> {
  const update = await campaign.send('addItems', {
    holderId: holder.id,
    stacks: [{ gear, quantity: gear.bundle ?? 1 }],
  })
  if (update?.madeId) emit('added', update.madeId)
}

/** "3 torches" and "212 gp" are read as a list's line is. "1001 Nights" is only a name. */
async function addTyped(name: string): Promise<void> {
  const list = await useGearList(name).read()
  // The list's form says what is wrong with it.
  if (!list) return openList(name)
  if (list.stacks.some(({ isKnown }) => !isKnown)) return add({ name })
  await campaign.send('addItems', { holderId: holder.id, ...list })
}
</script>

<template>
  <LibraryPicker
    type="gear"
    label="Add an item, at no cost"
    placeholder="Type its name, or paste a list"
    @paste="takeList"
    @pick="add"
    @create="addTyped"
  />
  <div class="row">
    <template v-for="(_, name) in FORMS" :key="name">
      <AppButton
        v-if="name !== 'Add a set' || isOn(campaign.view, 'rituals')"
        :aria-expanded="form === name"
        @click="open(form === name ? undefined : name)"
      >
        {{ name }}…
      </AppButton>
    </template>
  </div>
  <component :is="FORMS[form]" v-if="form" :key="pasted" :holder :text="pasted" @close="open()" />
</template>
