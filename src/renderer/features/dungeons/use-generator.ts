import { computed } from 'vue'
import { allConceptsOf, monsterNamesOf } from '@shared/campaign/dungeons/catalogue'
import type { Room } from '@shared/campaign/dungeons/queries'
import type { Part } from '@shared/campaign/dungeons/rolled'
import { gameOf } from '@shared/campaign/settings/queries'
import { useCampaign } from '@renderer/stores/campaign'
import { request } from '@renderer/stores/requests'

/** What the generator's commands need from outside the campaign. */
export function useGenerator() {
  const campaign = useCampaign()
  const conceptNames = computed(() => allConceptsOf(campaign.view).map(({ name }) => name))

  function fetchBestiary() {
    const { game } = campaign.view.get('settings')
    return request('libraryMonsters', { game, names: monsterNamesOf(campaign.view) })
  }

  async function reroll(room: Room, part?: Part) {
    return campaign.send('rerollRoom', { roomId: room.id, part, bestiary: await fetchBestiary() })
  }

  function namesOf(ids: readonly (string | null)[]): string[] {
    return ids.flatMap((id) => campaign.view.find('concept', id ?? '')?.name ?? [])
  }

  const isScaled = gameOf(campaign.view).exploring.basicMonsters.length > 1

  return { conceptNames, isScaled, fetchBestiary, reroll, namesOf }
}
