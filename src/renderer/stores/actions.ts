import { defineStore } from 'pinia'
import { nextTick } from 'vue'
import { useRouter } from 'vue-router'
import { ACTIONS, type ActionId } from '@shared/actions'
import { useCampaign } from './campaign'
import { useDialogs } from './dialogs'
import { useNotices } from './notices'
import { useParty } from './party'
import { usePlayers } from './players'
import { request } from './requests'
import { useViewState } from './view-state'

export const LOG_BOX_ID = 'log-box'
/** These work in the middle of typing, and while a dialog is open. */
export const ANY_TIME: ActionId[] = ['undo', 'redo', 'blankPlayers']

/** A field with typing of its own to undo. One that shows only its saved value has none. */
function isTyping(): boolean {
  const field = document.activeElement
  const isText =
    field instanceof HTMLTextAreaElement ||
    (field instanceof HTMLInputElement && field.type === 'text')
  return isText && field.value !== (field.dataset.saved ?? '')
}

/** Round the parts of the frame: the sidebar, the clock, the screen and the log. */
function focusNextPart(): void {
  const parts = [...(document.querySelector('main')?.parentElement?.children ?? [])]
  const here = parts.findIndex((part) => part.contains(document.activeElement))
  const next = parts[(here + 1) % parts.length]
  const start = next?.matches('main')
    ? next
    : (next?.querySelector(`a[aria-current=page], #${LOG_BOX_ID}`) ?? next?.querySelector('button'))
  if (start instanceof HTMLElement) start.focus()
}

/** Carries out what a menu, a shortcut, a button or the palette asks for. */
export const useActions = defineStore('actions', () => {
  const campaign = useCampaign()
  const dialogs = useDialogs()
  const notices = useNotices()
  const party = useParty()
  const players = usePlayers()
  const router = useRouter()
  const viewState = useViewState()

  function turn(direction: 'undo' | 'redo'): unknown {
    // The text editor cancels this while it has typing of its own to undo or redo.
    const offer = new CustomEvent('turn', { detail: direction, cancelable: true })
    if (document.activeElement?.dispatchEvent(offer) === false) return undefined
    if (isTyping()) return document.execCommand(direction)
    if (!campaign.path || document.querySelector('[role=dialog]')) return undefined
    if (router.currentRoute.value.name === 'library') {
      return import('./library').then(({ useLibrary }) => useLibrary().turn(direction))
    }
    return campaign.history[direction] ? campaign.turn(direction) : undefined
  }

  async function saveCopy(): Promise<void> {
    const path = await request('saveCopy', { moveThere: false })
    if (path) notices.tell({ text: `Saved a copy as ${path}` })
  }

  /** With no path, it asks for a folder. */
  async function restoreExport(from?: string): Promise<void> {
    const restored = await request('restoreExport', { path: from })
    if (!restored) return
    const { path, skipped } = restored
    const told = skipped.slice(0, 3).map(({ where, reason }) => `${where}: ${reason}`)
    const rest = skipped.length - told.length
    if (rest > 0) told.push(`Drop it on an open campaign to see ${rest} more.`)
    notices.tell({ text: [`Restored as ${path}`, ...told].join(' · '), isProblem: told.length > 0 })
  }

  async function rollOrJot(): Promise<void> {
    viewState.keep({ logFolded: false })
    await nextTick()
    document.getElementById(LOG_BOX_ID)?.focus()
  }

  const effects: Record<ActionId, () => unknown> = {
    newCampaign: () => dialogs.open('newCampaign'),
    openCampaign: () => request('chooseCampaign', {}),
    openSample: () => request('createSample', { game: 'old-school' }),
    import: () => dialogs.openImport(),
    export: () => dialogs.open('export'),
    restoreExport: () => restoreExport(),
    saveCopy,
    restoreBackup: () => dialogs.openBackups(),
    showFile: () => request('showFile', {}),
    print: () => router.push({ name: 'print' }),
    closeCampaign: () => request('closeCampaign', {}),
    undo: () => turn('undo'),
    redo: () => turn('redo'),
    find: () => dialogs.open('palette'),
    rollOrJot,
    advanceTurn: () =>
      campaign.send('advanceClock', {
        span: `${campaign.view.get('dungeonRules').turnMinutes}min`,
      }),
    rollOnTable: () => dialogs.open('tables'),
    advanceHour: () => campaign.send('advanceClock', { span: '1h' }),
    advanceDay: () => campaign.send('advanceClock', { span: '1d' }),
    advanceWeek: () => campaign.send('advanceClock', { span: '1w' }),
    advance: () => dialogs.open('advance'),
    setDate: () => dialogs.open('setDate'),
    back: () => router.back(),
    forward: () => router.forward(),
    nextPart: focusNextPart,
    toggleLog: () => viewState.keep({ logFolded: !viewState.state.logFolded }),
    openPlayers: () => request('openPlayers', {}),
    showDay: () => players.show({ type: 'day' }),
    showMap: () => players.show({ type: 'map', groupId: party.group?.id }),
    showFight: () => players.show({ type: 'fight' }),
    showStock: () => players.show({ type: 'stock', groupId: party.group?.id }),
    showImage: () => request('showPlayersFile', {}),
    blankPlayers: () => request('blankPlayers', {}),
    fullScreenPlayers: () => request('fullScreenPlayers', {}),
    closePlayers: () => request('closePlayers', {}),
    systemTheme: () => request('setTheme', { theme: 'system' }),
    lightTheme: () => request('setTheme', { theme: 'light' }),
    darkTheme: () => request('setTheme', { theme: 'dark' }),
    shortcuts: () => dialogs.open('shortcuts'),
    manual: () => dialogs.open('manual'),
    about: () => dialogs.open('about'),
  }

  function run(id: ActionId): void {
    // What is typed in a field belongs to things as they are now, so it is saved first.
    if (!ANY_TIME.includes(id)) document.querySelector<HTMLElement>('[data-saved]:focus')?.blur()
    if (ACTIONS[id].always || campaign.path) void effects[id]()
  }

  return { run, restoreExport }
})
