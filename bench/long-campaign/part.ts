import type { CampaignSource } from '@shared/campaign/core/campaign'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { sendTo, type Send } from '@shared/campaign/run-command'
import type { DiceSource } from '@shared/rules/dice/source'

export interface Play {
  campaign: CampaignSource
  send: Send
  /** A seeded choice. */
  pick<Item>(items: readonly Item[]): Item
  /** Multiplies how much there is of everything. The ten years stay ten. */
  scale: number
}

export function playOf(campaign: WorkingCopy, dice: DiceSource, scale: number): Play {
  return {
    campaign,
    scale,
    send: sendTo(campaign, dice),
    pick: <Item>(items: readonly Item[]) => items[dice(items.length) - 1] as Item,
  }
}

/** What one feature adds to the long campaign. */
export interface Part {
  begin?(play: Play): void
  /** `progress` is the share of all weeks that are over by the end of this one. */
  playWeek?(play: Play, progress: number): void
}
