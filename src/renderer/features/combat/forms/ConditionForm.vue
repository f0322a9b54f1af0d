<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { conditionsOf } from '@shared/campaign/combat/fighters'
import { UNSEEN } from '@shared/campaign/combat/terms'
import { parseLasting } from '@shared/rules/combat/lasting'
import { conditionNamed, CONDITIONS, MONSTER_RANGES } from '@shared/rules/combat/monster-terms'
import ConditionTag from '@renderer/parts/ConditionTag.vue'
import { useCampaign } from '@renderer/stores/campaign'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { someName, wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'
import { useTracker } from '../tracker/use-tracker'
import SaveFields from './SaveFields.vue'
import TargetNote from './TargetNote.vue'

const OFFERED = [...new Set([...CONDITIONS, ...UNSEEN])].sort()

const campaign = useCampaign()
const { aim, send } = useTracker()
const listId = useId()

const name = useTyped((text) => conditionNamed(someName(text)))
const lasts = useTyped(unlessEmpty((text) => parseLasting(text, 1, () => 1)))
const against = ref('')
const dc = useTyped(unlessEmpty(wholeNumberIn(MONSTER_RANGES.dc)))
const present = computed(() => aim.targetIds.flatMap((id) => conditionsOf(campaign.view, id)))

function give() {
  const save = against.value ? { against: against.value, dc: dc.parsed ?? null } : null
  return send('giveCondition', {
    ids: aim.targetIds,
    name: name.parsed ?? '',
    lasts: lasts.text,
    save,
  })
}
</script>

<template>
  <InlineForm label="Give a condition" action="Give" @submit="give">
    <TargetNote />
    <div class="fields">
      <TextField v-bind="name.field" label="Condition" :hint="name.parsed" :list="listId" />
      <TextField v-bind="lasts.field" label="Rounds, or a time" placeholder="3, or 2d4 turns" />
      <SaveFields v-model="against" label="A save ends it" none="No" :dc="dc.field" />
    </div>
    <datalist :id="listId">
      <option v-for="known in OFFERED" :key="known" :value="known" />
    </datalist>
    <div v-if="present.length > 0" class="row">
      <ConditionTag v-for="condition in present" :key="condition.id" :condition offers-save />
    </div>
  </InlineForm>
</template>
