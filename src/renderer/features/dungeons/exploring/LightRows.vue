<script setup lang="ts">
import { Flame, FlameKindling, X } from '@lucide/vue'
import { computed, ref } from 'vue'
import {
  fuelOf,
  hasLight,
  lightsOf,
  secondsLeftOf,
  turnsLeftOf,
} from '@shared/campaign/dungeons/delves'
import type { Room } from '@shared/campaign/dungeons/queries'
import type { Group } from '@shared/campaign/groups/queries'
import { DUNGEON_RANGES } from '@shared/rules/dungeons/terms'
import { writeCount } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppMeter from '@renderer/ui/AppMeter.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { someName, wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'

const { group, room } = defineProps<{ group: Group; room: Room }>()
const campaign = useCampaign()

const lights = computed(() =>
  lightsOf(campaign.view, group).map((light) => {
    const left = secondsLeftOf(campaign.view, light)
    const turns = turnsLeftOf(campaign.view, light)
    return { light, left, turns, holder: campaign.view.get('character', light.holderId).name }
  }),
)
const fuels = computed(() =>
  (['torch', 'lantern'] as const).map((fuel) => ({
    fuel,
    count: fuelOf(campaign.view, group, fuel).count,
  })),
)

const isAdding = ref(false)
const name = useTyped(someName, 'Light spell')
const turns = useTyped(wholeNumberIn(DUNGEON_RANGES.period), '12')
</script>

<template>
  <div class="lights" role="group" aria-label="Light">
    <div v-for="{ light, left, turns: count, holder } in lights" :key="light.id" class="light">
      <span :class="{ 'is-bad': count <= 1 }">
        {{ light.name }}: {{ writeCount(count, 'turn') }} left
        <span class="small-print">{{ light.endsAt === null ? 'put out' : holder }}</span>
      </span>
      <AppMeter
        :label="`${light.name}, ${count} turns`"
        :value="left"
        :max="light.seconds"
        tone="accent"
      />
      <AppButton
        look="quiet"
        :icon="light.endsAt === null ? Flame : FlameKindling"
        :label="`${light.endsAt === null ? 'Light' : 'Put out'} the ${light.name.toLowerCase()}`"
        @click="campaign.send('toggleLight', { id: light.id })"
      />
      <AppButton
        look="quiet"
        :icon="X"
        :label="`Drop the ${light.name.toLowerCase()}`"
        @click="campaign.trash(light)"
      />
    </div>
    <div class="row buttons">
      <b v-if="!hasLight(campaign.view, group, room)" class="is-bad">Dark.</b>
      <AppButton
        v-for="{ fuel, count } in fuels"
        :key="fuel"
        :label="`Light a ${fuel}`"
        @click="campaign.send('lightUp', { groupId: group.id, fuel })"
      >
        {{ fuel === 'torch' ? 'Torch' : 'Lantern' }}
        <span class="small-print">{{ count }}</span>
      </AppButton>
      <AppButton look="quiet" @click="isAdding = true">Other…</AppButton>
    </div>
    <InlineForm
      v-if="isAdding"
      label="Another light"
      action="Light"
      @submit="
        campaign.send('addLight', { groupId: group.id, name: name.text, turns: turns.parsed ?? 1 })
      "
      @close="isAdding = false"
    >
      <TextField v-bind="name.field" label="What it is" />
      <TextField v-bind="turns.field" label="Turns" />
    </InlineForm>
  </div>
</template>

<style scoped>
.lights {
  display: grid;
  gap: 3px;
}

.light {
  align-items: center;
  display: grid;
  gap: 4px;
  grid-template-columns: minmax(0, 1fr) 56px 26px 26px;
}

.buttons {
  gap: 5px;
}

.button {
  height: 28px;
  padding-inline: 6px;
}

.light .button {
  padding: 0;
  width: 26px;
}
</style>
