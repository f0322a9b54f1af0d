<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed, ref } from 'vue'
import { figuresOf, type Character } from '@shared/campaign/characters/queries'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import { spellsKnownBy } from '@shared/campaign/magic/queries'
import { slotsLeftOf } from '@shared/campaign/magic/slots'
import { gameOf } from '@shared/campaign/settings/queries'
import type { SpellDraft } from '@shared/rules/magic/spell'
import LibraryPicker from '@renderer/parts/LibraryPicker.vue'
import SpellFields from '@renderer/parts/SpellFields.vue'
import { useCampaign } from '@renderer/stores/campaign'
import AppButton from '@renderer/ui/AppButton.vue'
import AppPanel from '@renderer/ui/AppPanel.vue'
import AppTable from '@renderer/ui/AppTable.vue'
import CheckField from '@renderer/ui/CheckField.vue'
import EditField from '@renderer/ui/EditField.vue'
import { wholeNumberIn } from '@renderer/ui/parsing'
import FigureField from './FigureField.vue'

const { character } = defineProps<{ character: Character }>()
const campaign = useCampaign()

const memorises = computed(() => gameOf(campaign.view).has.memorisedSpells)
const known = computed(() => spellsKnownBy(campaign.view, character))
const slots = computed(() =>
  figuresOf(campaign.view, character).slots.map((figure) => ({
    figure,
    prepared: known.value.reduce(
      (sum, { spell, prepared }) => sum + (spell.level === figure.level ? prepared : 0),
      0,
    ),
    left: slotsLeftOf(character, figure),
  })),
)
const openId = ref<string>()

function learn(spell: SpellDraft) {
  return campaign.send('learnSpell', { characterId: character.id, spell })
}

async function invent(name: string): Promise<void> {
  openId.value = (await learn({ name, level: 1 }))?.madeId
}

function prepare(spellId: string, prepared: number) {
  const spells = character.spells.map((entry) =>
    entry.spellId === spellId
      ? { ...entry, prepared, spent: Math.min(entry.spent, prepared) }
      : entry,
  )
  return campaign.edit(character, { spells })
}

function forget(spellId: string) {
  return campaign.edit(character, {
    spells: character.spells.filter((entry) => entry.spellId !== spellId),
  })
}
</script>

<template>
  <AppPanel title="Spells">
    <div v-if="slots.length > 0" class="fields slots" role="group" aria-label="Spells a day">
      <div v-for="{ figure, prepared, left } in slots" :key="figure.key" class="slot">
        <FigureField :character :figure />
        <p v-if="memorises" class="small-print">
          <span :class="{ 'is-bad': prepared > figure.value }">{{ prepared }} prepared</span>
        </p>
        <EditField
          v-else
          label="Left"
          :value="left"
          :parse="wholeNumberIn({ min: 0, max: figure.value })"
          @save="
            (left) =>
              campaign.edit(character, { slotsSpent: { [figure.key]: figure.value - left } })
          "
        />
      </div>
    </div>

    <AppTable
      v-if="known.length > 0"
      label="Spells known"
      :columns="['Spell', 'Level', 'Prepared', 'Actions']"
    >
      <template v-for="{ spell, prepared, spent } in known" :key="spell.id">
        <tr>
          <th scope="row" class="name">
            <button
              type="button"
              :aria-expanded="openId === spell.id"
              @click="openId = openId === spell.id ? undefined : spell.id"
            >
              {{ spell.name }}
            </button>
            <p class="small-print one-line summary">{{ spell.text }}</p>
          </th>
          <td>{{ spell.level || 'cantrip' }}</td>
          <td>
            <div v-if="memorises" class="copies">
              <EditField
                :label="`Copies of ${spell.name} prepared`"
                hide-label
                :value="prepared"
                :parse="wholeNumberIn(CHARACTER_RANGES.count)"
                @save="(count) => prepare(spell.id, count)"
              />
              <span class="small-print unbroken">{{ spent > 0 ? `${spent} spent` : '' }}</span>
            </div>
            <CheckField
              v-else
              :label="`${spell.name} is prepared`"
              hide-label
              :model-value="prepared > 0"
              @update:model-value="(is) => prepare(spell.id, Number(is))"
            />
          </td>
          <td>
            <div class="copies buttons">
              <AppButton
                @click="
                  campaign.send('castSpell', { characterId: character.id, spellId: spell.id })
                "
              >
                Cast
              </AppButton>
              <AppButton
                look="quiet"
                :icon="X"
                :label="`Forget ${spell.name}`"
                @click="forget(spell.id)"
              />
            </div>
          </td>
        </tr>
        <tr v-if="openId === spell.id">
          <td colspan="4">
            <div class="stack">
              <SpellFields
                :facts="spell"
                :game="gameOf(campaign.view)"
                @change="(fields, visit) => campaign.edit(spell, fields, visit)"
              />
              <CheckField
                label="Unfit for a ritual"
                :model-value="spell.unfitForRitual"
                @update:model-value="(unfitForRitual) => campaign.edit(spell, { unfitForRitual })"
              />
            </div>
          </td>
        </tr>
      </template>
    </AppTable>
    <LibraryPicker
      type="spell"
      label="Learn a spell"
      placeholder="Type a spell’s name"
      @pick="learn"
      @create="invent"
    />
  </AppPanel>
</template>

<style scoped>
.slots {
  --field: 86px;
}

.name {
  max-width: 0;
  width: 62%;
}

.summary {
  font-weight: 400;
}

.copies {
  align-items: center;
  display: grid;
  gap: 6px;
  grid-template-columns: 44px auto;
}

.buttons {
  grid-template-columns: auto auto;
  justify-content: start;
}
</style>
