<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { calendarFrom } from '@shared/rules/calendar/calendar'
import { CALENDAR_PRESETS, PRESET_IDS, type PresetId } from '@shared/rules/calendar/presets'
import type { GameId } from '@shared/rules/games/games'
import { attempt } from '@shared/rules/refusal'
import { GAME_OPTIONS } from '@renderer/parts/game-options'
import { EDITOR_ROUTE } from '../parts/calendar-editor-route'
import TypedDate from '../parts/TypedDate.vue'
import { request } from '../stores/requests'
import { useViewState } from '../stores/view-state'
import AppButton from '../ui/AppButton.vue'
import AppDialog from '../ui/AppDialog.vue'
import CheckField from '../ui/CheckField.vue'
import ChoiceField from '../ui/ChoiceField.vue'
import { problemOf, someName } from '../ui/parsing'
import SelectField from '../ui/SelectField.vue'
import TextField from '../ui/TextField.vue'

const CALENDAR_OPTIONS = PRESET_IDS.map((id) => ({
  value: id,
  label: CALENDAR_PRESETS[id].definition.name,
}))

const emit = defineEmits<{ close: [] }>()
const viewState = useViewState()

const name = ref('')
const game = ref<GameId>('old-school')
const calendar = ref<PresetId>('marches')
const preset = computed(() => CALENDAR_PRESETS[calendar.value])
const date = shallowRef(preset.value.startsOn)
const within = computed(() => {
  const calendar = calendarFrom(preset.value.definition)
  return { calendar, today: calendar.dayOf(preset.value.startsOn).serial }
})
const editsCalendar = ref(false)
const folder = ref('')
const isMaking = ref(false)

async function showFolder(how: 'recents' | 'chooseFolder'): Promise<void> {
  folder.value = (await request(how, {}))?.folder ?? folder.value
}

async function create(): Promise<void> {
  isMaking.value = true
  const beginning = {
    name: name.value,
    game: game.value,
    calendar: calendar.value,
    date: date.value,
  }
  if (editsCalendar.value) await viewState.openNextAt(EDITOR_ROUTE)
  if (await request('createCampaign', beginning)) emit('close')
  else await viewState.openNextAt(undefined)
  isMaking.value = false
}

watch(preset, ({ startsOn }) => (date.value = startsOn))
void showFolder('recents')
</script>

<template>
  <AppDialog title="New campaign" @close="emit('close')" @submit="create">
    <TextField v-model="name" label="Name" :problem="problemOf(attempt(() => someName(name)))" />
    <ChoiceField v-model="game" label="Base game" :options="GAME_OPTIONS" />
    <SelectField
      v-model="calendar"
      label="Calendar"
      :options="CALENDAR_OPTIONS"
      :hint="preset.summary"
    />
    <CheckField v-model="editsCalendar" label="Then change its months, weeks and moons to my own" />
    <TypedDate
      :key="calendar"
      label="Today’s date"
      in-form
      :within
      :value="date"
      @save="(typed) => (date = typed ?? date)"
    />
    <p class="small-print">
      It is one file, saved as you go, in {{ folder }}.
      <button type="button" class="link" @click="showFolder('chooseFolder')">
        Change the folder…
      </button>
    </p>
    <template #actions>
      <AppButton type="submit" look="primary" :disabled="isMaking">Create</AppButton>
    </template>
  </AppDialog>
</template>
