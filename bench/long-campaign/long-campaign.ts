import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { startCampaign } from '@resources/content/start-campaign'
import type { Beginning } from '@shared/campaign/new-campaign'
import { diceFor } from '@shared/rules/dice/source'
import { dungeons } from './dungeons'
import { events } from './events'
import { fights } from './fights'
import { log } from './log'
import { markets } from './markets'
import { notes } from './notes'
import { playOf, type Part } from './part'
import { party } from './party'
import { tables } from './tables'
import { world } from './world'

const BEGINNING: Beginning = { name: 'Ten Long Years', game: 'old-school', calendar: 'marches' }
const WEEKS = 522

/** The log comes last, since it makes up the lines that the others did not write. */
const PARTS: Part[] = [world, events, markets, party, fights, dungeons, tables, notes, log]

/** Ten years of weekly play, through the same commands as any campaign. */
export function longCampaign(seed: number, scale: number): WorkingCopy {
  const campaign = startCampaign(BEGINNING, seed)
  const play = playOf(campaign, diceFor(seed, 'long campaign'), scale)

  for (const part of PARTS) part.begin?.(play)
  for (let week = 1; week <= WEEKS; week++) {
    for (const part of PARTS) part.playWeek?.(play, week / WEEKS)
    play.send('advanceClock', { span: '1w' })
  }
  return campaign
}
