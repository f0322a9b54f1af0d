import type { Page } from '@playwright/test'
import type { Job } from '@shared/sheets/paper/job'
import { ask } from '../app/requests'
import { RunningApp, tallowWith } from '../app/running-app'
import { copyOf } from '../campaigns'
import { mediansOf } from '../sampling'
import { writeMilliseconds, writeVerdict } from '../table'
import type { Group } from './group'

const PACKET_MS = 1_000
const TIMES_THE_PACKET = 25
/** Enough dungeons of twelve sections to fill 100 pages. */
const DUNGEONS = 5

async function addLongSession(page: Page): Promise<string | undefined> {
  const neededIds = []
  for (let seed = 1; seed <= DUNGEONS; seed++) {
    const args = { name: `Deep ${seed}`, sections: 12, between: 2, seed: String(seed) }
    neededIds.push((await ask(page, 'command', { name: 'generateDungeon', args })).madeId)
  }
  const id = (await ask(page, 'command', { name: 'addSession', args: {} })).madeId
  await ask(page, 'command', { name: 'edit', args: { id, fields: { neededIds } } })
  return id
}

/** Meanwhile it keeps asking for something small, as a GM's clicks would. */
async function print(page: Page, job: Job) {
  const began = performance.now()
  const progress = { isDone: false, longestWait: 0 }
  const printing = ask(page, 'previewSheet', job).finally(() => (progress.isDone = true))
  while (!progress.isDone) {
    const asked = performance.now()
    await ask(page, 'records', { kinds: ['clock'] })
    progress.longestWait = Math.max(progress.longestWait, performance.now() - asked)
    await Promise.race([printing, page.waitForTimeout(50)])
  }
  const pdf = Buffer.from((await printing).base64, 'base64').toString('latin1')
  const pages = pdf.match(/\/Type \/Page\b/g)?.length ?? 0
  return { time: performance.now() - began, pages, longestWait: progress.longestWait }
}

export const paper: Group = {
  name: 'paper',
  title: 'a PDF, from the request until the window has it',

  async measure({ sample }, { runs }) {
    await using app = new RunningApp(tallowWith(copyOf(sample)))
    await app.settle()
    const page = await app.attach()
    const jobs: Job[] = [{ type: 'packet' }, { type: 'packet', id: await addLongSession(page) }]
    const times = await mediansOf(jobs, runs, async (job) => (await print(page, job)).time)
    const goals = [PACKET_MS, TIMES_THE_PACKET * (times[0] ?? NaN)]

    const rows = [['', 'Pages', 'Time', 'Longest wait for a click', 'Goal']]
    for (const [index, job] of jobs.entries()) {
      const { pages, longestWait } = await print(page, job)
      const [time = NaN, goal = NaN] = [times[index], goals[index]]
      rows.push([
        index === 0 ? 'The sample’s packet' : 'With five large dungeons',
        String(pages),
        writeMilliseconds(time),
        writeMilliseconds(longestWait),
        writeVerdict(writeMilliseconds(goal), time <= goal),
      ])
    }
    return rows
  },
}
