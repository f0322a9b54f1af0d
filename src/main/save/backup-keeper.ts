import { once } from 'node:events'
import { join } from 'node:path'
import { app, utilityProcess, type UtilityProcess } from 'electron'
import type { Change } from '@shared/campaign/core/campaign'
import { refuse, type Attempt } from '@shared/rules/refusal'
import type { BackupJob } from './backup-process'
import { CampaignFile } from './campaign-file'
import { copyCampaignFile } from './new-file'

/** Long enough to stay out of the way of opening. */
const FIRST_BACKUP_MS = 3_000
const BETWEEN_BACKUPS_MS = 600_000
/** A drive that has stopped answering must not keep Tallow from quitting for ever. */
const LONGEST_BACKUP_MS = 900_000
const STOPPED = { ok: false, problem: 'The backup stopped before it was done.' } as const

/** One at a time, since two keepers may share a folder when a campaign is closed and reopened. */
let queue: Promise<unknown> = Promise.resolve()

export async function backupsFinished(): Promise<void> {
  await queue
}

async function backUpAside(job: BackupJob): Promise<Attempt<string>> {
  const script = join(app.getAppPath(), 'out', 'main', 'backup-process.cjs')
  let child: UtilityProcess | undefined
  try {
    child = utilityProcess.fork(script, [], { serviceName: 'Tallow backup' })
    child.postMessage(job)
    const signal = AbortSignal.timeout(LONGEST_BACKUP_MS)
    const stopped = once(child, 'exit').then(() => [STOPPED])
    const [result] = await Promise.race([once(child, 'message', { signal }), stopped])
    return result as Attempt<string>
  } catch {
    return STOPPED
  } finally {
    child?.kill()
  }
}

/** Backs an open campaign up, in another process: soon after opening, now and then, and at the end. */
export class BackupKeeper {
  private timer: NodeJS.Timeout | undefined
  private upToDate = false
  private latest: string | undefined
  /** Laid over the latest backup, these give our version without the campaign's own file. */
  private readonly touched = new Map<string, Change>()
  private readonly newImages = new Set<Uint8Array>()

  constructor(
    private readonly job: BackupJob,
    private readonly isFileSound: () => boolean,
    private readonly onFailure: (problem: string) => void,
  ) {
    this.schedule(FIRST_BACKUP_MS)
  }

  note(changes: readonly Change[]): void {
    for (const { id, after } of changes) this.touched.set(id, { id, after })
    if (changes.length > 0) this.upToDate = false
  }

  noteImage(bytes: Uint8Array): void {
    this.newImages.add(bytes)
  }

  /** We do not know what another process touched, so only a new backup will do. */
  noteOutsideChange(): void {
    this.touched.clear()
    this.latest = undefined
    this.upToDate = false
    this.schedule(FIRST_BACKUP_MS)
  }

  /** For when the campaign's file has been written over. The copy has no undo history. */
  rebuildAt(path: string): void {
    if (!this.latest) {
      refuse(
        'Your version was written over before it had been backed up. Look for an earlier one under File > Restore a backup.',
      )
    }
    copyCampaignFile(this.latest, path)
    using copy = new CampaignFile(path)
    for (const bytes of this.newImages) copy.addImage(bytes)
    copy.overlay(this.touched.values())
  }

  finish(): void {
    clearTimeout(this.timer)
    this.backUp()
  }

  private schedule(delay: number): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => {
      this.schedule(BETWEEN_BACKUPS_MS)
      this.backUp()
    }, delay)
  }

  private backUp(): void {
    if (!this.isFileSound() || this.upToDate) return
    this.upToDate = true
    const images = [...this.newImages]
    queue = queue.then(async () => {
      const result = await backUpAside(this.job)
      if (result.ok) this.latest = result.value
      else this.onFailure(result.problem)
      if (result.ok) for (const bytes of images) this.newImages.delete(bytes)
      this.upToDate &&= result.ok
    })
  }
}
