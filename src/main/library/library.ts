import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Change, Index, LibraryState, LibraryUpdate } from '@shared/library/contract'
import type { Entry, EntryType, FactsOf } from '@shared/library/entry'
import { rowOf, type Row, type Standing } from '@shared/library/rows'
import type { GameId } from '@shared/rules/games/games'
import { isSameSpell } from '@shared/rules/magic/spell'
import { refuse, type Attempt } from '@shared/rules/refusal'
import { compareNames } from '@shared/rules/wording'
import { parseOverrides, readOwnText, setAside, writeOverrides, type Overrides } from './own-file'
import { stepOf, type Named, type Step } from './steps'

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex')
}

/** The built-in packs, with the GM's file laid over them. */
export class Library {
  private readonly path: string
  private readonly originals: ReadonlyMap<string, Entry>
  private readonly builtInVersion: string
  private overrides: Overrides = new Map()
  private fileText: Attempt<string | null> | undefined
  private problem: string | undefined
  /** Each step here is the one that undoes, or redoes, the change that it is named for. */
  private history: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] }

  constructor(path: string, builtIn: Entry[]) {
    this.path = path
    this.originals = new Map(builtIn.map((entry) => [entry.id, entry]))
    // Of the rows too, so that a new way of writing them makes old indexes stale.
    this.builtInVersion = digestOf(builtIn.map((entry) => [entry, rowOf(entry, 'plain')]))
    this.catchUp()
  }

  original(id: string): Entry | undefined {
    return this.originals.get(id)
  }

  /** A deleted built-in entry can still be read, so that the GM can see what to bring back. */
  entry(id: string): Entry | undefined {
    const override = this.overrides.get(id)
    return override && override !== 'deleted' ? override : this.original(id)
  }

  state(): LibraryState {
    this.catchUp()
    const { undo, redo } = this.history
    return {
      version: digestOf([this.builtInVersion, this.fileText]),
      history: { undo: undo.at(-1)?.name, redo: redo.at(-1)?.name },
      problem: this.problem,
    }
  }

  index(): Index {
    const { version } = this.state()
    return { version, rows: this.ids().flatMap((id) => this.row(id) ?? []) }
  }

  factsOf<Type extends EntryType>(type: Type, game: GameId): FactsOf<Type>[] {
    return this.ids()
      .filter((id) => this.standing(id) !== 'deleted')
      .map((id) => this.entry(id))
      .flatMap((entry) =>
        entry?.type === type && entry.game === game ? [entry.facts as FactsOf<Type>] : [],
      )
      .sort((a, b) => compareNames(a.name, b.name))
  }

  /** Gives a way to find the id of an entry that the GM made or imported. */
  ownFinder(game: GameId): (entry: Named) => string | undefined {
    this.catchUp()
    const keyOf = ({ type, facts }: Named): string => `${type} ${facts.name.toLowerCase()}`
    const own = [...this.overrides.values()]
      .filter((entry) => entry !== 'deleted')
      .filter((entry) => entry.pack === 'own' && entry.game === game)
    const byName = Map.groupBy(own, keyOf)
    return (wanted) => {
      const { level = 0, lists = [] } = wanted.facts
      const isIt = (entry: Entry) =>
        entry.type !== 'spell' || isSameSpell(entry.facts, { level, lists })
      return byName.get(keyOf(wanted))?.findLast(isIt)?.id
    }
  }

  change(change: Change): LibraryUpdate {
    const { version, problem } = this.state()
    if (problem) refuse(`The Library cannot be changed, because ${problem}`)
    const { name, id, overrides } =
      change.verb === 'turn'
        ? this.turn(change.direction)
        : this.take(stepOf(change, this), 'visit' in change ? change.visit : undefined)
    const row = this.row(id)
    const versionBefore = overrides.size === 1 ? version : undefined
    return { verb: change.verb, step: name, id, row, versionBefore, state: this.state() }
  }

  setUnreadableFileAside(): string {
    if (!this.state().problem) refuse('The Library can be read again, and was left as it is.')
    return setAside(this.path)
  }

  private ids(): string[] {
    return [...new Set([...this.originals.keys(), ...this.overrides.keys()])]
  }

  private standing(id: string): Standing {
    const override = this.overrides.get(id)
    if (override === 'deleted') return 'deleted'
    return override && this.originals.has(id) ? 'edited' : 'plain'
  }

  private row(id: string): Row | undefined {
    const entry = this.entry(id)
    return entry && rowOf(entry, this.standing(id))
  }

  /** The file may have been mended, restored or synced, and must not then be written over. */
  private catchUp(): void {
    const text = readOwnText(this.path)
    if (isDeepStrictEqual(text, this.fileText)) return
    const reading = text.ok ? parseOverrides(this.path, text.value) : text
    this.fileText = text
    this.overrides = reading.ok ? reading.value : new Map()
    this.problem = reading.ok ? undefined : reading.problem
    this.history = { undo: [], redo: [] }
  }

  /** Writes first, so that a failure changes nothing. Gives the opposite step. */
  private apply(step: Step): Step {
    const opposite: Step = { name: step.name, id: step.id, overrides: new Map() }
    const overrides = new Map(this.overrides)
    for (const [id, override] of step.overrides) {
      opposite.overrides.set(id, overrides.get(id))
      if (override) overrides.set(id, override)
      else overrides.delete(id)
    }
    this.fileText = { ok: true, value: writeOverrides(this.path, overrides) }
    this.overrides = overrides
    return opposite
  }

  private take(step: Step, visit: string | undefined): Step {
    const changesNothing = [...step.overrides].every(([id, override]) =>
      isDeepStrictEqual(override, this.overrides.get(id)),
    )
    if (changesNothing) return step
    const undoing = this.apply(step)
    // The step that undoes a visit's first save undoes its later ones too.
    if (!visit || visit !== this.history.undo.at(-1)?.visit)
      this.history.undo.push({ ...undoing, visit })
    this.history.redo = []
    return step
  }

  private turn(direction: 'undo' | 'redo'): Step {
    const step = this.history[direction].at(-1) ?? refuse(`There is nothing to ${direction}.`)
    this.history[direction === 'undo' ? 'redo' : 'undo'].push(this.apply(step))
    this.history[direction].pop()
    return step
  }
}
