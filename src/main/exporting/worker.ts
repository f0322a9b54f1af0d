import { workerData } from 'node:worker_threads'
import { failureOf } from '../failure'
import { reporter, tell } from '../reporting'
import { CampaignFile } from '../save/campaign-file'
import { exportFolder } from './folder'

export interface Setting {
  campaignPath: string
  folder: string
  stop: Int32Array
}

const { campaignPath, folder, stop } = workerData as Setting

async function work(): Promise<void> {
  using file = new CampaignFile(campaignPath)
  await exportFolder(file, folder, reporter(stop, 'The export was cancelled.'))
}

work().then(
  () => tell({ reply: { ok: true, value: folder } }),
  (error) => tell({ reply: { ok: false, ...failureOf(error) } }),
)
