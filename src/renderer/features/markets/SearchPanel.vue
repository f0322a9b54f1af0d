<script setup lang="ts">
import { computed, ref } from 'vue'
import { priceListOf, termsOf, type NamedMarket } from '@shared/campaign/markets/queries'
import { findsOf } from '@shared/campaign/markets/searches'
import { findsIn } from '@shared/campaign/markets/stock'
import { parseFaces } from '@shared/rules/dice/typed-line'
import TimerBar from '@renderer/parts/TimerBar.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import { optionsOf } from '@renderer/ui/options'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'

const { entry } = defineProps<{ entry: NamedMarket }>()
const campaign = useCampaign()
const party = useParty()

const chosenId = ref<string>()
const rolls = useTyped((text) => parseFaces(text, 100))
const searcher = computed(
  () => party.people.find(({ id }) => id === chosenId.value) ?? party.people[0],
)
const prices = computed(() => priceListOf(campaign.view, entry.market.marketKind))
const searches = computed(() =>
  campaign.view
    .ofKind('search')
    .filter(({ marketId }) => marketId === entry.market.id)
    .map((search) => {
      const period = findsOf(campaign.view, search)
      const finds = findsIn(campaign.view, period).map(({ school, test }) => ({
        school,
        levels: prices.value.slice(0, test.maxLevel),
      }))
      return { search, finds, name: campaign.view.find('character', search.characterId)?.name }
    }),
)

async function start(characterId: string): Promise<void> {
  const args = { characterId, marketId: entry.market.id, rolls: rolls.parsed }
  if (await campaign.send('startSearch', args)) rolls.text = ''
}
</script>

<template>
  <AppPanel
    title="Searches"
    :note="`A search takes ${termsOf(campaign.view, entry.market.marketKind).lookTime}, and ends by the calendar.`"
  >
    <div
      v-for="{ search, finds, name } in searches"
      :key="search.id"
      class="stack search"
      role="group"
      :aria-label="`${name}’s search`"
    >
      <div class="row">
        <b>{{ name }}</b>
        <TimerBar v-if="search.endsAt !== null" :from="search.startedAt" :to="search.endsAt" />
        <AppButton class="pushed" @click="campaign.send('endSearch', { searchId: search.id })">
          {{ search.endsAt === null ? (finds.length > 0 ? 'Leave the rest' : 'Done') : 'Give up' }}
        </AppButton>
      </div>
      <div v-for="{ school, levels } in finds" :key="school.id" class="row find">
        <span>Prepare {{ school.name }} at</span>
        <AppButton
          v-for="{ level, price } in levels"
          :key="level"
          @click="campaign.send('prepareFind', { searchId: search.id, schoolId: school.id, level })"
        >
          <b>L{{ level }}</b>
          {{ price }}
        </AppButton>
      </div>
    </div>
    <div v-if="searcher" class="start">
      <SelectField
        label="Who searches"
        :options="optionsOf(party.people)"
        :model-value="searcher.id"
        @update:model-value="(id) => (chosenId = id)"
      />
      <TextField
        v-bind="rolls.field"
        label="Real d100s, school by school"
        placeholder="Rolled for you"
      />
      <AppButton :disabled="!rolls.parsed" @click="start(searcher.id)">Start a search</AppButton>
    </div>
    <p v-else class="small-print">Add a character to the party to search here.</p>
  </AppPanel>
</template>

<style scoped>
.search {
  border-bottom: 1px solid var(--line);
  gap: 6px;
  padding-bottom: 10px;
}

.find {
  gap: 4px;
}

.start {
  align-items: end;
  display: grid;
  gap: 8px;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
}
</style>
