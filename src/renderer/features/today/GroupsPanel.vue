<script setup lang="ts">
import { computed } from 'vue'
import { presentDelveOf } from '@shared/campaign/dungeons/delves'
import { membersOf, placeOf, writeAbsence, type Group } from '@shared/campaign/groups/queries'
import { placesAround } from '@shared/campaign/world/queries'
import { isBloodied } from '@shared/rules/combat/wounds'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppMeter from '@renderer/ui/AppMeter.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'

const MOST_MEMBERS = 12

const campaign = useCampaign()
const party = useParty()

function whereaboutsOf(group: Group): { text: string; to?: { kind: string; id: string } } {
  const { view } = campaign
  const dungeon = view.find('dungeon', presentDelveOf(view, group.id)?.dungeonId ?? '')
  if (dungeon) return { text: `In ${dungeon.name}`, to: dungeon }
  const places = placesAround(view, placeOf(view, group)?.id ?? null)
  if (places.length > 0)
    return { text: `In ${places.map(({ name }) => name).join(', ')}`, to: places[0] }
  return { text: writeAbsence(view, group) ?? 'At no place', to: group }
}

const others = computed(() =>
  party.groups.filter(
    (group) => group !== party.group && membersOf(campaign.view, group).length > 0,
  ),
)
</script>

<template>
  <AppPanel v-if="party.group && party.people.length + others.length > 0" :title="party.group.name">
    <template #actions>
      <RecordLink :to="whereaboutsOf(party.group).to" class="link">
        {{ whereaboutsOf(party.group).text }}
      </RecordLink>
    </template>
    <ul>
      <li v-for="member in party.people.slice(0, MOST_MEMBERS)" :key="member.id" class="member">
        <RecordLink :to="member" class="one-line">{{ member.name }}</RecordLink>
        <AppMeter
          :label="`${member.name}’s hit points`"
          :value="member.hp"
          :max="member.maxHp"
          :tone="isBloodied(member) ? 'bad' : 'good'"
        />
        <span class="small-print">{{ member.hp }} / {{ member.maxHp }}</span>
      </li>
    </ul>
    <p v-for="group in others" :key="group.id" class="row">
      <RecordLink :to="group">
        <b>{{ group.name }}</b>
      </RecordLink>
      <span class="small-print">{{ whereaboutsOf(group).text }}</span>
    </p>
  </AppPanel>
</template>

<style scoped>
.member {
  align-items: center;
  display: grid;
  gap: 10px;
  grid-template-columns: minmax(0, 1fr) 90px 52px;
  line-height: 25px;
}

.member span {
  text-align: right;
}
</style>
