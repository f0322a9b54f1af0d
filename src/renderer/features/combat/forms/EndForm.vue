<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { CHARACTER_RANGES } from '@shared/campaign/characters/terms'
import { healthOf } from '@shared/campaign/combat/fighters'
import { isWon, xpOf } from '@shared/campaign/combat/queries'
import { presentDelveOf } from '@shared/campaign/dungeons/delves'
import { sharesOf } from '@shared/campaign/ledger/queries'
import { gameOf } from '@shared/campaign/settings/queries'
import { isDying } from '@shared/rules/combat/wounds'
import { writeList, writeNumber } from '@shared/rules/wording'
import { routeTo } from '@renderer/parts/links'
import LootFields from '@renderer/parts/LootFields.vue'
import { hasPart } from '@renderer/parts/monster-fields'
import { useLoot } from '@renderer/parts/use-loot'
import { useCampaign } from '@renderer/stores/campaign'
import CheckField from '@renderer/ui/CheckField.vue'
import InlineForm from '@renderer/ui/InlineForm.vue'
import { orIfBlank, wholeNumberIn } from '@renderer/ui/parsing'
import TextField from '@renderer/ui/TextField.vue'
import { useTyped } from '@renderer/ui/use-typed'
import { useTracker } from '../tracker/use-tracker'

const campaign = useCampaign()
const router = useRouter()
const { aim } = useTracker()
const game = gameOf(campaign.view)

const group = campaign.view.find('group', aim.fight.groupId ?? '')
const dying = aim.entrants.flatMap(({ combatant }) =>
  isDying(game.fighting, healthOf(combatant)) ? combatant.name : [],
)

const forFoes = useTyped(
  orIfBlank(0, wholeNumberIn(CHARACTER_RANGES.xp)),
  String(xpOf(campaign.view, aim.fight)),
)
const loot = useLoot(group, aim.fight.loot)
const takesLoot = ref(isWon(aim.entrants) || aim.fight.loot === '')
const tendsDying = ref(
  aim.entrants.some(({ place, isBeaten }) => place.side === 'party' && !isBeaten),
)

const shares = computed(() => {
  const xp = (forFoes.parsed ?? 0) + (takesLoot.value ? loot.xp : 0)
  const each = group ? sharesOf(campaign.view, group, {}, xp).shares : []
  return each.map(({ character, xp }) => `${character.name} ${writeNumber(xp)}`).join(', ')
})

/** A party in a dungeon goes back to its map. */
async function end(): Promise<void> {
  const xp = forFoes.parsed ?? 0
  const taken = takesLoot.value ? await loot.read(xp) : { holderId: loot.holderId, stacks: [], xp }
  if (!taken) return
  const delve = presentDelveOf(campaign.view, group?.id)
  const args = { loot: loot.hasSharers ? taken : undefined, tendsDying: tendsDying.value }
  if ((await campaign.send('endFight', args)) && delve)
    await router.push(routeTo({ kind: 'dungeon', id: delve.dungeonId }))
}
</script>

<template>
  <InlineForm label="End the fight" action="End the fight" @submit="end">
    <p v-if="!loot.hasSharers">No one is left to take a share.</p>
    <template v-else>
      <TextField
        v-if="hasPart(game, 'xp')"
        v-bind="forFoes.field"
        label="XP for the foes that were beaten"
        :hint="shares"
      />
      <CheckField v-model="takesLoot" label="The party takes the treasure" />
      <LootFields v-if="takesLoot" :model-value="loot" />
    </template>
    <CheckField
      v-if="dying.length > 0"
      v-model="tendsDying"
      :label="`Someone tends ${writeList(dying)}. If not, the death saves are rolled out.`"
    />
  </InlineForm>
</template>
