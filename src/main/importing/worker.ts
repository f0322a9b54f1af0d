import { parentPort, workerData } from 'node:worker_threads'
import type { Origin } from '@shared/formats/contract'
import { refuse } from '@shared/rules/refusal'
import { failureOf } from '../failure'
import { reporter, tell } from '../reporting'
import { CampaignFile } from '../save/campaign-file'
import { Importing, type Asked } from './importing'

export interface Setting {
  campaignPath: string
  origin: Origin
  stop: Int32Array
}
export type Tasks = typeof TASKS

const { campaignPath, origin, stop } = workerData as Setting
const report = reporter(stop, 'The import was cancelled, and nothing has changed.')
let begun: Importing | undefined

const importing = (): Importing => (begun ??= new Importing(origin, report))

const TASKS = {
  preview(choices: Asked) {
    using file = new CampaignFile(campaignPath)
    return importing().preview(file, choices)
  },
  apply(ticked: number[]) {
    using file = new CampaignFile(campaignPath)
    return importing().apply(file, ticked)
  },
  campaignName: () => importing().restoring?.name,
  restore(path: string) {
    const restoring = importing().restoring ?? refuse('That is not a whole campaign.')
    restoring.saveAs(path, (done, total) => report({ doing: 'Saving', done, total }))
    return restoring.skipped
  },
  entries: (ticked: number[] | undefined) => importing().entries(ticked),
}

parentPort?.on('message', ({ task, argument }: { task: keyof Tasks; argument: never }) => {
  try {
    tell({ reply: { ok: true, value: TASKS[task](argument) } })
  } catch (error) {
    tell({ reply: { ok: false, ...failureOf(error) } })
  }
})
