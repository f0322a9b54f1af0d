<script setup lang="ts">
import type { Revise } from './field-spec'
import { computed } from 'vue'
import type { Game } from '@shared/rules/games/game'
import type { Effect } from '@shared/rules/magic/effect'
import { effectOf } from '@shared/rules/magic/guess'
import type { SpellFacts } from '@shared/rules/magic/spell'
import AppButton from '@renderer/ui/AppButton.vue'
import { effectAmountFieldsOf, effectSaveFieldsOf } from './effect-fields'
import { HARM_FIELDS } from './monster-fields'
import PartList from './PartList.vue'
import PlainFields from './PlainFields.vue'
import { useReviser } from './use-reviser'

const { facts, game, onChange } = defineProps<{
  facts: SpellFacts
  game: Game
  onChange: (fields: Partial<SpellFacts>) => Promise<unknown>
}>()

const effect = computed(() => effectOf(facts, game.monsters.savesAgainst))

const revise = useReviser(
  () => ({ effect: effect.value }),
  (fields) => onChange(fields),
)('effect')

function change(fields: Partial<Effect>) {
  return revise((latest) => {
    const changed = { ...latest, ...fields }
    // A blank choice arrives as null.
    return { ...changed, against: changed.against ?? '' }
  })
}

const reviseExtra: Revise<Effect['extra']> = (revision) =>
  revise((latest) => ({ ...latest, extra: revision(latest.extra) }))
</script>

<template>
  <div class="effect" role="group" aria-label="Effect">
    <b>Effect</b>
    <div v-if="!facts.effect" class="guess">
      <p class="small-print">
        This is a guess from the spell’s text. Confirm it, or change what is wrong.
      </p>
      <AppButton @click="change({})">Confirm</AppButton>
    </div>
    <PlainFields :facts="effect" :fields="effectSaveFieldsOf(game, effect)" @change="change" />
    <PlainFields :facts="effect" :fields="effectAmountFieldsOf(effect)" @change="change" />
    <PartList
      v-slot="{ part, change: changePart }"
      noun="extra damage"
      :parts="effect.extra"
      :blank="{ damage: '1d6', damageType: '' }"
      @revise="reviseExtra"
    >
      <PlainFields :facts="part" :fields="HARM_FIELDS" @change="changePart" />
    </PartList>
  </div>
</template>

<style scoped>
.effect {
  border-top: 1px solid var(--line);
  display: grid;
  gap: 8px;
  padding-top: 8px;
}

/* Wider than other fields, since the choices are phrases. */
.effect :deep(.fields) {
  display: grid;
  gap: 8px;
  grid-template-columns: repeat(auto-fill, minmax(min(190px, 100%), 1fr));
}

.guess {
  align-items: center;
  display: flex;
  gap: 8px;
  justify-content: space-between;
}
</style>
