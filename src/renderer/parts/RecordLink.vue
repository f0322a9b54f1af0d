<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { useCampaign } from '@renderer/stores/campaign'
import { useNotices } from '@renderer/stores/notices'
import { PAGES, routeTo, type Destination } from './links'

const { to } = defineProps<{ to?: Destination }>()

/** The log outlives what it names. */
async function sayIfGone(): Promise<void> {
  if (to?.isBuiltIn) return
  const campaign = useCampaign()
  const page = PAGES.find(({ kind }) => kind === to?.kind)
  if (!to || !page || !(await campaign.load([page.kind])) || campaign.view.byId(to.id)) return
  useNotices().tell({ text: `That ${page.noun.toLowerCase()} has been deleted.` })
}
</script>

<template>
  <RouterLink v-if="to" :to="routeTo(to)" aria-current-value="false" @click="sayIfGone">
    <slot />
  </RouterLink>
  <slot v-else />
</template>
