import { existsSync } from 'node:fs'
import { app } from 'electron'
import { calendarOf } from '@shared/campaign/calendar/queries'
import { todayOf } from '@shared/campaign/clock/queries'
import type { Recents } from '@shared/ipc'
import { writeDay } from '@shared/rules/calendar/writing'
import { attempt } from '@shared/rules/refusal'
import { campaignFolder, prefer, preferences } from './preferences'
import type { CampaignFile } from './save/campaign-file'

const RECENT_KEPT = 10

function recentWithout(path: string) {
  return preferences().recent.filter((campaign) => campaign.path !== path)
}

export function rememberCampaign(file: CampaignFile): void {
  const { path } = file
  const summary = attempt(() =>
    file.read((campaign) => ({
      path,
      name: campaign.get('settings').name,
      gameDate: writeDay(calendarOf(campaign), todayOf(campaign)),
    })),
  )
  if (!summary.ok) return
  prefer({
    recent: [summary.value, ...recentWithout(path)].slice(0, RECENT_KEPT),
  })
  app.addRecentDocument(path)
}

export function forgetCampaign(path: string): void {
  prefer({ recent: recentWithout(path) })
}

export function recents(): Recents {
  return {
    recent: preferences().recent.map((campaign) => ({
      ...campaign,
      missing: !existsSync(campaign.path),
    })),
    folder: campaignFolder(),
  }
}
