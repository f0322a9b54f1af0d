import { availableParallelism, cpus, totalmem } from 'node:os'
import { CAMPAIGN_NAMES, describeCampaign, makeCampaigns } from './campaigns'
import { commandLine } from './groups/command-line'
import { disk } from './groups/disk'
import type { Group } from './groups/group'
import { exporting } from './groups/exporting'
import { importing } from './groups/importing'
import { launch } from './groups/launch'
import { paper } from './groups/paper'
import { peer } from './groups/peer'
import { rules } from './groups/rules'
import { search } from './groups/search'
import { shapes } from './groups/shapes'
import { inWindow } from './groups/window'
import { readOptions } from './options'
import { writeTable } from './table'

const GROUPS: Group[] = [
  launch,
  peer,
  inWindow,
  shapes,
  disk,
  rules,
  search,
  paper,
  commandLine,
  importing,
  exporting,
]

function describeMachine(): string {
  return [
    `${availableParallelism()} cores of ${cpus()[0]?.model ?? process.arch}`,
    `${Math.round(totalmem() / 2 ** 30)} GB`,
    process.platform,
    `Electron ${process.versions.electron}`,
  ].join(', ')
}

async function runBench(): Promise<void> {
  const options = readOptions(GROUPS.map(({ name }) => name))
  console.log(describeMachine())
  console.log(`Seed ${options.seed}, medians of ${options.runs}`)

  const campaigns = await makeCampaigns(options)
  for (const [index, path] of campaigns.all.entries()) {
    console.log(`${CAMPAIGN_NAMES[index]}: ${describeCampaign(path)}`)
  }

  for (const group of GROUPS.filter(({ name }) => options.only.includes(name))) {
    console.log(`\n${group.name}: ${group.title}\n`)
    console.log(writeTable(await group.measure(campaigns, options)))
  }
}

try {
  await runBench()
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
