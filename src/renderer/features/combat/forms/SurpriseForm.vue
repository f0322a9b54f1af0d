<script setup lang="ts">
import { computed, ref } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import ChoiceField from '@renderer/ui/ChoiceField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { optionsNamed } from '@renderer/ui/options'
import { wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import TickList from '@renderer/ui/TickList.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'
import { useTracker } from '../tracker/use-tracker'

const { aim, send } = useTracker()
const { surpriseChance } = useCampaign().view.get('combatRules')
const choices = optionsNamed({
  roll: `Roll, ${surpriseChance} in 6`,
  foes: 'The foes',
  party: 'The party',
  some: 'Some, or none',
})

const who = ref<(typeof choices)[number]['value']>('roll')
const ticked = ref([...aim.picks.markedIds])
const faceOfD6 = unlessEmpty(wholeNumberIn({ min: 1, max: 6 }))
const party = useTyped(faceOfD6)
const foes = useTyped(faceOfD6)
const combatants = computed(() => aim.entrants.map(({ combatant }) => combatant))

function settle() {
  if (who.value === 'roll')
    return send('rollSurprise', { real: { party: party.parsed, foes: foes.parsed } })
  const side = aim.entrants.flatMap(({ place }) => (place.side === who.value ? place.id : []))
  return send('setSurprise', { ids: who.value === 'some' ? ticked.value : side })
}
</script>

<template>
  <InlineForm label="Surprise" action="Settle" @submit="settle">
    <ChoiceField
      v-model="who"
      label="The surprised lose their turns this round"
      :options="choices"
    />
    <div v-if="who === 'roll'" class="fields">
      <TextField v-bind="party.field" label="The party’s real d6" placeholder="Rolled for you" />
      <TextField v-bind="foes.field" label="The foes’ real d6" placeholder="Rolled for you" />
    </div>
    <TickList v-if="who === 'some'" v-model="ticked" label="Surprised" :things="combatants" />
  </InlineForm>
</template>
