import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Change, Index, LibraryState, LibraryUpdate } from '@shared/library/contract'
import type { Entry } from '@shared/library/entry'
import { inRowOrder } from '@shared/library/rows'
import type { GameId } from '@shared/rules/games/games'
import type { Gear } from '@shared/rules/inventory/gear'
import { keepIndex, keepUpdate, recallIndex } from './library-index'
import { useNotices } from './notices'
import { request } from './requests'

/** This computer's spells, gear and monsters: their index, and the one way to change them. */
export const useLibrary = defineStore('library', () => {
  const notices = useNotices()

  const state = shallowRef<LibraryState>()
  /** Undefined until it has been loaded. */
  const index = shallowRef<Index>()
  const rows = computed(() => index.value?.rows ?? [])
  /** The latest change made from this window. */
  const lastUpdate = shallowRef<LibraryUpdate>()
  let latestLoad: Promise<void> = Promise.resolve()

  async function rebuildIndex(): Promise<Index | undefined> {
    const fresh = await request('libraryIndex', {})
    if (fresh) void keepIndex(fresh)
    return fresh
  }

  async function catchUp(): Promise<void> {
    const now = await request('libraryState', {})
    if (!now) return
    state.value = now
    if (now.version === index.value?.version) return
    const fresh = (await recallIndex(now.version)) ?? (await rebuildIndex())
    if (fresh) index.value = { ...fresh, rows: inRowOrder(fresh.rows) }
    // A change made meanwhile would otherwise be hidden by these older rows.
    if (fresh && state.value !== now) await catchUp()
  }

  /** Brings the index up to date. Loads take turns, so that an old one cannot finish last. */
  function load(): Promise<void> {
    return (latestLoad = latestLoad.then(catchUp, catchUp))
  }

  function patchIndex(update: LibraryUpdate): void {
    const others = rows.value.filter(({ id }) => id !== update.id)
    const all = update.row ? inRowOrder([...others, update.row]) : others
    index.value = { version: update.state.version, rows: all }
    void keepUpdate(update, index.value)
  }

  async function apply(update: LibraryUpdate): Promise<void> {
    state.value = update.state
    if (index.value && index.value.version === update.versionBefore) patchIndex(update)
    else await load()
    lastUpdate.value = update
  }

  /** Gives undefined if it was refused. The shell has then said why. */
  async function change(wanted: Change): Promise<LibraryUpdate | undefined> {
    const update = await request('changeLibrary', wanted)
    if (!update) return load().then(() => undefined)
    notices.dismiss()
    await apply(update)
    return update
  }

  async function turn(direction: 'undo' | 'redo'): Promise<void> {
    if (!state.value?.history[direction]) return
    const update = await change({ verb: 'turn', direction })
    const done = direction === 'undo' ? 'Undone' : 'Redone'
    if (update) notices.tell({ text: `${done} in the Library: ${update.step}` })
  }

  async function setAside(): Promise<void> {
    const path = await request('setLibraryAside', {})
    if (path) notices.tell({ text: `The unreadable file is kept as ${path}` })
    await load()
  }

  function entry(id: string): Promise<Entry | undefined> {
    return request('libraryEntry', { id })
  }

  /** In order of name, with the GM's changes. */
  async function gearOf(game: GameId): Promise<Gear[]> {
    return (await request('libraryGear', { game })) ?? []
  }

  window.tallow.listen(({ type }) => {
    if (type === 'library' && state.value) void load()
  })

  return { state, index, rows, lastUpdate, load, change, turn, setAside, entry, gearOf }
})
