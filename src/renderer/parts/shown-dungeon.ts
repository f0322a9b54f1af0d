import { presentDelveOf } from '@shared/campaign/dungeons/delves'
import type { Dungeon } from '@shared/campaign/dungeons/queries'
import { inNameOrder } from '@shared/rules/wording'
import { useCampaign } from '@renderer/stores/campaign'
import { useParty } from '@renderer/stores/party'
import { useViewState } from '@renderer/stores/view-state'

/** The one that is asked for, or else the one the party is in, the last seen, or the first by name. */
export function dungeonShown(id: string | undefined): Dungeon | undefined {
  const { view } = useCampaign()
  const entered = presentDelveOf(view, useParty().group?.id)?.dungeonId
  const [wanted] = [id, entered, useViewState().state.dungeonId].flatMap(
    (each) => view.find('dungeon', each ?? '') ?? [],
  )
  return wanted ?? inNameOrder(view.ofKind('dungeon'))[0]
}
