<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { nowOf, writeSeconds } from '@shared/campaign/clock/queries'
import { schoolIdsOf, schoolsOf } from '@shared/campaign/magic/queries'
import { sourcesOf, type Ranking, type Source } from '@shared/campaign/markets/sources'
import { gameOf } from '@shared/campaign/settings/queries'
import { writePrice } from '@shared/rules/games/coins'
import { ritualLevelOf } from '@shared/rules/magic/ritual'
import type { SpellFacts } from '@shared/rules/magic/spell'
import { writeChance } from '@shared/rules/skills/checks'
import { joinDetails, writeCount, writeDaysAway } from '@shared/rules/wording'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import SetFields from '@renderer/parts/SetFields.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useNotices } from '@renderer/stores/notices'
import { useParty } from '@renderer/stores/party'
import { request } from '@renderer/stores/requests'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import { optionsNamed } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'

const MOST_SHOWN = 12
const RANKINGS = optionsNamed({ odds: 'Best chance', price: 'Cheapest', time: 'Soonest' })

const spell = defineModel<SpellFacts>()
const campaign = useCampaign()
const notices = useNotices()
const party = useParty()
const table = useTemplateRef('table')

const schoolIds = ref(
  schoolsOf(campaign.view)
    .slice(0, 1)
    .map(({ id }) => id),
)
const level = ref(1)
const by = ref<Ranking>('odds')
const wanted = computed(() => ({ schoolIds: schoolIds.value, level: level.value }))
const sources = computed(() => sourcesOf(campaign.view, party.group, wanted.value, by.value))
const note = computed(() => {
  const schools = schoolIds.value.map((id) => campaign.view.find('school', id)?.name).join(' or ')
  return joinDetails(spell.value?.name, `${schools} ${level.value}`)
})

function writeTravel({ travelSeconds }: Source): string {
  return travelSeconds === undefined
    ? 'no route'
    : travelSeconds === 0
      ? 'here'
      : writeSeconds(campaign.view, travelSeconds)
}

function routeToShelf({ market }: Source) {
  return { name: 'markets', params: { id: market.id }, query: { school: schoolIds.value[0] } }
}

function chooseByHand(ids: string[], wantedLevel: number): void {
  spell.value = undefined
  schoolIds.value = ids
  level.value = wantedLevel
}

async function copy(): Promise<void> {
  const copied = await request('copyMaterialsAnswer', {
    ...wanted.value,
    groupId: party.group?.id,
    by: by.value,
  })
  if (copied) notices.tell({ text: 'Copied. It holds only what the party knows.' })
}

watch(spell, (chosen) => {
  if (!chosen) return
  const ids = schoolIdsOf(campaign.view, chosen)
  if (ids.length > 0) schoolIds.value = ids
  level.value = ritualLevelOf(chosen.level)
  table.value?.scrollIntoView({ block: 'nearest' })
})
</script>

<template>
  <AppPanel title="Where can we get…" :note>
    <template #actions>
      <AppButton :icon="Copy" @click="copy">Copy for the players</AppButton>
    </template>
    <div class="question">
      <LibraryPicker
        type="spell"
        label="For a spell"
        placeholder="Type its name"
        only-known
        @pick="(picked) => (spell = picked)"
      />
      <SetFields
        :school-id="schoolIds[0] ?? ''"
        :level
        @update:school-id="(id) => chooseByHand([id], level)"
        @update:level="(chosen) => chooseByHand(schoolIds, chosen)"
      />
      <SelectField v-model="by" label="List first" :options="RANKINGS" />
    </div>
    <div ref="table">
      <AppTable
        v-if="sources.length > 0"
        label="Sources"
        :columns="[
          'Market',
          'Chance',
          'Price',
          'To look',
          'Travel',
          'Next test',
          'Now, for the GM',
        ]"
      >
        <tr v-for="source in sources.slice(0, MOST_SHOWN)" :key="source.market.id">
          <th scope="row">
            <RouterLink :to="routeToShelf(source)">{{ source.name }}</RouterLink>
            <p v-if="source.isBarred" class="small-print">members only</p>
          </th>
          <td>{{ writeChance(source.chance) }}</td>
          <td class="unbroken">{{ writePrice(gameOf(campaign.view), source.price) }}</td>
          <td>{{ source.isKnown ? 'looked' : writeSeconds(campaign.view, source.lookSeconds) }}</td>
          <td>{{ writeTravel(source) }}</td>
          <td>
            {{
              source.nextTest === undefined
                ? '–'
                : writeDaysAway(source.nextTest - nowOf(campaign.view).day)
            }}
          </td>
          <td :class="{ 'is-good': source.sets }">
            {{
              source.sets === undefined
                ? 'by search'
                : source.sets
                  ? writeCount(source.sets, 'set')
                  : 'none'
            }}
          </td>
        </tr>
      </AppTable>
      <p v-else class="small-print">
        {{
          campaign.view.ofKind('market').length > 0
            ? 'No market ever has that level.'
            : 'There is no market yet. Add one under Markets.'
        }}
      </p>
      <p v-if="sources.length > MOST_SHOWN" class="small-print">
        The best {{ MOST_SHOWN }} of {{ sources.length }}
      </p>
    </div>
  </AppPanel>
</template>

<style scoped>
.question {
  display: grid;
  gap: 8px;
  grid-template-columns: minmax(0, 2fr) minmax(0, 1.3fr) 60px minmax(0, 1fr);
}

th p {
  font-weight: 400;
}
</style>
