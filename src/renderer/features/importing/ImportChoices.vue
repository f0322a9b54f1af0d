<script setup lang="ts">
import { computed } from 'vue'
import type { Preview } from '@shared/formats/contract'
import { GAME_OPTIONS } from '@renderer/parts/game-options'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import { optionsNamed } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import { useImport } from './use-import'

const PLACES = optionsNamed({ campaign: 'This campaign', library: 'The Library' })

defineProps<{ preview: Preview }>()
const campaign = useCampaign()
const importing = useImport()

const place = computed({
  get: () => (importing.choices.library ? 'library' : 'campaign'),
  set: (to) =>
    importing.choose({
      library: to === 'library' ? campaign.view.get('settings').game : undefined,
    }),
})
</script>

<template>
  <div class="row">
    <p v-if="preview.label" class="format">Read as {{ preview.label }}</p>
    <CheckField
      v-if="preview.couldBeNote"
      label="Take it as a note"
      :model-value="Boolean(importing.choices.asNote)"
      @update:model-value="importing.choose({ asNote: $event, library: undefined })"
    />
    <CheckField
      v-if="preview.couldKeepBoth"
      label="Keep both"
      :model-value="Boolean(importing.choices.keepsBoth)"
      @update:model-value="importing.choose({ keepsBoth: $event })"
    />
    <ChoiceField
      v-if="preview.suitsLibrary || place === 'library'"
      v-model="place"
      label="Bring it into"
      hide-label
      :options="PLACES"
    />
    <SelectField
      v-if="importing.choices.library"
      label="Game to read it for"
      hide-label
      :options="GAME_OPTIONS"
      :model-value="importing.choices.library"
      @update:model-value="importing.choose({ library: $event })"
    />
  </div>
</template>

<style scoped>
.format {
  flex: 1 1 200px;
}
</style>
