<script setup lang="ts">
import { computed } from 'vue'
import { runningWorkOf } from '@shared/campaign/calendar/running-work'
import { writeSeconds } from '@shared/campaign/clock/queries'
import { deadlineOf } from '@shared/campaign/world/queries'
import RecordLink from '@renderer/parts/RecordLink.vue'
import SchemeDial from '@renderer/parts/SchemeDial.vue'
import TimerBar from '@renderer/parts/TimerBar.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppPanel from '@renderer/ui/AppPanel.vue'

const MOST_OF_A_KIND = 6

const campaign = useCampaign()
const now = computed(() => campaign.view.get('clock').elapsed)
const work = computed(() => runningWorkOf(campaign.view))
/** The nearest to full first. */
const schemes = computed(() =>
  campaign.view
    .ofKind('scheme')
    .filter(({ filled, segments }) => filled < segments)
    .sort((a, b) => a.segments - a.filled - (b.segments - b.filled)),
)
/** One with a deadline is among the work already. */
const quests = computed(() =>
  campaign.view.ofKind('quest').filter((quest) => quest.state === 'taken' && !deadlineOf(quest)),
)
const finds = computed(() => campaign.view.ofKind('search').filter(({ endsAt }) => endsAt === null))
const lists = computed(() => [finds.value, work.value, schemes.value, quests.value])
const leftOut = computed(() =>
  lists.value.reduce((sum, { length }) => sum + Math.max(0, length - MOST_OF_A_KIND), 0),
)
</script>

<template>
  <AppPanel title="Running">
    <div v-for="{ id, marketId, characterId } in finds.slice(0, MOST_OF_A_KIND)" :key="id">
      <RecordLink :to="{ kind: 'market', id: marketId }">
        {{ campaign.view.find('character', characterId)?.name }}’s search has ended
      </RecordLink>
      <p class="small-print">Prepare what was found, or leave it</p>
    </div>
    <div
      v-for="({ name, about, since, endsAt }, index) in work.slice(0, MOST_OF_A_KIND)"
      :key="index"
      class="work"
    >
      <RecordLink :to="about">{{ name }}</RecordLink>
      <TimerBar v-if="since !== undefined" :from="since" :to="endsAt" />
      <p v-else class="small-print">{{ writeSeconds(campaign.view, endsAt - now) }} left</p>
    </div>
    <div v-for="scheme in schemes.slice(0, MOST_OF_A_KIND)" :key="scheme.id" class="scheme">
      <SchemeDial :scheme />
      <div>
        <RecordLink :to="{ kind: 'faction', id: scheme.factionId }">{{ scheme.name }}</RecordLink>
        <p class="small-print">
          {{ campaign.view.find('faction', scheme.factionId)?.name }} · {{ scheme.filled }} of
          {{ scheme.segments }}
        </p>
      </div>
    </div>
    <div v-for="quest in quests.slice(0, MOST_OF_A_KIND)" :key="quest.id">
      <RecordLink :to="quest">{{ quest.name }}</RecordLink>
      <p class="small-print">
        {{ quest.isOverdue ? 'A quest whose time has run out' : 'A quest' }}
      </p>
    </div>
    <p v-if="leftOut > 0" class="small-print">And {{ leftOut }} more.</p>
    <p v-if="lists.every(({ length }) => length === 0)" class="small-print">
      Nothing. Journeys, searches, rituals, projects, quests and factions’ clocks show here.
    </p>
  </AppPanel>
</template>

<style scoped>
.work {
  display: grid;
  gap: 3px;
}

.scheme {
  align-items: center;
  display: flex;
  gap: 10px;
}
</style>
