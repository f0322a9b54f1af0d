import { randomUUID } from 'node:crypto'
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { Connection } from '@main/save/connection'
import { createCampaignFile } from '@main/save/new-file'
import { sampleImages } from '@resources/samples/images'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { writeCount } from '@shared/rules/wording'
import { longCampaign } from './long-campaign/long-campaign'
import { machine } from './machine'
import type { Options } from './options'
import { writeMegabytes } from './table'

const COUNTED = {
  note: 'note',
  character: 'character',
  item: 'item',
  room: 'room',
  market: 'market',
  event: 'event',
  logLine: 'log line',
}

/** The paths of the files. Groups work on copies, so that none affects another. */
export interface Campaigns {
  sample: string
  long: string
  /** Those two, and then the tenfold campaign if it was asked for. */
  all: string[]
}

export const CAMPAIGN_NAMES = ['Sample', 'Long', 'Tenfold']

export function newCampaignPath(): string {
  return join(machine.folder, `${randomUUID()}.tallow`)
}

export function copyOf(campaign: string): string {
  const copy = newCampaignPath()
  copyFileSync(campaign, copy)
  // Unless it is flushed now, the first command's commit pays for writing the whole copy.
  const descriptor = openSync(copy, 'r+')
  fsyncSync(descriptor)
  closeSync(descriptor)
  return copy
}

export function describeCampaign(path: string): string {
  using connection = new Connection(path)
  const sql = 'SELECT count(*) AS count FROM records WHERE kind = ?'
  const counts = Object.entries(COUNTED).map(([kind, word]) =>
    writeCount(connection.get<{ count: number }>(sql, kind)?.count ?? 0, word),
  )
  return [...counts, writeMegabytes(statSync(path).size)].join(', ')
}

export async function makeCampaigns({ seed, tenfold, keep }: Options): Promise<Campaigns> {
  const sample = newCampaignPath()
  createCampaignFile(sample, await sampleCampaign('old-school', seed), sampleImages())

  const folder = keep ?? machine.folder
  mkdirSync(folder, { recursive: true })
  function longAt(scale: number): string {
    const path = join(folder, `Long ${seed} x ${scale}.tallow`)
    if (!existsSync(path)) createCampaignFile(path, longCampaign(seed, scale), sampleImages())
    return path
  }
  const long = longAt(1)
  return { sample, long, all: tenfold ? [sample, long, longAt(10)] : [sample, long] }
}
