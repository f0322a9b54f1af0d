import { randomUUID } from 'node:crypto'
import { Warning } from '@shared/campaign/core/command'
import { claimerIn } from '@shared/campaign/importing/arrival'
import { runCommand, type CommandRequest } from '@shared/campaign/run-command'
import type { Choices, Origin, Preview, PreviewRow, Progress } from '@shared/formats/contract'
import { gistOf } from '@shared/formats/gist'
import { besideEarlier, canKeepBoth } from '@shared/formats/keeping-both'
import { fileNameOf } from '@shared/formats/paths'
import { planImport, type Plan } from '@shared/formats/plan'
import type { Context } from '@shared/formats/reader'
import { imagesCarriedBy } from '@shared/formats/sharing/reading'
import { arrivalOf, nameOf, type Thing } from '@shared/formats/things'
import { parentOf } from '@shared/campaign/notes/folders'
import type { EntryType } from '@shared/library/entry'
import { diceFor } from '@shared/rules/dice/source'
import { GAMES, type GameId } from '@shared/rules/games/games'
import { imagesIn } from '@shared/rules/notes/marks'
import { refuse } from '@shared/rules/refusal'
import { writeCount, writeList } from '@shared/rules/wording'
import type { Named } from '../library/steps'
import type { CampaignFile } from '../save/campaign-file'
import { addressOf } from '../save/images'
import { Gathering } from './gathering'
import { Restoring } from './restoring'

const LIBRARY_TYPES: Record<string, EntryType> = {
  monsters: 'monster',
  spells: 'spell',
  items: 'gear',
}

export type Asked = Choices & Pick<Context, 'catalogue'>

function requestFor(things: Thing[], anyway: boolean): CommandRequest {
  const bySort = [...Map.groupBy(things, ({ sort }) => sort)]
  const drafts = Object.fromEntries(
    bySort.map(([sort, some]) => [sort, some.map(({ draft }) => draft)]),
  )
  return { name: 'importDrafts', args: { drafts }, anyway }
}

export function writeCounts(things: Thing[]): string {
  const byNoun = [...Map.groupBy(things, (thing) => arrivalOf(thing).noun)]
  return writeList(byNoun.map(([noun, { length }]) => writeCount(length, noun)))
}

/** One import, from reading to saving. Nothing is changed before `apply`, and `report` may throw to call it off. */
export class Importing {
  /** Set if what was chosen is a whole campaign, which is restored and not added to another. */
  readonly restoring: Restoring | undefined
  private readonly gathering: Gathering
  private things: Thing[] = []

  constructor(
    origin: Origin,
    private readonly report: (progress: Progress) => void = () => {},
  ) {
    this.gathering = new Gathering(origin, (done, total) =>
      report({ doing: 'Reading', done, total: total * 4 }),
    )
    this.restoring = Restoring.of(this.gathering)
  }

  plan(file: CampaignFile, { library, asNote, keepsBoth, sheet, catalogue }: Asked): Plan {
    const { game, present } = file.read((saved) => ({
      game: saved.get('settings').game,
      present: saved.ofKind('note'),
    }))
    const plan = planImport(this.gathering, {
      game: library ?? game,
      sheet,
      asNote,
      catalogue,
      present,
      // Getting the files from the disk was the first quarter.
      report: (done, total) =>
        this.report({ doing: 'Reading', done: total + 3 * done, total: total * 4 }),
    })
    const { kept = [], left } = Object.groupBy(plan.things, ({ sort }) =>
      !library || sort in LIBRARY_TYPES ? 'kept' : 'left',
    )
    if (left)
      plan.skipped.unshift({
        where: writeCounts(left),
        reason: 'The Library holds only monsters, spells and items.',
      })
    this.things = kept
    if (keepsBoth && !library) this.things = file.read((saved) => besideEarlier(this.things, saved))
    return { ...plan, things: this.things }
  }

  preview(file: CampaignFile, choices: Asked): Preview {
    if (this.restoring) return this.restoring.preview()
    const { label, things, skipped, sheet, problem, format } = this.plan(file, choices)
    const { isLone } = this.gathering
    const rows = this.rowsOf(file, choices.library)
    return {
      label,
      rows,
      couldKeepBoth:
        !choices.library &&
        (choices.keepsBoth || rows.some(({ sort, isKnown }) => isKnown && canKeepBoth(sort))),
      skipped,
      sheet,
      problem,
      warning: choices.library ? undefined : this.warningOf(file),
      couldBeNote:
        isLone &&
        (format !== 'notes' || Boolean(choices.asNote)) &&
        !/^\s*[[{]\s*["{]/.test(this.gathering.texts[0]?.text ?? ''),
      suitsLibrary: things.some(({ sort }) => sort in LIBRARY_TYPES),
    }
  }

  /** As the Library takes them, and the name of its step. All of them unless some are ticked. */
  entries(ticked?: number[]): { entries: Named[]; step: string } {
    const things = ticked ? this.picked(ticked) : this.things
    const entries = things.map(
      ({ sort, draft }) => ({ type: LIBRARY_TYPES[sort], facts: draft }) as Named,
    )
    return { entries, step: `Import ${writeCounts(things)}` }
  }

  /** Gives the name of the step, unless nothing has changed. */
  apply(file: CampaignFile, ticked: number[]): string | undefined {
    const things = this.picked(ticked)
    this.report({ doing: 'Saving', done: 0, total: 1 })
    const { step, changes } = file.runLong(
      requestFor(things, true),
      this.imagesOf(things),
      (done, total) => this.report({ doing: 'Saving', done, total }),
    )
    return changes.length > 0 ? step : undefined
  }

  private picked(ticked: number[]): Thing[] {
    const places = new Set(ticked)
    const things = this.things.filter((_, place) => places.has(place))
    return things.length > 0 ? things : refuse('Tick something to import.')
  }

  private *imagesOf(things: Thing[]): Generator<Uint8Array> {
    const addresses = new Set(
      things.flatMap(({ draft }) => ('text' in draft ? imagesIn(String(draft.text)) : [])),
    )
    for (const address of addresses) {
      this.report({ doing: 'Saving', done: 0, total: 1 })
      const bytes = this.gathering.imageAt(address)
      if (bytes) yield bytes
    }
    const carried = new Map(things.flatMap(({ draft }) => Object.entries(imagesCarriedBy(draft))))
    for (const [address, base64] of carried) {
      const bytes = Buffer.from(base64, 'base64')
      yield addressOf(bytes) === address ? bytes : refuse('An image in that file is damaged.')
    }
  }

  private rowsOf(file: CampaignFile, library?: GameId): PreviewRow[] {
    const bySort = Map.groupBy(this.things, ({ sort }) => sort)
    return file.read((saved) =>
      [...bySort].flatMap(([sort, things]) => {
        const { noun, schema } = arrivalOf({ sort })
        const findEarlier = claimerIn(arrivalOf({ sort }), saved)
        const game = GAMES[library ?? saved.get('settings').game]
        return things.map((thing) => ({
          sort,
          noun,
          name: nameOf(thing),
          where: gistOf(thing, game) ?? this.whereOf(thing),
          isKnown: findEarlier(schema.parse(thing.draft)) !== undefined,
          doubt: thing.doubt,
        }))
      }),
    )
  }

  private whereOf({ sort, path }: Thing): string {
    if (sort === 'notes') return parentOf(path)
    return this.gathering.isLone ? '' : fileNameOf(path)
  }

  /** From a rehearsal, which leaves out notes since they are many and never warn. */
  warningOf(file: CampaignFile): string | undefined {
    const things = this.things.filter(({ sort, doubt }) => sort !== 'notes' && !doubt)
    try {
      file.read((saved) => runCommand(saved, requestFor(things, false), diceFor(randomUUID())))
      return undefined
    } catch (error) {
      if (error instanceof Warning) return error.message
      throw error
    }
  }
}
