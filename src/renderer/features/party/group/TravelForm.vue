<script setup lang="ts">
import { computed, ref } from 'vue'
import { writeSeconds } from '@shared/campaign/clock/queries'
import type { Group } from '@shared/campaign/groups/queries'
import { journeysFrom } from '@shared/campaign/world/journeys'
import { parseFaces } from '@shared/rules/dice/typed-line'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'

const { group } = defineProps<{ group: Group }>()
const campaign = useCampaign()

const goals = computed(() =>
  [...journeysFrom(campaign.view, group.placeId)].slice(1).map(([value, { seconds }]) => ({
    value,
    label: `${campaign.view.find('place', value)?.name}: ${writeSeconds(campaign.view, seconds)}`,
  })),
)
const placeId = ref(goals.value[0]?.value ?? '')
const passTime = ref(true)
const faces = useTyped((text) => parseFaces(text, 6))

function travel() {
  return (
    !placeId.value ||
    campaign.send('travel', {
      groupId: group.id,
      placeId: placeId.value,
      passTime: passTime.value,
      faces: faces.parsed,
    })
  )
}
</script>

<template>
  <InlineForm label="Travel" :action="placeId ? 'Set out' : 'Close'" @submit="travel">
    <template v-if="placeId">
      <SelectField v-model="placeId" label="To" :options="goals" />
      <TextField
        v-bind="faces.field"
        label="Real d6s, two a day: getting lost, then an encounter"
        placeholder="Rolled for you"
      />
      <CheckField
        v-model="passTime"
        label="Pass the time now. Untick to play on with another group meanwhile."
      />
    </template>
    <p v-else>
      No route leads from here. Say where the group is, above, and join places with routes under
      World.
    </p>
  </InlineForm>
</template>
