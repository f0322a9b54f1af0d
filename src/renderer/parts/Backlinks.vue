<script setup lang="ts">
import { ref, shallowRef, watch } from 'vue'
import type { Backlink } from '@shared/campaign/notes/backlinks'
import type { AnswerOf } from '@shared/ipc'
import { writeCount } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import RecordLink from './RecordLink.vue'
import { nounOf } from './use-links'

const AT_A_TIME = 20

// Whatever links to a record. It takes no room while nothing does.
const { record } = defineProps<{ record: { id: string } }>()
defineOptions({ name: 'RecordBacklinks' })
const campaign = useCampaign()
const most = ref(AT_A_TIME)
const found = shallowRef<AnswerOf<'backlinks'>>()

function pageOf({ trail }: Backlink) {
  return trail.find(nounOf)
}

watch(
  [() => record.id, most, () => campaign.revision],
  async ([id], _, onCleanup) => {
    let isStale = false
    onCleanup(() => (isStale = true))
    const answer = await request('backlinks', { id, most: most.value })
    if (!isStale) found.value = answer
  },
  { immediate: true },
)
</script>

<template>
  <section v-if="found?.count" class="backlinks" aria-label="Backlinks">
    <h2 class="small-print">Linked from {{ writeCount(found.count, 'page') }}</h2>
    <ul>
      <li v-for="link in found.links" :key="link.id" class="one-line">
        <RecordLink :to="pageOf(link)">
          <span :class="{ link: pageOf(link) }">{{ link.name }}</span>
        </RecordLink>
        <span class="small-print excerpt">{{ link.excerpt }}</span>
      </li>
    </ul>
    <AppButton v-if="found.count > most" look="quiet" @click="most *= 5">Show more</AppButton>
  </section>
</template>

<style scoped>
h2 {
  font-family: var(--sans);
}

li {
  line-height: 26px;
}

a {
  outline-offset: -2px;
}

.excerpt {
  margin-left: 8px;
}
</style>
