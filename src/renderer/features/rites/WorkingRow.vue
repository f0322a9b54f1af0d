<script setup lang="ts">
import { computed } from 'vue'
import { nextDiceOf, writeWorking, type Working } from '@shared/campaign/rites/queries'
import { REAL_ROLL } from '@shared/campaign/rites/terms'
import { hasDice } from '@shared/rules/dice/notation'
import TimerBar from '@renderer/parts/TimerBar.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'

const { working } = defineProps<{ working: Working }>()
const campaign = useCampaign()

const rite = computed(() => campaign.view.get('rite', working.riteId))
const title = computed(() => writeWorking(campaign.view, working))
const isPerforming = computed(() => working.stage === 'performing')
const dice = computed(() => (isPerforming.value ? nextDiceOf(rite.value, working) : ''))
const realRoll = useTyped(unlessEmpty(wholeNumberIn(REAL_ROLL)))

async function carryOn(): Promise<void> {
  if (await campaign.send('continueRite', { workingId: working.id, realRoll: realRoll.parsed }))
    realRoll.text = ''
}
</script>

<template>
  <form class="row" :aria-label="title" @submit.prevent="carryOn">
    <div class="what">
      <b>{{ title }}</b>
      <p class="small-print">
        {{ isPerforming ? 'Being performed' : 'In effect'
        }}{{
          rite.thenSummons && working.rolls.length > 0
            ? ` · rolled ${working.rolls.join(', ')}`
            : ''
        }}
      </p>
    </div>
    <TimerBar v-if="working.dueAt !== null" :from="working.since" :to="working.dueAt" />
    <TextField
      v-if="hasDice(dice)"
      v-bind="realRoll.field"
      class="die"
      :label="`Real ${dice}`"
      hide-label
      :placeholder="`Real ${dice}`"
    />
    <AppButton v-if="isPerforming" type="submit">Carry on</AppButton>
    <AppButton
      v-if="rite.mishapTurnsThem || (rite.mishap && !rite.thenSummons)"
      look="quiet"
      @click="campaign.send('riteGoesWrong', { workingId: working.id })"
    >
      It goes wrong
    </AppButton>
    <AppButton @click="campaign.send('endRite', { workingId: working.id })">
      {{ isPerforming ? 'Interrupt' : 'End it' }}
    </AppButton>
  </form>
</template>

<style scoped>
.what {
  margin-right: auto;
}

.die {
  width: 90px;
}
</style>
