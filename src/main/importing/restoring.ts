import { isDeepStrictEqual } from 'node:util'
import { startCampaign } from '@resources/content/start-campaign'
import { validate } from '@shared/campaign/core/validation'
import type { WorkingCopy } from '@shared/campaign/core/working-copy'
import type { TextFile } from '@shared/formats/bundle'
import { isCampaignJson } from '@shared/formats/campaign-json'
import type { Preview } from '@shared/formats/contract'
import { Edits } from '@shared/formats/folder/edits'
import { documentSchema, RECORDS_FILE } from '@shared/formats/folder/layout'
import { campaignFrom } from '@shared/formats/folder/records'
import { Finder } from '@shared/formats/notes/finder'
import { fileNameOf, isMarkdown } from '@shared/formats/paths'
import type { Skipped } from '@shared/formats/reader'
import { PRESET_IDS } from '@shared/rules/calendar/presets'
import { checkImage } from '@shared/rules/notes/images'
import { imagesIn } from '@shared/rules/notes/marks'
import { attempt, refuse } from '@shared/rules/refusal'
import { writeCount } from '@shared/rules/wording'
import type { CampaignFile } from '../save/campaign-file'
import { FORMAT } from '../save/format'
import { addressOf, BLANK_IMAGE, readdressed } from '../save/images'
import { createCampaignFile } from '../save/new-file'
import type { SavedRecords } from '../save/saved-records'
import { quoted } from '../save/trouble'
import type { Gathering } from './gathering'

type Report = (done: number, total: number) => void
type Document = ReturnType<typeof documentIn>

function documentIn({ path, text }: TextFile) {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    refuse(`${path ? quoted(path) : 'That JSON'} is cut off or damaged.`)
  }
  if (validate(documentSchema.pick({ format: true }), json).format > FORMAT)
    refuse('That was exported by a newer version of Tallow. Update Tallow to restore it.')
  return validate(documentSchema, json)
}

/** It holds just what a new campaign does, on whatever date. */
function isUntouched(saved: SavedRecords): boolean {
  const { name, game, seed } = saved.get('settings')
  return PRESET_IDS.some((calendar) => {
    const fresh = startCampaign({ name, game, calendar }, seed)
    return saved
      .everything()
      .every((record) =>
        record.kind === 'clock'
          ? record.elapsed === 0
          : isDeepStrictEqual(record, fresh.byId(record.id)),
      )
  })
}

/** A whole campaign, read back from Tallow's own export. */
export class Restoring {
  readonly campaign: WorkingCopy
  readonly skipped: Skipped[]
  /** How many Markdown files were edited, moved or added since. */
  readonly edited: number
  private readonly carried = new Map<string, Uint8Array>()

  /** Undefined if what was gathered is no such export. */
  static of(gathering: Gathering): Restoring | undefined {
    const records = gathering.texts.find(({ path, text }) =>
      gathering.isLone ? isCampaignJson(text) : path === RECORDS_FILE,
    )
    if (records) return new Restoring(gathering, documentIn(records))
    // As loose notes it would come in without its characters, clock or dungeons.
    const nested = gathering.texts.find(
      ({ path, text }) => path.endsWith(`/${RECORDS_FILE}`) && isCampaignJson(text),
    )
    if (!nested) return undefined
    const folder = quoted(nested.path.slice(0, -RECORDS_FILE.length - 1))
    return refuse(`${folder} is a whole campaign. Import that folder by itself.`)
  }

  private constructor(
    private readonly gathering: Gathering,
    { records, images, files }: Document,
  ) {
    if (files && gathering.isLone) refuse('That is one part of an export. Choose its whole folder.')
    this.skipped = [...gathering.skipped]
    this.campaign = campaignFrom(this.withImagesFound(records, images), this.skipped)
    this.edited = files ? new Edits(this.campaign, gathering, files, this.skipped).apply() : 0
    for (const { path } of files ? gathering.texts : []) {
      if (path !== RECORDS_FILE && !isMarkdown(path))
        this.skipped.push({ where: path, reason: 'It is no part of the export. Import it after.' })
    }
  }

  get name(): string {
    return this.campaign.get('settings').name
  }

  preview(): Preview {
    const edits = this.edited > 0 ? `, with ${writeCount(this.edited, 'changed note')}` : ''
    const where = `It opens as a new campaign${edits}.`
    return {
      label: 'a whole campaign, exported by Tallow',
      rows: [{ sort: 'campaigns', noun: 'campaign', name: this.name, where, isKnown: false }],
      skipped: this.skipped,
      couldBeNote: false,
      suitsLibrary: false,
    }
  }

  saveAs(path: string, report?: Report): void {
    createCampaignFile(path, this.campaign, this.images(), report)
  }

  checkRoomIn(file: CampaignFile): void {
    file.read((saved) => this.checkEmpty(saved, file.path))
  }

  saveInto(file: CampaignFile): void {
    file.replaceWith(this.campaign, this.images(), (saved) => this.checkEmpty(saved, file.path))
  }

  private checkEmpty(saved: SavedRecords, path: string): void {
    if (isUntouched(saved)) return
    refuse(
      `That is a whole campaign, and ${quoted(path)} is not empty. Make one with "tallow new", and import into that.`,
    )
  }

  /** An image is called by its hash, so records must follow one that has been changed or lost. */
  private withImagesFound(records: unknown[], images: Document['images']): unknown[] {
    const finder = new Finder(this.gathering.images)
    const changed = new Map<string, string>()
    for (const { address, path = '', base64 } of images) {
      const found = attempt(() =>
        base64
          ? this.carry(Buffer.from(base64, 'base64'))
          : this.gathering.addressOf(finder.find(fileNameOf(path), '') ?? path),
      )
      if (!found.ok)
        this.skipped.push({ where: path || address, reason: `${found.problem} It is left blank.` })
      const present = found.ok ? found.value : this.carry(BLANK_IMAGE)
      if (present !== address) changed.set(address, present)
    }
    if (changed.size === 0) return records
    return JSON.parse(readdressed(JSON.stringify(records), (each) => changed.get(each) ?? each))
  }

  private carry(bytes: Uint8Array): string {
    checkImage(bytes)
    const address = addressOf(bytes)
    this.carried.set(address, bytes)
    return address
  }

  private *images(): Generator<Uint8Array> {
    const shown = this.campaign.changes().flatMap(({ after }) => imagesIn(JSON.stringify(after)))
    for (const address of new Set(shown)) {
      const bytes = this.carried.get(address) ?? this.gathering.imageAt(address)
      if (bytes) yield bytes
    }
  }
}
