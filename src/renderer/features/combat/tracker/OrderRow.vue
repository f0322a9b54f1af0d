<script setup lang="ts">
import { Check, Crosshair, SquareCheck } from '@lucide/vue'
import { computed } from 'vue'
import { writeClasses } from '@shared/campaign/characters/queries'
import { conditionsOf, fighterOf, type Combatant } from '@shared/campaign/combat/fighters'
import type { PlaceInOrder } from '@shared/campaign/combat/records'
import { decisiveOf, gameOf } from '@shared/campaign/settings/queries'
import { routineOf, strengthOf, type Side } from '@shared/rules/combat/fighter'
import { writeDamage } from '@shared/rules/combat/stat-block'
import { isBloodied, isDying } from '@shared/rules/combat/wounds'
import { writeState } from '@shared/rules/combat/writing'
import { capitalise, joinDetails } from '@shared/rules/wording'
import ConditionTag from '@renderer/parts/ConditionTag.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppMeter from '@renderer/ui/AppMeter.vue'
import AppTag from '@renderer/ui/AppTag.vue'
import { useTracker } from './use-tracker'

// Its props are plain values, so that a turn redraws only the rows that it changed.
const { combatant, side, weapon } = defineProps<{
  combatant: Combatant
  side: Side
  initiative: number
  stage: PlaceInOrder['stage']
  weapon: string
  isBeaten: boolean
  hasTurn: boolean
  isActor: boolean
  isCursor: boolean
  isMarked: boolean
}>()
const campaign = useCampaign()
const tracker = useTracker()
const game = gameOf(campaign.view)

const fighter = computed(() => fighterOf(campaign.view, combatant, side))
const conditions = computed(() => conditionsOf(campaign.view, combatant.id))
const about = computed(() =>
  combatant.kind === 'character'
    ? joinDetails(writeClasses(campaign.view, combatant), side === 'foes' && 'foe')
    : side === 'party'
      ? 'ally'
      : '',
)
const damage = computed(() => {
  const { actions } = fighter.value
  const usual =
    actions.find(({ name }) => name === weapon) ?? actions[routineOf(fighter.value)[0] ?? 0]
  return usual && writeDamage(usual, game, decisiveOf(campaign.view))
})
const state = computed(() => {
  const { health } = fighter.value
  const { successes, failures } = health.deathSaves
  const fate =
    combatant.kind === 'creature' ? 'may regenerate' : `${successes} made, ${failures} failed`
  return capitalise(
    joinDetails(writeState(game.fighting, health), isDying(game.fighting, health) && fate),
  )
})
const tone = computed(() => (isBloodied(combatant) ? 'bad' : 'good'))

function point({ ctrlKey, metaKey, shiftKey }: MouseEvent): void {
  if (ctrlKey || metaKey || shiftKey) tracker.aim.addMark(combatant.id)
  else tracker.aim.pointAt(combatant.id)
  void tracker.focus()
}
</script>

<template>
  <tr
    :class="[side, { faint: isBeaten, actor: isActor, cursor: isCursor }]"
    :aria-current="hasTurn"
    @click="point"
    @dblclick="tracker.aim.chooseActor(combatant.id)"
  >
    <td class="initiative">
      {{ game.fighting.initiative.die ? initiative : '' }}
      <Check v-if="stage === 'done' && !isBeaten" :size="12" aria-label="has had its turn" />
    </td>
    <th scope="row">
      <button type="button" class="name" :aria-pressed="isMarked">
        <span class="aim">
          <SquareCheck v-if="isMarked" :size="15" aria-hidden="true" />
          <Crosshair v-else-if="isCursor" :size="15" aria-hidden="true" />
        </span>
        {{ combatant.name }}
      </button>
      <span class="small-print about">{{ about }}</span>
    </th>
    <td>{{ fighter.defence }}</td>
    <td>
      <div class="health">
        <AppMeter
          :label="`${combatant.hp} of ${combatant.maxHp}`"
          :value="combatant.hp"
          :max="combatant.maxHp"
          :tone
        />
        <span class="unbroken">{{ combatant.hp }} / {{ combatant.maxHp }}</span>
        <span v-if="combatant.tempHp > 0" class="small-print unbroken">
          +{{ combatant.tempHp }} temp
        </span>
        <span
          v-if="game.fighting.woundsStrength || fighter.health.strengthLost > 0"
          class="small-print unbroken"
        >
          STR {{ strengthOf(fighter) }}
        </span>
      </div>
    </td>
    <td class="unbroken">{{ damage }}</td>
    <td class="state">
      <div class="row">
        <AppTag v-if="state" :tone="side === 'party' ? 'bad' : 'muted'">{{ state }}</AppTag>
        <AppTag v-if="stage === 'delaying'" tone="accent">Delaying</AppTag>
        <template v-if="combatant.status !== 'dead'">
          <ConditionTag
            v-for="condition in conditions"
            :key="condition.id"
            :condition
            offers-save
          />
        </template>
      </div>
    </td>
  </tr>
</template>

<style scoped>
tr {
  cursor: pointer;
  height: 30px;
  user-select: none;
}

tr.actor:not([aria-current='true']) .name {
  color: var(--accent);
  text-decoration: underline;
}

tr.cursor {
  outline: 1px dashed var(--accent);
  outline-offset: -1px;
}

.initiative {
  white-space: nowrap;
  width: 50px;
}

.name {
  font-weight: 700;
}

.foes .name {
  font-weight: 400;
}

.aim {
  color: var(--accent);
  display: inline-block;
  height: 15px;
  line-height: 0;
  vertical-align: middle;
  width: 17px;
}

.about {
  display: inline-block;
  white-space: nowrap;
  font-weight: 400;
  margin-left: 6px;
}

.health {
  align-items: center;
  display: flex;
  gap: 8px;
}

.health .meter {
  flex: none;
  width: clamp(40px, 9cqw, 96px);
  min-width: 0;
}

.state {
  width: 30%;
}

@container (width < 700px) {
  .about {
    display: none;
  }
}

.state .row {
  gap: 3px 5px;
}
</style>
