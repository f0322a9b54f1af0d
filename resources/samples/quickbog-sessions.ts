import type { CampaignView } from '@shared/campaign/core/campaign'
import type { Send } from '@shared/campaign/run-command'

const PREP = `They mean to go back for the clapper, since [[Hob Lackpenny]] has asked twice. New to this? [[Start here]].

- [[Reeve Maud Tarn]] stops them at the gate, and asks what they have told him.
- If they dawdle, [[The Drowned Choir]] sends its singers after them.
- The way in is the gatehouse of [[The Sunken Garden]].`

const FOR_THE_PLAYERS = `You took the old causeway out of Sedge End, and came upon a walled garden \
that is sinking into the fen. The ghouls at its gate were civil, and you left with their silver. A \
ferryman has offered you free passage for life if you bring him the clapper of a bell.`

/** Gives its id. */
export function beginLastSession(send: Send): string {
  const id = send('startSession', { today: '2026-11-19' }).madeId ?? ''
  send('edit', { id, fields: { number: 14, title: 'The ghouls’ silver' } })
  return id
}

export function endLastSession(campaign: CampaignView, send: Send, id: string): void {
  for (const { id: characterId, role } of campaign.ofKind('character')) {
    if (role === 'player') send('setAttendance', { id, characterId, hasCome: true })
  }
  send('endSession', {})
  send('edit', { id, fields: { playersRecap: FOR_THE_PLAYERS } })

  const needed = [
    ...campaign.ofKind('dungeon'),
    ...campaign.ofKind('section').filter(({ name }) => name.includes('Quickbog')),
    ...campaign.ofKind('quest').filter(({ state }) => state === 'taken'),
    ...campaign.ofKind('character').filter(({ name }) => name.startsWith('Hob')),
  ]
  const fields = {
    title: 'Down the garden path',
    prep: PREP,
    neededIds: needed.map((each) => each.id),
  }
  send('edit', { id: send('addSession', {}).madeId ?? '', fields })

  // 5e's stat blocks are long, and the night needs no rite, so this keeps its packet to four pages.
  if (campaign.get('settings').game === '5e')
    send('edit', { id: 'printing', fields: { packet: { order: [], leftOut: ['log', 'rites'] } } })
}
