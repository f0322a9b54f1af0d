import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { exportFolder } from '@main/exporting/folder'
import { campaignJsonOf } from '@main/exporting/json'
import { Importing } from '@main/importing/importing'
import { CampaignFile } from '@main/save/campaign-file'
import { CAMPAIGN_NAMES, copyOf } from '../campaigns'
import { machine } from '../machine'
import { timeOf } from '../sampling'
import { writeMilliseconds, writeVerdict } from '../table'
import type { Group } from './group'

function hashOf(file: CampaignFile): string {
  const hash = createHash('sha256')
  for (const part of campaignJsonOf(file)) hash.update(part)
  return hash.digest('hex')
}

async function roundTrip(campaign: string): Promise<string[]> {
  const folder = join(machine.folder, 'Exported')
  const copy = join(machine.folder, 'Restored.tallow')
  using file = new CampaignFile(copyOf(campaign))

  const start = performance.now()
  await exportFolder(file, folder)
  const out = performance.now() - start
  const back = timeOf(() => new Importing({ paths: [folder] }).restoring?.saveAs(copy))

  const restored = new CampaignFile(copy)
  const isSame = hashOf(restored) === hashOf(file)
  restored.close()
  for (const path of [folder, copy]) rmSync(path, { recursive: true })
  return [writeMilliseconds(out), writeMilliseconds(back), writeVerdict('identical', isSame)]
}

export const exporting: Group = {
  name: 'export',
  title: 'the whole campaign to a folder and back, once',

  async measure({ all }) {
    const rows = [['', 'Export', 'Restore', 'Goal']]
    for (const [index, campaign] of all.entries()) {
      rows.push([CAMPAIGN_NAMES[index] ?? '', ...(await roundTrip(campaign))])
    }
    return rows
  },
}
