<script setup lang="ts">
import { gameOf } from '@shared/campaign/settings/queries'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import GearListField from './GearListField.vue'
import type { Loot } from './use-loot'

const loot = defineModel<Loot>({ required: true })
const { xpForTreasure } = gameOf(useCampaign().view).has
</script>

<template>
  <GearListField
    v-model="loot.list.text"
    label="Treasure, one thing to a line. Coins are shared."
    :reading="loot.list.reading"
  />
  <SelectField
    v-if="loot.found?.stacks.length"
    v-model="loot.holderId"
    label="Who carries the things"
    :options="optionsOf(loot.holders)"
  />
  <CheckField
    v-if="xpForTreasure"
    v-model="loot.isWorthXp"
    label="Coins and valuables are worth XP too"
  />
</template>
