import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { backup } from 'node:sqlite'
import { writeMoment } from '@shared/campaign/clock/queries'
import type { Backup } from '@shared/ipc'
import { attempt, refuse } from '@shared/rules/refusal'
import { CampaignFile } from './campaign-file'
import { checkCampaignFile } from './check'
import { connect } from './connection'
import { EXTENSION } from './extension'
import { fileNameFor } from './new-file'
import { renamePatiently } from './renaming'
import { backupsToDrop } from './retention'
import { revisionOf } from './revisions'
import { explained, quoted } from './trouble'

const UNFINISHED = 'unfinished'
const FAULTY = ' faulty'
const MARK_LENGTH = 10

/** Named after the campaign's path, so that it can be found even when the file cannot be read. */
export function backupFolderOf(root: string, campaignPath: string): string {
  const mark = createHash('sha256').update(campaignPath).digest('hex').slice(0, MARK_LENGTH)
  return join(root, `${fileNameFor(basename(campaignPath, EXTENSION))} ${mark}`)
}

export function newBackupPath(folder: string, now: number, mark = ''): string {
  mkdirSync(folder, { recursive: true })
  return join(folder, new Date(now).toISOString().replaceAll(':', '_') + mark + EXTENSION)
}

/** Newest first. */
function backupsIn(folder: string): { path: string; madeAt: number; faulty: boolean }[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => /^\d{4}-.*Z.*\.tallow$/.test(name))
    .map((name) => ({
      path: join(folder, name),
      madeAt: Date.parse(name.slice(0, name.indexOf('Z') + 1).replaceAll('_', ':')),
      faulty: name.includes(FAULTY),
    }))
    .sort((a, b) => b.madeAt - a.madeAt)
}

function stampOf(path: string): string {
  using connection = connect(path)
  return connection.transaction('read', () => revisionOf(connection).stamp)
}

function removeUnfinished(folder: string): void {
  for (const name of readdirSync(folder).filter((name) => name.startsWith(UNFINISHED))) {
    rmSync(join(folder, name), { force: true })
  }
}

/** Says whether any record in the copy is faulty. */
async function copyAndCheck(campaignPath: string, copyPath: string): Promise<boolean> {
  using connection = connect(campaignPath)
  // In steps, between which the GM's commands can still be written.
  await backup(connection.db, copyPath)
  const check = attempt(() => checkCampaignFile(copyPath))
  if (!check.ok) refuse(`${quoted(campaignPath)} failed its check, so it was not backed up.`)
  return check.value.problems.length > 0
}

/** Backups with faulty records are thinned among themselves, so they never displace a sound one. */
function thin(folder: string, faulty: boolean, now: number): void {
  const backups = backupsIn(folder).filter(
    (found) => found.faulty === faulty && found.madeAt <= now,
  )
  const spare = backupsToDrop(
    backups.map(({ madeAt }) => madeAt),
    now,
  )
  for (const old of backups) if (spare.includes(old.madeAt)) rmSync(old.path)
}

/** Gives the path of a backup of the campaign as it is now, making one unless there is one. */
export async function backUp(campaignPath: string, folder: string, now: number): Promise<string> {
  const stamp = stampOf(campaignPath)
  const [newest] = backupsIn(folder)
  const newestStamp = newest && attempt(() => stampOf(newest.path))
  if (newest && newestStamp?.ok && newestStamp.value === stamp) return newest.path

  mkdirSync(folder, { recursive: true })
  removeUnfinished(folder)
  try {
    const faulty = await copyAndCheck(campaignPath, join(folder, UNFINISHED))
    const path = newBackupPath(folder, now, faulty ? FAULTY : '')
    renamePatiently(join(folder, UNFINISHED), path)
    thin(folder, faulty, now)
    return path
  } catch (error) {
    throw explained(folder, error)
  } finally {
    removeUnfinished(folder)
  }
}

function gameDateOf(path: string): string {
  using file = new CampaignFile(path)
  return file.read((campaign) => writeMoment(campaign))
}

/** Of every campaign, newest first. */
export function listBackups(root: string, openPath?: string): Backup[] {
  const groups = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : []
  return groups
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name: group }) => {
      const folder = join(root, group)
      const fileName = group.slice(0, -MARK_LENGTH).trim()
      const isOfOpenCampaign = openPath !== undefined && folder === backupFolderOf(root, openPath)
      return backupsIn(folder).map((found) => {
        const date = attempt(() => gameDateOf(found.path))
        // One in an older format cannot say its date, but can still be restored.
        const gameDate = date.ok ? date.value : 'Unknown'
        return { ...found, group, fileName, isOfOpenCampaign, gameDate }
      })
    })
    .sort((a, b) => b.madeAt - a.madeAt)
}
