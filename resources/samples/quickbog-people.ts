import type { Character } from '@shared/campaign/characters/queries'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import type { Send } from '@shared/campaign/run-command'
import { isOn } from '@shared/campaign/settings/queries'
import { placeNamed } from '@shared/campaign/world/queries'
import { PORTRAIT_OF_HOB } from './images'
import { flavourOf } from './quickbog-flavours'

function addNpc(send: Send, name: string, fields: Partial<Character>): string {
  const id = send('addCharacter', { name, role: 'npc' }).madeId ?? ''
  send('edit', { id, fields })
  return id
}

/** Gives the ids of the two who have performed rites, which the passing weeks then finish. */
export function addFenFolk(campaign: WorkingCopy, send: Send) {
  const placeId = placeNamed(campaign, 'The Fen')?.id
  const precentorId = addNpc(send, 'Precentor Ulm', {
    about: 'Leads the Drowned Choir, and has not breathed in since midsummer',
    notes:
      'Wants the bell rung three times, so that the fen will take back the causeway. Speaks only in plainsong. The [[Stone Child]] that he called up to lift the bell is wearing it as a hat. %%His daughter lies in the drowned chapel, and he thinks that it will wake her.%%',
    riteIds: ['stone-child-rite'],
    placeId,
  })
  const gathererId = addNpc(send, 'Nan Teasel', {
    about: 'Gathers ritual weeds, on stilts',
    notes:
      'Wants her stilts blessed, and the Choir to stop practising at night. Will teach the Scare-Circle to anyone who eats her soup. %%She knows that salt does nothing to wraiths, and sells it anyway.%%',
    riteIds: ['scare-circle'],
    placeId,
  })
  send('performRite', { riteId: 'stone-child-rite', characterId: precentorId, passTime: false })
  send('performRite', { riteId: 'scare-circle', characterId: gathererId, passTime: false })
  return { precentorId, gathererId }
}

/** Ties the people of the fen to the plots, and adds the one with a second job to offer. */
export function addDoings(
  campaign: WorkingCopy,
  send: Send,
  { precentorId, gathererId }: ReturnType<typeof addFenFolk>,
): void {
  const fenId = placeNamed(campaign, 'The Fen')?.id ?? ''
  send('edit', { id: precentorId, fields: { factionId: campaign.ofKind('faction')[0]?.id } })
  for (const { id } of campaign.ofKind('band')) send('edit', { id, fields: { placeId: fenId } })
  const [wilderness] = campaign.belongingTo('market', fenId)
  if (wilderness && isOn(campaign, 'markets'))
    send('startSearch', { characterId: gathererId, marketId: wilderness.id })

  const hobId = campaign.ofKind('character').find(({ name }) => name.startsWith('Hob'))?.id
  send('create', { kind: 'portrait', fields: { characterId: hobId, image: PORTRAIT_OF_HOB } })

  const { patron, job, rumour } = flavourOf(campaign)
  const placeId = placeNamed(campaign, 'The Patient Heron')?.id
  const { name, ...about } = patron
  const giverId = addNpc(send, name, { ...about, placeId })
  send('create', { kind: 'quest', fields: { ...job, giverId, placeId: fenId } })
  send('create', { kind: 'rumour', fields: { name: rumour, placeId } })
}
