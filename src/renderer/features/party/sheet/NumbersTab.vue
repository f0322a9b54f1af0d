<script setup lang="ts">
import { clamp } from '@vueuse/core'
import { computed, onMounted, useTemplateRef } from 'vue'
import { useRoute } from 'vue-router'
import {
  figuresOf,
  movementOf,
  presentScoreOf,
  scoreOf,
  withMaxHp,
  type Character,
} from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import { gameOf } from '@shared/campaign/settings/queries'
import { parseAdjusted } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'
import EditField from '@renderer/ui/EditField.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import HitPointField from '../HitPointField.vue'
import AboutPanel from './AboutPanel.vue'
import AttacksPanel from './AttacksPanel.vue'
import ClassPanel from './ClassPanel.vue'
import CountersPanel from './CountersPanel.vue'
import DefencesPanel from './DefencesPanel.vue'
import FigureField from './FigureField.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()

const isMount = computed(() => character.role === 'mount')
const abilities = computed(() => gameOf(campaign.view).abilities)
const canLoseAbilities = computed(
  () =>
    gameOf(campaign.view).fighting.woundsStrength ||
    Object.values(character.abilitiesLost).some(Boolean),
)
const figures = computed(() => figuresOf(campaign.view, character))
const move = computed(() => movementOf(campaign.view, character))

// A character who has just been added is ready to be typed over.
const route = useRoute()
const sheet = useTemplateRef('sheet')
onMounted(() => {
  if (!route.query.fresh || document.activeElement instanceof HTMLInputElement) return
  const first = sheet.value?.querySelector('input')
  first?.focus()
  first?.select()
})
</script>

<template>
  <div ref="sheet" class="side-by-side">
    <div class="stack">
      <AppPanel title="Numbers" note="Shaded numbers are worked out. Type over one to override it.">
        <div v-if="!isMount" class="across" :style="{ '--count': abilities.length }">
          <EditField
            v-for="ability in abilities"
            :key="ability"
            :label="ability"
            :value="scoreOf(character, ability)"
            :parse="wholeNumberIn(CHARACTER_RANGES.score)"
            @save="(score) => campaign.edit(character, { abilities: { [ability]: score } })"
          />
        </div>
        <div class="across second" :style="{ '--count': 4 }">
          <EditField
            label="Maximum hp"
            :value="character.maxHp"
            :parse="wholeNumberIn(CHARACTER_RANGES.maxHp)"
            @save="(maxHp) => campaign.edit(character, withMaxHp(character, maxHp))"
          />
          <HitPointField :character />
          <FigureField :character :figure="figures.defence" />
          <FigureField v-if="move" :character :figure="move" />
          <p class="small-print sum">{{ figures.defence.label }}: {{ figures.defence.how }}</p>
        </div>
        <div
          v-if="!isMount && canLoseAbilities"
          class="across"
          :style="{ '--count': abilities.length }"
        >
          <EditField
            v-for="ability in abilities"
            :key="ability"
            :label="`${ability} now`"
            :value="presentScoreOf(character, ability)"
            :parse="
              (text) =>
                parseAdjusted(text, presentScoreOf(character, ability), {
                  min: 0,
                  max: scoreOf(character, ability),
                })
            "
            @save="
              (score) =>
                campaign.edit(character, {
                  abilitiesLost: { [ability]: scoreOf(character, ability) - score },
                })
            "
          />
        </div>
        <div
          v-if="!isMount && Object.keys(figures.modifiers).length > 0"
          class="across modifiers"
          :style="{ '--count': abilities.length }"
        >
          <FigureField
            v-for="figure in figures.modifiers"
            :key="figure.key"
            :character
            :figure
            hide-label
          />
        </div>
        <template v-if="!isMount">
          <div
            class="across last"
            role="group"
            aria-label="Saves"
            :style="{ '--count': figures.saves.length }"
          >
            <h3>Saves</h3>
            <FigureField v-for="figure in figures.saves" :key="figure.key" :character :figure />
          </div>
          <div
            v-if="figures.others.length > 0"
            class="across last"
            :style="{ '--count': clamp(figures.others.length, 4, 6) }"
          >
            <FigureField v-for="figure in figures.others" :key="figure.key" :character :figure />
          </div>
        </template>
      </AppPanel>

      <AttacksPanel v-if="!isMount" :character />
      <CountersPanel v-if="!isMount" :character />
    </div>

    <div class="stack">
      <ClassPanel v-if="!isMount" :character />
      <AboutPanel :character />
      <DefencesPanel :character />
    </div>
  </div>
</template>

<style scoped>
.across {
  align-items: end;
  display: grid;
  gap: 3px 6px;
  grid-template-columns: repeat(var(--count), minmax(0, 1fr));
}

.across :deep(input) {
  padding: 0 2px;
  text-align: center;
}

.across h3,
.sum {
  grid-column: 1 / -1;
}

/* Modifiers and present scores show under the full scores, but Tab goes from the scores straight to the hit points. */
.modifiers {
  margin-top: -6px;
}

.second,
.last {
  order: 1;
}
</style>
