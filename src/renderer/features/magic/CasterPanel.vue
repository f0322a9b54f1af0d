<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Character } from '@shared/campaign/characters/queries'
import { writeSeconds } from '@shared/campaign/clock/queries'
import { schoolsOf, spellsKnownBy, type Spell } from '@shared/campaign/magic/queries'
import { ritualFor } from '@shared/campaign/magic/sets'
import { isOn } from '@shared/campaign/settings/queries'
import RecordLink from '@renderer/parts/RecordLink.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import SelectField from '@renderer/ui/SelectField.vue'
import RitualForm from './RitualForm.vue'

const { caster } = defineProps<{ caster: Character }>()
const emit = defineEmits<{ seek: [spell: Spell] }>()
const campaign = useCampaign()

const openId = ref<string>()
const schoolOptions = computed(() => [
  { value: '', label: 'Which school?' },
  ...schoolsOf(campaign.view).map(({ name }) => ({ value: name, label: name })),
])
const rows = computed(() =>
  spellsKnownBy(campaign.view, caster).map(({ spell }) => {
    const needs = ritualFor(campaign.view, caster, spell)
    const schools = needs.schoolIds.map((id) => campaign.view.get('school', id).name).join(' or ')
    const [set] = needs.sets
    return {
      spell,
      needs,
      set,
      wanted: schools && `${schools} ${needs.level}`,
      carrier: set && campaign.view.byId(set.holderId),
    }
  }),
)
</script>

<template>
  <AppPanel>
    <template #title>
      <RecordLink :to="caster">{{ caster.name }}</RecordLink>
    </template>
    <AppTable
      :label="`${caster.name}’s rituals`"
      :columns="['Spell', 'Time', 'Space', 'Set', 'Actions']"
    >
      <template v-for="{ spell, needs, set, wanted, carrier } in rows" :key="spell.id">
        <tr :class="{ faint: spell.unfitForRitual }">
          <th scope="row" :title="spell.text">{{ spell.name }}</th>
          <td class="unbroken">{{ writeSeconds(campaign.view, needs.seconds) }}</td>
          <td class="unbroken">{{ needs.squareFeet }} sq ft</td>
          <td>
            <SelectField
              v-if="!wanted"
              :label="`School of ${spell.name}`"
              hide-label
              :options="schoolOptions"
              model-value=""
              @update:model-value="(school) => campaign.edit(spell, { schools: [school] })"
            />
            <template v-else>
              {{ wanted }}
              <p class="small-print">
                <span v-if="spell.unfitForRitual">Unfit for a ritual</span>
                <span v-else-if="set && carrier && 'name' in carrier" class="is-good">
                  {{ carrier.name }} has {{ set.name }}
                </span>
                <button
                  v-else-if="isOn(campaign.view, 'markets')"
                  type="button"
                  class="link"
                  @click="emit('seek', spell)"
                >
                  None. Where can we get one?
                </button>
                <span v-else>None at hand</span>
              </p>
            </template>
          </td>
          <td>
            <div class="actions">
              <AppButton
                @click="
                  campaign.send('performRitual', { characterId: caster.id, spellId: spell.id })
                "
              >
                Perform
              </AppButton>
              <AppButton
                look="quiet"
                :aria-expanded="openId === spell.id"
                @click="openId = openId === spell.id ? undefined : spell.id"
              >
                Options…
              </AppButton>
            </div>
          </td>
        </tr>
        <tr v-if="openId === spell.id">
          <td colspan="5"><RitualForm :caster :spell @close="openId = undefined" /></td>
        </tr>
      </template>
    </AppTable>
  </AppPanel>
</template>

<style scoped>
/* The same in every caster's table, so that they line up. */
tbody th {
  width: 20%;
}

td:nth-child(4) {
  width: 36%;
}

.actions {
  display: flex;
  gap: 2px;
}
</style>
