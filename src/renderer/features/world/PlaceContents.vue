<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { placeOf } from '@shared/campaign/groups/queries'
import { stashesAt, stashIn } from '@shared/campaign/inventory/queries'
import { isOpen, npcsOf, type Place } from '@shared/campaign/world/queries'
import { capitalise } from '@shared/rules/wording'
import BandRow from '@renderer/parts/BandRow.vue'
import { routeTo } from '@renderer/parts/links'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'

const { place } = defineProps<{ place: Place }>()
const campaign = useCampaign()
const router = useRouter()

const present = computed(() => [
  ...campaign.view
    .ofKind('group')
    .filter((group) => placeOf(campaign.view, group)?.id === place.id),
  ...stashesAt(campaign.view, place.id),
  ...[...npcsOf(campaign.view), ...campaign.view.ofKind('faction')]
    .filter(({ placeId }) => placeId === place.id)
    .map((record) => ({ ...record, screen: 'world' })),
])
const hooks = computed(() =>
  [
    ...campaign.view.ofKind('quest').filter(isOpen),
    ...campaign.view.ofKind('rumour').filter(({ isHeard }) => !isHeard),
    ...campaign.view.ofKind('project').filter(({ isDone }) => !isDone),
  ].filter(({ placeId }) => placeId === place.id),
)
const bands = computed(() =>
  campaign.view.ofKind('band').filter(({ placeId }) => placeId === place.id),
)

async function addStash(): Promise<void> {
  const update = await campaign.create('stash', stashIn(place))
  if (update?.madeId) await router.push(routeTo({ kind: 'stash', id: update.madeId }))
}
</script>

<template>
  <div class="stack contents">
    <div class="row">
      <h2>Here now</h2>
      <RecordLink v-for="thing in present" :key="thing.id" :to="thing" class="link">
        {{ thing.name }}
      </RecordLink>
      <span v-if="present.length + bands.length === 0" class="small-print">
        No one, and nothing of the party’s.
      </span>
      <AppButton class="pushed" :icon="Plus" @click="addStash">Add stash</AppButton>
    </div>
    <p v-for="hook in hooks" :key="hook.id" class="one-line">
      <span class="small-print">{{ capitalise(hook.kind) }}</span>
      {{ ' ' }}
      <RecordLink :to="hook" class="link">{{ hook.name }}</RecordLink>
    </p>
    <BandRow v-for="band in bands" :key="band.id" :band />
  </div>
</template>

<style scoped>
.contents {
  gap: 6px;
}

h2 {
  font-size: 16px;
}
</style>
