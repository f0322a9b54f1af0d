<script setup lang="ts">
import { computed, ref } from 'vue'
import { parseHitPoints, withMaxHp } from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import type { Entrant } from '@shared/campaign/combat/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import type { Monster } from '@shared/rules/combat/monster'
import HealthFields from '@renderer/parts/HealthFields.vue'
import { SCORE_FIELDS } from '@renderer/parts/monster-fields'
import MonsterFields from '@renderer/parts/MonsterFields.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import StatBlock from '@renderer/parts/StatBlock.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EditField from '@renderer/ui/EditField.vue'
import { someName, wholeNumberIn } from '@renderer/ui/parsing'
import KeyButton from './KeyButton.vue'
import { useTracker } from './use-tracker'

const { entrant } = defineProps<{ entrant: Entrant }>()
const campaign = useCampaign()
const { aim, send } = useTracker()
const game = gameOf(campaign.view)

const isEditing = ref(false)
const combatant = computed(() => entrant.combatant)
const id = computed(() => entrant.place.id)

function edit(fields: object, visit?: string, whole?: string[]) {
  return campaign.send('edit', { id: id.value, fields: { ...fields }, whole }, visit)
}

function addAnother(monster: Monster) {
  return send('joinFight', { foes: [{ monster }], side: entrant.place.side })
}
</script>

<template>
  <AppPanel>
    <template #title>
      <RecordLink :to="combatant.kind === 'character' ? combatant : undefined">
        About {{ combatant.name }}
      </RecordLink>
    </template>
    <div class="row buttons">
      <KeyButton v-if="id !== aim.fight.turnId" shortcut="G" @click="send('actNow', { id })">
        Give it the turn
      </KeyButton>
      <KeyButton shortcut="Shift+ArrowUp" @click="campaign.send('moveInOrder', { id, by: -1 })">
        Earlier
      </KeyButton>
      <KeyButton shortcut="Shift+ArrowDown" @click="campaign.send('moveInOrder', { id, by: 1 })">
        Later
      </KeyButton>
      <KeyButton @click="campaign.send('changeSide', { id })">Change side</KeyButton>
      <KeyButton v-if="combatant.kind === 'creature'" @click="addAnother(combatant.monster)">
        Add another
      </KeyButton>
      <KeyButton shortcut="Delete" @click="send('leaveFight', { ids: [id] })">Remove</KeyButton>
      <AppButton
        v-if="combatant.kind === 'creature'"
        class="pushed"
        look="quiet"
        :aria-pressed="isEditing"
        @click="isEditing = !isEditing"
      >
        {{ isEditing ? 'Done' : 'Edit this one’s stat block' }}
      </AppButton>
    </div>
    <div class="fields">
      <EditField
        v-if="combatant.kind === 'creature'"
        label="Name"
        :value="combatant.name"
        :parse="someName"
        @save="(name) => edit({ name })"
      />
      <EditField
        label="Hit points now"
        :value="combatant.hp"
        :parse="(text) => parseHitPoints(text, combatant)"
        @save="(hp) => edit({ hp })"
      />
      <EditField
        label="Maximum hp"
        :value="combatant.maxHp"
        :parse="wholeNumberIn(CHARACTER_RANGES.maxHp)"
        @save="(maxHp) => edit(withMaxHp(combatant, maxHp))"
      />
      <HealthFields :combatant />
    </div>
    <template v-if="combatant.kind === 'creature'">
      <MonsterFields
        v-if="isEditing"
        :facts="combatant.monster"
        :game
        hide-name
        @change="(monster, visit) => edit({ monster }, visit, SCORE_FIELDS)"
      />
      <StatBlock v-else :monster="combatant.monster" :game />
    </template>
  </AppPanel>
</template>

<style scoped>
.buttons {
  gap: 6px;
}
</style>
