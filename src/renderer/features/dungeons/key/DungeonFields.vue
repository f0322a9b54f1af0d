<script setup lang="ts">
import { useRouter } from 'vue-router'
import { placesOf } from '@shared/campaign/world/queries'
import { DUNGEON_RANGES } from '@shared/rules/dungeons/terms'
import { joinDetails, writeCount } from '@shared/rules/wording'
import { routeTo } from '@renderer/parts/links'
import LongText from '@renderer/parts/LongText.vue'
import ShareButton from '@renderer/parts/ShareButton.vue'
import TitleField from '@renderer/parts/TitleField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import { useDungeon } from '../use-dungeon'
import { useGenerator } from '../use-generator'
import WanderingField from './WanderingField.vue'

const campaign = useCampaign()
const router = useRouter()
const open = useDungeon()
const { isScaled } = useGenerator()
</script>

<template>
  <TitleField
    :record="open.dungeon"
    noun="dungeon"
    @duplicated="(id) => router.push(routeTo({ kind: 'dungeon', id }))"
  >
    <ShareButton :id="open.dungeon.id" :name="open.dungeon.name" />
  </TitleField>
  <p class="small-print">
    {{
      joinDetails(
        writeCount(open.rooms.length, 'room'),
        writeCount(open.sections.length, 'section'),
        open.dungeon.seed && `seed ${open.dungeon.seed}`,
      )
    }}
  </p>
  <SelectField
    label="Where it is"
    :options="optionsOf(placesOf(campaign.view), 'No place')"
    :model-value="open.dungeon.placeId ?? ''"
    @update:model-value="(id) => campaign.edit(open.dungeon, { placeId: id || null })"
  />
  <EditField
    v-if="isScaled"
    label="Party level, for whatever is rolled next"
    :value="open.dungeon.partyLevel"
    :parse="wholeNumberIn(DUNGEON_RANGES.partyLevel)"
    @save="(partyLevel) => campaign.edit(open.dungeon, { partyLevel })"
  />
  <WanderingField
    :record="open.dungeon"
    :placeholder="'One entry to a line, such as\n2d4 goblins'"
  />
  <LongText :record="open.dungeon" field="notes" label="Notes" />
</template>
