import { unwatchFile, watchFile } from 'node:fs'
import type { CommandRequest, Outcome } from '@shared/campaign/run-command'
import type { Update, WindowEvent } from '@shared/ipc'
import { attempt } from '@shared/rules/refusal'
import { writeCount } from '@shared/rules/wording'
import { backupRoot, openCampaignFile } from './data-folder'
import { failureOf } from './failure'
import { BackupKeeper } from './save/backup-keeper'
import { backupFolderOf, newBackupPath } from './save/backups'
import type { CampaignFile } from './save/campaign-file'
import type { SavedRecords } from './save/saved-records'
import { FileTrouble } from './save/trouble'
import type { Direction } from './save/undo-history'
import { updateOf } from './save/update'

const WATCH_INTERVAL_MS = 500
const PAUSE_IN_TYPING_MS = 3_000

/** A campaign while a window has it open: its file, watched and backed up. */
export class OpenCampaign {
  readonly file: CampaignFile
  /** Called after a command, an undo, a redo or another process's work. */
  onChanged = (): void => {}
  private readonly backups: BackupKeeper
  private unreadableReported = 0
  private standInsReported = 0
  /** Whether a copy has been saved since the last change. */
  private isCopied = false
  private readonly pause: NodeJS.Timeout
  private readonly watcher = (): void => this.lookAtFile()

  constructor(
    path: string,
    private readonly tell: (event: WindowEvent) => void,
  ) {
    const file = openCampaignFile(path)
    this.file = file
    this.backups = new BackupKeeper(
      { campaignPath: file.path, folder: backupFolderOf(backupRoot(), file.path) },
      () => attempt(() => file.catchUp()).ok,
      (problem) => tell({ type: 'failure', problem }),
    )
    file.onChangedOutside = () => {
      this.backups.noteOutsideChange()
      tell({ type: 'reload' })
      this.onChanged()
    }
    this.pause = setTimeout(() => file.settleIndex(), PAUSE_IN_TYPING_MS).unref()
    // Polling follows the path through renames, and works on network drives.
    watchFile(file.path, { interval: WATCH_INTERVAL_MS, persistent: false }, this.watcher)
  }

  read<Result>(look: (records: SavedRecords) => Result): Result {
    const result = this.file.read(look)
    const standIns = this.file.standInNames.slice(this.standInsReported)
    if (standIns.length > 0) {
      this.standInsReported += standIns.length
      const problem = `Something in this campaign had no name, and is kept as “${standIns[0]}”.`
      this.tell({ type: 'failure', problem })
    }
    if (this.file.unreadableCount > this.unreadableReported) {
      this.unreadableReported = this.file.unreadableCount
      const records = writeCount(this.unreadableReported, 'record')
      const problem = `Tallow cannot read ${records} of this campaign, and has left that part alone.`
      this.tell({ type: 'failure', problem })
    }
    return result
  }

  run(request: CommandRequest): Update {
    return this.updateFrom(this.file.run(request))
  }

  turn(direction: Direction): Update {
    return this.updateFrom(this.file.turn(direction))
  }

  addImage(bytes: Uint8Array): string {
    const address = this.file.addImage(bytes)
    this.backups.noteImage(bytes)
    return address
  }

  copyTo(path: string): void {
    attempt(() => this.file.catchUp())
    if (this.file.overwritten) this.backups.rebuildAt(path)
    else this.file.copyTo(path)
    this.isCopied = true
  }

  close(): void {
    unwatchFile(this.file.path, this.watcher)
    clearTimeout(this.pause)
    this.file.onChangedOutside = () => {}
    attempt(() => this.file.dropUnusedImages())
    if (!this.isCopied && this.isFileGone()) this.copyToBackups()
    this.backups.finish()
    this.file.close()
  }

  private isFileGone(): boolean {
    try {
      this.file.catchUp()
      return false
    } catch (error) {
      return error instanceof FileTrouble && error.isFileGone
    }
  }

  /** Otherwise the work since the last backup would end with the window. */
  private copyToBackups(): void {
    try {
      this.copyTo(newBackupPath(backupFolderOf(backupRoot(), this.file.path), Date.now()))
    } catch (error) {
      this.tell({ type: 'failure', problem: failureOf(error).problem })
    }
  }

  private updateFrom(outcome: Outcome): Update {
    this.backups.note(outcome.changes)
    this.isCopied = false
    this.pause.refresh()
    this.onChanged()
    return updateOf(outcome, this.file.history)
  }

  private lookAtFile(): void {
    try {
      this.file.catchUp()
    } catch (error) {
      this.tell({ type: 'failure', ...failureOf(error) })
    }
  }
}
