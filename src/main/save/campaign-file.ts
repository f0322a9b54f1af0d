import { randomUUID } from 'node:crypto'
import { realpathSync, statSync, type BigIntStats } from 'node:fs'
import type { Change } from '@shared/campaign/core/campaign'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import { runCommand, type CommandRequest, type Outcome } from '@shared/campaign/run-command'
import type { Hit } from '@shared/campaign/search/hits'
import type { History } from '@shared/ipc'
import { diceFor } from '@shared/rules/dice/source'
import { attempt, Refusal } from '@shared/rules/refusal'
import { connect, type Connection, type Upgrading } from './connection'
import { dropImage, imageAt, putImage, unusedImages } from './images'
import { fillNewFile } from './new-file'
import { addRevision, descendsFrom, revisionOf, type Revision } from './revisions'
import { SavedRecords, type Report } from './saved-records'
import { indexWaiting, waitingIn } from './search-index'
import { explained, FileTrouble } from './trouble'
import {
  addStep,
  extendStep,
  forgetSteps,
  historyOf,
  turnStep,
  type Direction,
} from './undo-history'

const NO_CHANGES: Outcome = { step: '', changes: [] }
/** About 200 MB. */
const PAGES_HELD_BACK = 50_000

/** An open campaign. Every change to one goes through here, in one transaction. */
export class CampaignFile {
  readonly path: string
  /** Called when another process's work has been taken in. */
  onChangedOutside = (): void => {}
  /** The file that we had open has been written over, so our version cannot be read from it. */
  overwritten = false

  private connection: Connection
  private records: SavedRecords
  private revision: Revision
  private stats: BigIntStats | undefined

  private lastStep?: { visit?: string; ids: string[]; stamp: string }

  constructor(path: string, upgrading?: Upgrading) {
    this.connection = connect(path, upgrading)
    this.path = realpathSync(path)
    this.records = new SavedRecords(this.connection)
    this.stats = this.statsNow()
    try {
      this.read((records) => records.checkEssentials())
      this.revision = this.read(() => revisionOf(this.connection))
    } catch (error) {
      this.close()
      throw error
    }
  }

  /** All that `look` reads is of one moment, whatever other processes do. */
  read<Result>(look: (records: SavedRecords) => Result): Result {
    return this.connection.transaction('read', () => look(this.records))
  }

  get history(): History {
    return this.read(() => historyOf(this.connection))
  }

  get standInNames(): string[] {
    return [...this.records.renamed.values()]
  }

  get unreadableCount(): number {
    return this.records.unreadable.size
  }

  /** When this returns, the command is on disk. */
  run(request: CommandRequest, dice = diceFor(randomUUID())): Outcome {
    const { visit } = request
    let ids: string[] = []
    const outcome = this.write(() => {
      const outcome = runCommand(this.records, request, dice)
      if (outcome.changes.length > 0) ids = this.keepStep(visit, outcome)
      return outcome
    })
    if (ids.length > 0) this.lastStep = { visit, ids, stamp: this.revision.stamp }
    return outcome
  }

  /** For a command that takes a while, with the images that it needs. `report` may throw to call it off. */
  runLong(request: CommandRequest, images: Iterable<Uint8Array>, report: Report): Outcome {
    return this.write(() => {
      // Others can read the file for as long as no page of it has been written.
      this.connection.db.exec(`PRAGMA cache_spill = ${PAGES_HELD_BACK}`)
      const outcome = runCommand(this.records, request, diceFor(randomUUID()))
      if (outcome.changes.length > 0) addStep(this.connection, outcome.step, outcome.changes)
      for (const bytes of images) putImage(this.connection, bytes)
      return outcome
    }, report)
  }

  /** Gives its address. It is no step of undo: the record that names it is. */
  addImage(bytes: Uint8Array): string {
    let address = ''
    this.write(() => {
      address = putImage(this.connection, bytes)
      return NO_CHANGES
    })
    return address
  }

  imageAt(address: string): Uint8Array | undefined {
    return this.read(() => imageAt(this.connection, address))
  }

  /** Not while anything is being edited, since a new image is unused until its text is saved. */
  dropUnusedImages(): void {
    if (this.read(() => unusedImages(this.connection)).length === 0) return
    this.write(() => {
      for (const address of unusedImages(this.connection)) dropImage(this.connection, address)
      return NO_CHANGES
    })
  }

  turn(direction: Direction): Outcome {
    return this.write(() => turnStep(this.connection, this.records, direction))
  }

  /** Puts records straight in. The undo history would no longer fit them, so it goes. */
  overlay(latest: Iterable<Change>): void {
    this.write(() => {
      forgetSteps(this.connection)
      const changes = [...latest].map((change) => ({
        ...change,
        before: this.records.byId(change.id),
      }))
      return { step: '', changes }
    })
  }

  /** Becomes another campaign, with no undo history, unless `check` refuses. */
  replaceWith(
    campaign: WorkingCopy,
    images: Iterable<Uint8Array>,
    check: (present: SavedRecords) => void,
  ): void {
    this.write(() => {
      check(this.records)
      forgetSteps(this.connection)
      for (const bytes of images) putImage(this.connection, bytes)
      const removals = [...this.records.everything()].map((before) => ({ id: before.id, before }))
      return { step: '', changes: [...removals, ...campaign.changes()] }
    })
    this.settleIndex()
  }

  /** Indexes the long texts that are waiting. If the file cannot be written, they wait on. */
  settleIndex(): void {
    attempt(() => {
      if (this.read(() => waitingIn(this.connection)).length === 0) return
      this.write(() => {
        indexWaiting(this.connection, this.records)
        return { step: '', changes: [] }
      })
    })
  }

  search(query: string): Hit[] {
    this.settleIndex()
    return this.read((records) => records.search(query))
  }

  /** Takes in what other processes have done, or throws if the file is no longer ours. */
  catchUp(): void {
    this.checkFile()
    this.read(() => this.checkRevision())
  }

  /** Works from the open file, even once that has been moved, deleted or renamed over. */
  copyTo(path: string): void {
    fillNewFile(path, () => this.connection.run('VACUUM INTO ?', path))
  }

  close(): void {
    this.connection.close()
  }

  [Symbol.dispose](): void {
    this.close()
  }

  /** Adds a step, or carries on that of the same visit. Gives the ids of all that it has touched. */
  private keepStep(visit: string | undefined, { step, changes }: Outcome): string[] {
    const last = this.lastStep
    if (!visit || visit !== last?.visit || last.stamp !== this.revision.stamp) {
      addStep(this.connection, step, changes)
      return changes.map(({ id }) => id)
    }
    // A step keeps only what was there before it, so more changes to the same records need nothing.
    const more = changes.filter(({ id }) => !last.ids.includes(id))
    if (more.length > 0) extendStep(this.connection, this.records, more)
    return [...last.ids, ...more.map(({ id }) => id)]
  }

  private write(work: () => Outcome, report?: Report): Outcome {
    this.checkFile()
    const { outcome, revision } = this.connection.transaction('write', () => {
      this.checkRevision()
      const outcome = work()
      if (report) this.records.writeInParts(outcome.changes, report)
      else this.records.write(outcome.changes)
      const changed = outcome.changes.length > 0
      return { outcome, revision: changed ? addRevision(this.connection) : this.revision }
    })
    this.records.remember(outcome.changes)
    this.revision = revision
    this.stats = this.statsNow()
    return outcome
  }

  private statsNow(): BigIntStats | undefined {
    return statSync(this.path, { bigint: true, throwIfNoEntry: false })
  }

  private checkFile(): void {
    const stats = this.statsNow()
    if (!stats) throw new FileTrouble(this.path, 'missing')
    const sameFile = stats.ino === this.stats?.ino
    if (sameFile && stats.ctimeNs === this.stats?.ctimeNs && !this.overwritten) return

    // The old connection would trust its cached pages, even in a file that has been written over.
    const fresh = this.reconnect(sameFile)
    if (!fresh) {
      this.overwritten = sameFile
      throw new FileTrouble(this.path, 'replaced')
    }
    this.connection.close()
    this.connection = fresh
    this.records = new SavedRecords(this.connection)
    this.stats = stats
    this.overwritten = false
  }

  /** A file put in place of ours is followed unasked only if it is the very same version. */
  private reconnect(sameFile: boolean): Connection | undefined {
    let fresh: Connection | undefined
    try {
      fresh = connect(this.path)
      const isOurs = sameFile
        ? descendsFrom(fresh, this.revision)
        : revisionOf(fresh).stamp === this.revision.stamp
      if (isOurs) return fresh
    } catch (error) {
      const reason = explained(this.path, error)
      const mayPass = reason instanceof FileTrouble && reason.remedies.includes('retry')
      if (mayPass || !(reason instanceof Refusal)) {
        fresh?.close()
        throw reason
      }
    }
    fresh?.close()
    return undefined
  }

  private checkRevision(): void {
    const latest = revisionOf(this.connection)
    if (latest.stamp === this.revision.stamp) return
    if (!descendsFrom(this.connection, this.revision)) {
      this.overwritten = true
      throw new FileTrouble(this.path, 'replaced')
    }
    this.records = new SavedRecords(this.connection)
    this.revision = latest
    this.onChangedOutside()
  }
}
