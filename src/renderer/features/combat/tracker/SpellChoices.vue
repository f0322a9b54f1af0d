<script setup lang="ts">
import { computed } from 'vue'
import type { Entrant } from '@shared/campaign/combat/queries'
import { decisiveOf, gameOf } from '@shared/campaign/settings/queries'
import { MONSTER_RANGES } from '@shared/rules/combat/monster-terms'
import { writeAttackNumbers } from '@shared/rules/combat/stat-block'
import { amountOf, shotsOf } from '@shared/rules/magic/spell-action'
import type { Verdict } from '@shared/rules/magic/verdict'
import { joinDetails } from '@shared/rules/wording'
import { hasPart } from '@renderer/parts/monster-fields'
import { useCampaign } from '@renderer/stores/campaign'
import EditField from '@renderer/ui/EditField.vue'
import KeyHint from '@renderer/ui/KeyHint.vue'
import { orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'
import { slotLevelsOf, stepComplication, verdictsOf } from './choices'
import EdgeButton from './EdgeButton.vue'
import { workOf } from './intents'
import KeyButton from './KeyButton.vue'
import type { ChosenSpell } from './use-aim'
import { useTracker } from './use-tracker'

const { caster, spell } = defineProps<{ caster: Entrant; spell: ChosenSpell }>()
const campaign = useCampaign()
const tracker = useTracker()
const { aim } = tracker
const game = gameOf(campaign.view)

const cast = computed(() => workOf(campaign.view, caster, spell))
const levels = computed(() => slotLevelsOf(campaign.view, aim))
const numbers = computed(() => {
  const { effect, power, action } = cast.value
  const mends = amountOf(effect.healing || effect.temporaryHp, spell.facts, effect, power)
  const shots = shotsOf(spell.facts, effect, power)
  return joinDetails(
    shots > 1 &&
      `${shots} shots${effect.attackRoll ? ', a roll for each with spaces between' : ''}`,
    writeAttackNumbers(action, game, decisiveOf(campaign.view)),
    mends && `${effect.healing ? 'heals' : 'temporary hp'} ${mends}`,
    effect.inflicts,
    spell.facts.duration,
    !spell.facts.effect && 'a guess from its text',
    caster.combatant.kind === 'character' &&
      !spell.id &&
      'not a spell it knows, so no slot is spent',
  )
})

function writeVerdict({ result, edge }: Verdict): string {
  if (result !== 'saves') return result === 'works' ? 'Just works' : 'Immune'
  return edge && game.fighting.hasAdvantage ? 'Saves with advantage' : 'Gets a save'
}

function change(fields: Partial<ChosenSpell>): Promise<void> {
  aim.picks.spell = { ...spell, ...fields }
  return tracker.focus()
}
</script>

<template>
  <div class="row">
    <KeyButton
      v-for="level in levels"
      :key="level"
      :aria-pressed="level === spell.slotLevel"
      @click="change({ slotLevel: level })"
    >
      Level {{ level }}
    </KeyButton>
    <KeyHint v-if="levels.length > 1" shortcut="A" />
    <EdgeButton v-if="cast.effect.attackRoll" />
    <div v-if="cast.action.save && hasPart(game, 'dc')" class="row dc">
      <span aria-hidden="true">DC</span>
      <EditField
        label="DC"
        hide-label
        :value="cast.power.dc"
        placeholder="10"
        :parse="orIfBlank(null, wholeNumberIn(MONSTER_RANGES.dc))"
        @save="(dc) => change({ dc })"
      />
    </div>
    <KeyButton look="quiet" shortcut="Escape" @click="aim.clear()">Cancel</KeyButton>
  </div>
  <p class="small-print">{{ numbers }}</p>
  <ul v-if="spell.isHarmful && !cast.effect.attackRoll" aria-label="Verdicts">
    <li
      v-for="verdict in verdictsOf(campaign.view, aim)"
      :key="verdict.entrant.place.id"
      class="row"
    >
      {{ verdict.entrant.combatant.name }}
      <b>{{ writeVerdict(verdict) }}</b>
      <span class="small-print">{{ verdict.why }}</span>
      <KeyButton
        v-if="cast.action.save && verdict.result !== 'immune'"
        class="pushed"
        look="quiet"
        shortcut="X"
        @click="stepComplication(campaign.view, aim, verdict.entrant.place.id)"
      >
        Complication
      </KeyButton>
    </li>
  </ul>
</template>

<style scoped>
.dc :deep(input) {
  width: 46px;
}
</style>
