import type { CampaignView } from '@shared/campaign/core/campaign'
import type { Send } from '@shared/campaign/run-command'
import { isOn } from '@shared/campaign/settings/queries'
import { flavourOf } from './quickbog-flavours'

const WITH_MARKETS = `- Advance a week. The markets restock, [[Nan Teasel]] ends her search, and the Choir’s clock ticks.
- On Rituals, ask where to get materials for Clairvoyance, and buy them.`
const WITHOUT_MARKETS =
  '- Advance a week. Wounds heal, a feast goes by, and the Choir’s clock ticks.'

/** The note that a GM reads first, which links to all the rest. */
export function addStartHere(campaign: CampaignView, send: Send): void {
  const { advice, patron, job } = flavourOf(campaign)
  const text = `A cult means to ring a sunken bell and drown the only road. All that it lacks is the clapper, which some ghouls use to announce dinner, and the party has agreed to fetch it without asking why. #prep

${advice}

## Tonight

1. **Open** at [[The Patient Heron]], with a rumour each. [[Reeve Maud Tarn]] wants the clapper left where it is, and will not say why. [[${patron.name}]] has other work: [[${job.name}]].
2. **Travel** to [[Sedge End]], past the [[Causeway toll]]. Roll [[On the causeway]] if it is quiet. [[Hob Lackpenny]] ferries them on to [[The Fen]], and their cache is under his boathouse.
3. **Explore** [[The Sunken Garden]], rooms 1 to 6. The ghouls in room 3 will swap the clapper for the helmet in room 6. The other two paths can wait for another night.
4. **End** with [[The Choir comes singing]], as they climb out. [[Precentor Ulm]] asks nicely, once.

## What comes of it

| If the clapper goes to | Then |
| --- | --- |
| Hob, or the Precentor | Fill the clock of [[The Drowned Choir]]. [[The Drowned Bell]] rings, and Sedge End has a night to get out |
| The reeve | She pays well, and sells it again within the month |
| The quickbog | The Choir starts to cast another, and needs 1d4+1 church bells |

## Things to try

${isOn(campaign, 'markets') ? WITH_MARKETS : WITHOUT_MARKETS}
- Press Ctrl+Z. Anything can be undone, so nothing here can be spoilt.
- Start an encounter under Combat, or press Explore under Dungeons.
- Show [[The Marches]], or Hob’s portrait, on the players’ screen.
- Press Ctrl+P for tonight’s packet, and F1 for the manual.
`
  send('addNote', { name: 'Start here', text })
}
