<script setup lang="ts">
import { computed } from 'vue'
import {
  figuresOf,
  isDueALevel,
  movementOf,
  writeClasses,
  type Character,
} from '@shared/campaign/characters/queries'
import { conditionsOf, healthOf } from '@shared/campaign/combat/fighters'
import { gameOf } from '@shared/campaign/settings/queries'
import { bestSkillsOf } from '@shared/campaign/skills/queries'
import { writeFigure } from '@shared/rules/characters/figures'
import { writeState } from '@shared/rules/combat/writing'
import { writeCoins } from '@shared/rules/inventory/money'
import { joinDetails, writeNumber } from '@shared/rules/wording'
import LoadBar from '@renderer/parts/LoadBar.vue'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppTable from '@renderer/ui/AppTable.vue'
import HitPointField from './HitPointField.vue'

const SAVES = 'Saves'

const { members } = defineProps<{ members: Character[] }>()
const campaign = useCampaign()

const rows = computed(() =>
  members.map((character) => {
    const { view } = campaign
    const isMount = character.role === 'mount'
    const skills = isMount
      ? []
      : bestSkillsOf(view, character).map((skill) => `${skill.label} ${writeFigure(skill)}`)
    const hasClass = character.classes.length > 0
    const tags = [
      hasClass && character.role === 'retainer' && 'retainer',
      hasClass && character.role === 'npc' && 'NPC',
      character.absent && 'absent',
      writeState(gameOf(view).fighting, healthOf(character)),
      ...conditionsOf(view, character.id).map(({ name }) => name),
    ]
    return {
      character,
      isMount,
      figures: figuresOf(view, character),
      move: movementOf(view, character),
      about: joinDetails(writeClasses(view, character), ...tags),
      skills: skills.join(', '),
    }
  }),
)
const first = computed(() => rows.value[0]?.figures)
const columns = computed(() => [
  'Name',
  'Hit points',
  first.value?.defence.label ?? '',
  SAVES,
  'Move and load',
  'Best skills and languages',
  'XP and coins',
])
</script>

<template>
  <AppTable class="roster" label="Members" :columns>
    <template #heading="{ column }">
      {{ column }}
      <div v-if="column === SAVES" class="saves">
        <span v-for="{ label } in first?.saves" :key="label" :title="label">{{ label[0] }}</span>
      </div>
    </template>
    <tr
      v-for="{ character, isMount, figures, move, about, skills } in rows"
      :key="character.id"
      :class="{ faint: character.absent }"
    >
      <th scope="row">
        <RecordLink :to="character">{{ character.name }}</RecordLink>
        <p class="small-print about">{{ about }}</p>
      </th>
      <td><HitPointField :character compact /></td>
      <td class="unbroken" :title="figures.defence.how">
        {{ writeFigure(figures.defence) }}{{ figures.defence.byTheRules === undefined ? '' : '*' }}
      </td>
      <td>
        <div v-if="!isMount" class="saves">
          <span v-for="save in figures.saves" :key="save.label" :title="save.label">
            {{ writeFigure(save) }}
          </span>
        </div>
      </td>
      <td>
        <div class="move">
          <span v-if="move" class="unbroken">{{ move.value }} ft</span>
          <LoadBar :holder="character" />
        </div>
      </td>
      <td class="small-print words">
        <p>{{ skills }}</p>
        <p class="one-line" :title="character.languages">{{ character.languages }}</p>
      </td>
      <td>
        <p v-if="character.xp > 0" class="unbroken">
          {{ writeNumber(character.xp) }}
          <b v-if="isDueALevel(campaign.view, character)" class="small-print due">level up</b>
        </p>
        <p class="small-print">{{ writeCoins(gameOf(campaign.view), character.coins) }}</p>
      </td>
    </tr>
  </AppTable>
</template>

<style scoped>
.about {
  font-weight: 400;
}

.saves {
  display: flex;
  font-size: 13px;
  gap: 5px;
}

.saves span {
  flex: 0 0 auto;
  min-width: 18px;
  text-align: center;
}

.move {
  align-items: center;
  display: grid;
  gap: 0 8px;
  grid-auto-flow: column;
  justify-content: start;
}

.move .load {
  min-width: 104px;
}

.move > span {
  width: 44px;
}

.words {
  max-width: 220px;
}

.due {
  color: var(--accent);
}

@container (width < 860px) {
  .roster :deep(tr > :nth-child(6)) {
    display: none;
  }

  .move {
    grid-auto-flow: row;
  }
}

@container (width < 700px) {
  .saves {
    gap: 2px;
  }
}
</style>
