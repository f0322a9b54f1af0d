<script setup lang="ts">
import { Dices, Minus, Plus, Star } from '@lucide/vue'
import { computed } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { pointsLeftOf, standingsOf, type SkillStanding } from '@shared/campaign/skills/queries'
import { TRADECRAFT } from '@shared/rules/skills/standard-skills'
import { writeCount } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import NameForm from '@renderer/ui/NameForm.vue'
import FigureField from './FigureField.vue'
import PastForm from './PastForm.vue'

const { character } = defineProps<{ character: Character }>()
const emit = defineEmits<{ check: [key: string] }>()
const campaign = useCampaign()

const standings = computed(() => standingsOf(campaign.view, character))
const note = computed(() => {
  const left = pointsLeftOf(campaign.view, character)
  return left < 0
    ? `${writeCount(-left, 'point')} more are spent than this level gives`
    : `${writeCount(left, 'point')} to spend`
})

const isFixed = ({ kind, skillId, trade }: SkillStanding): boolean =>
  kind === 'class' || (skillId === TRADECRAFT && !trade)
const whose = ({ skillId, trade }: Pick<SkillStanding, 'skillId' | 'trade'>) => ({
  characterId: character.id,
  skillId,
  trade,
})

function spend(standing: Pick<SkillStanding, 'skillId' | 'trade'>, change: 1 | -1) {
  return campaign.send('spendSkillPoint', { ...whose(standing), change })
}
</script>

<template>
  <AppPanel title="Skills" :note>
    <template #actions>
      <PastForm :character-id="character.id" />
    </template>
    <ul class="fields skills">
      <li
        v-for="standing in standings"
        :key="standing.figure.key"
        class="skill"
        :aria-label="standing.figure.label"
      >
        <p class="one-line" :title="standing.covers">
          {{ standing.figure.label }}
          <span v-if="standing.isOverCap" class="small-print">
            <b class="is-bad">over the level</b>
          </span>
          <span v-else-if="standing.kind !== 'other'" class="small-print">{{ standing.kind }}</span>
        </p>
        <div v-if="!isFixed(standing)" class="points">
          <AppButton
            look="quiet"
            :class="{ starred: standing.kind === 'secondary' }"
            :icon="Star"
            label="Secondary skill"
            :aria-pressed="standing.kind === 'secondary'"
            @click="
              campaign.send('markSecondary', {
                ...whose(standing),
                secondary: standing.kind !== 'secondary',
              })
            "
          />
          <AppButton
            look="quiet"
            :icon="Minus"
            label="Take a point back"
            :disabled="standing.points === 0"
            @click="spend(standing, -1)"
          />
          <AppButton look="quiet" :icon="Plus" label="Spend a point" @click="spend(standing, 1)" />
        </div>
        <FigureField class="value" :character :figure="standing.figure" hide-label />
        <AppButton
          look="quiet"
          :icon="Dices"
          :label="`Check ${standing.figure.label}`"
          @click="emit('check', standing.figure.key)"
        />
      </li>
      <li v-if="campaign.view.find('skill', TRADECRAFT)">
        <NameForm noun="trade" @add="(trade) => spend({ skillId: TRADECRAFT, trade }, 1)" />
      </li>
    </ul>
  </AppPanel>
</template>

<style scoped>
.skills {
  --field: 340px;
  gap: 4px 28px;
}

.skill {
  align-items: center;
  display: grid;
  gap: 4px;
  grid-template-columns: minmax(0, 1fr) auto 56px auto;
}

.points {
  display: flex;
}

.value {
  grid-column: 3;
}

.starred :deep(svg) {
  color: var(--accent);
  fill: currentColor;
}
</style>
