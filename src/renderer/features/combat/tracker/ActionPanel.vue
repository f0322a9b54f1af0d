<script setup lang="ts">
import { computed } from 'vue'
import { isMoraleDue } from '@shared/campaign/combat/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { isHelpless } from '@shared/rules/combat/fighter'
import { joinDetails, writeList } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AttackChoices from './AttackChoices.vue'
import CallBox from './CallBox.vue'
import KeyButton from './KeyButton.vue'
import { FORM_KEYS } from './keys'
import PromptChoices from './PromptChoices.vue'
import SpellChoices from './SpellChoices.vue'
import { useTracker, type FormName } from './use-tracker'

const campaign = useCampaign()
const tracker = useTracker()
const { aim } = tracker
const { fighting } = gameOf(campaign.view)

const help = joinDetails(
  '↑ ↓ target',
  'Space marks several',
  '← → who acts',
  'Alt 1 to 9 attacks',
  fighting.rollsToHit && '* natural 20 · / natural 1',
  '-7 damage',
  '+5 healing',
  '+5t temporary',
  '? all keys',
)

const title = computed(() => {
  const { prompt, actor, picks } = aim
  if (prompt) {
    const name = aim.withId(prompt.rollerId)?.combatant.name
    if (prompt.hasFailed) return `${name} may resist`
    return `${name} ${prompt.type === 'drain' || prompt.type === 'recharge' ? 'rolls' : 'saves'} ${prompt.cause}`
  }
  if (!actor) return 'No one has the turn'
  const { name } = actor.combatant
  if (picks.spell) return `${name} casts ${picks.spell.facts.name}`
  return aim.hasTheTurn ? `${name}’s turn` : `${name} acts`
})

const forms = computed(() => {
  const isDue = !fighting.moraleSave && isMoraleDue(aim.entrants, aim.fight)
  const labels: Partial<Record<FormName, string | false>> = {
    spell: 'Spell',
    condition: 'Condition',
    area: 'Area',
    initiative: fighting.initiative.die !== null && 'Initiative',
    surprise: aim.fight.round === 1 && 'Surprise',
    morale: isDue ? 'Morale is due' : 'Morale',
    reaction: aim.fight.round === 1 && 'Reaction',
  }
  return Object.entries(labels).flatMap(([name, label]) =>
    label ? { name: name as FormName, label, isDue: isDue && name === 'morale' } : [],
  )
})
</script>

<template>
  <AppPanel>
    <template #title>
      <span aria-live="polite">{{ title }}</span>
    </template>
    <PromptChoices v-if="aim.prompt" :prompt="aim.prompt" />
    <SpellChoices
      v-else-if="aim.actor && aim.picks.spell"
      :caster="aim.actor"
      :spell="aim.picks.spell"
    />
    <p v-else-if="aim.fighter && isHelpless(aim.fighter)">
      It is {{ writeList(aim.fighter.conditions) }}, and cannot act. Any save comes as its turn
      ends.
    </p>
    <AttackChoices v-else-if="aim.actor && aim.fighter" :actor="aim.actor" :fighter="aim.fighter" />
    <CallBox />
    <div class="row more">
      <KeyButton
        v-for="{ name, label, isDue } in forms"
        :key="name"
        :look="isDue ? 'plain' : 'quiet'"
        :shortcut="FORM_KEYS[name].keys[0]"
        @click="tracker.open(name)"
      >
        {{ label }}
      </KeyButton>
      <KeyButton look="quiet" shortcut="W" @click="tracker.send('delayTurn', {})">Delay</KeyButton>
      <KeyButton
        v-if="campaign.view.get('combatRules').bySides"
        look="quiet"
        shortcut="Shift+N"
        @click="tracker.send('nextSide', {})"
      >
        Next side
      </KeyButton>
    </div>
    <p class="small-print">
      {{ help }}
    </p>
  </AppPanel>
</template>

<style scoped>
.more {
  border-top: 1px solid var(--line);
  gap: 0;
  padding-top: 6px;
}

.more .button {
  font-size: 13px;
  height: 28px;
  padding: 0 7px;
}
</style>
