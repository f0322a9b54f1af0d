<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed, reactive, ref } from 'vue'
import { examineNeeds, type Rite } from '@shared/campaign/rites/queries'
import { REAL_ROLL } from '@shared/campaign/rites/terms'
import { parseSpan } from '@shared/rules/calendar/span'
import { hasDice } from '@shared/rules/dice/notation'
import { joinDetails, writeList } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import AppButton from '@renderer/ui/AppButton.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import { optionsOf } from '@renderer/ui/options'
import { acceptedBy, wholeNumberIn } from '@renderer/ui/parsing'
import SelectField from '@renderer/ui/SelectField.vue'
import TextField from '@renderer/ui/TextField.vue'
import { unlessEmpty, useTyped } from '@renderer/ui/use-typed'

const { rite } = defineProps<{ rite: Rite }>()
const campaign = useCampaign()
const party = useParty()

const knowers = computed(() =>
  campaign.view
    .ofKind('character')
    .filter(({ riteIds, status }) => status === 'alive' && riteIds.includes(rite.id)),
)
const chosenId = ref<string>()
const performer = computed(
  () =>
    party.people.find(({ id }) => id === chosenId.value) ??
    party.people.find((person) => knowers.value.includes(person)) ??
    party.people[0],
)
const needs = computed(() =>
  performer.value ? examineNeeds(campaign.view, rite, performer.value) : [],
)
const texts = computed(() =>
  Object.entries({ Effect: rite.effect, Ending: rite.ending, Mishap: rite.mishap }).filter(
    ([, text]) => text,
  ),
)

const ticks = reactive<boolean[]>([])
const monsterId = ref(rite.monsterId ?? '')
const realRoll = useTyped(unlessEmpty(wholeNumberIn(REAL_ROLL)))
const lasts = useTyped(unlessEmpty(acceptedBy(parseSpan)))

async function perform(event: SubmitEvent): Promise<void> {
  if (!performer.value) return
  const update = await campaign.send('performRite', {
    riteId: rite.id,
    characterId: performer.value.id,
    ticked: ticks.flatMap((ticked, index) => (ticked ? index : [])),
    monsterId: monsterId.value || null,
    realRoll: realRoll.parsed,
    lasts: lasts.parsed,
    passTime: (event.submitter as HTMLButtonElement | null)?.value !== 'begin',
  })
  if (!update) return
  ticks.length = 0
  realRoll.text = ''
}
</script>

<template>
  <p class="small-print">
    {{
      joinDetails(
        rite.spell && `Recasts ${rite.spell}`,
        `takes ${rite.takes}`,
        `known to ${writeList(knowers.map(({ name }) => name)) || 'no one'}`,
      )
    }}
  </p>
  <ul aria-label="Needs">
    <li v-for="(need, index) in performer ? needs : []" :key="index" class="row need">
      <template v-if="need.isMet">
        <Check class="is-good" :size="16" aria-label="Met" />
        {{ need.text }}
      </template>
      <CheckField
        v-else
        :label="need.text"
        :model-value="ticks[index] ?? false"
        @update:model-value="(ticked) => (ticks[index] = ticked)"
      />
      <span class="small-print">
        <span :class="{ 'is-bad': need.isMet === false }">
          {{ joinDetails(need.note, need.usedUp && 'the rite uses it up') }}
        </span>
      </span>
    </li>
    <li v-for="(need, index) in performer ? [] : rite.needs" :key="index">{{ need.text }}</li>
  </ul>
  <ol class="prose steps">
    <li v-for="(step, index) in rite.steps.split('\n').filter(Boolean)" :key="index">{{ step }}</li>
  </ol>
  <p v-for="[heading, text] in texts" :key="heading" class="prose">
    <b>{{ heading }}.</b>
    {{ text }}
  </p>

  <form v-if="performer" class="stack perform" aria-label="Perform" @submit.prevent="perform">
    <div class="fields">
      <SelectField
        label="Who performs it"
        :options="optionsOf(party.people)"
        :model-value="performer.id"
        @update:model-value="(id) => (chosenId = id)"
      />
      <template v-if="rite.summons">
        <SelectField
          v-if="!rite.monsterId"
          v-model="monsterId"
          label="Monster"
          :options="optionsOf(campaign.view.ofKind('monster'), 'Choose…')"
        />
        <TextField
          v-bind="realRoll.field"
          :label="hasDice(rite.summons) ? `Real ${rite.summons}` : 'How many'"
          :placeholder="rite.summons"
        />
      </template>
      <TextField v-if="rite.lasts" v-bind="lasts.field" label="Lasts" :placeholder="rite.lasts" />
    </div>
    <div class="row">
      <AppButton type="submit" look="primary">Perform</AppButton>
      <AppButton type="submit" value="begin" title="No time passes yet, so it can be interrupted">
        Only begin
      </AppButton>
      <AppButton
        v-if="!knowers.includes(performer)"
        look="quiet"
        @click="campaign.edit(performer, { riteIds: [...performer.riteIds, rite.id] })"
      >
        Teach it to {{ performer.name }}
      </AppButton>
    </div>
  </form>
  <p v-else class="small-print">Add a character to the party to perform it.</p>
</template>

<style scoped>
.need {
  gap: 0 7px;
  min-height: 26px;
  padding-left: 23px;
}

/* The tick hangs, so that a note that wraps lines up with the words. */
.need > :first-child {
  margin-left: -23px;
}

.prose {
  font: 15px/1.4 var(--serif);
}

.steps {
  list-style: decimal;
  padding-left: 22px;
}

.perform {
  border-top: 1px solid var(--line);
  gap: 10px;
  padding-top: 10px;
}
</style>
