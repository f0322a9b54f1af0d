import { Menu, type MenuItemConstructorOptions as Item } from 'electron'
import { ACTIONS, type ActionId } from '@shared/actions'
import { attempt } from '@shared/rules/refusal'
import { shorten } from '@shared/rules/wording'
import { preferences } from './preferences'
import { keepMenuFromPlayers } from './windows/players-window'
import { allWindows, frontWindow, showCampaignOrSayWhy } from './windows/windows'

const IS_MAC = process.platform === 'darwin'
const LINE: Item = { type: 'separator' }
/** Commands often come in bursts, and each renames Undo. */
const SETTLE_MS = 200

/** A lone ampersand would mark a menu's shortcut letter. */
function plain(text: string): string {
  return shorten(text, 60).replaceAll('&', '&&')
}

function template(): Item[] {
  const campaign = allWindows().at(-1)?.campaign
  const history = attempt(() => campaign?.file.history)
  const { theme, recent } = preferences()

  function item(id: ActionId, extra: Item = {}): Item {
    const { label, shortcut, always } = ACTIONS[id]
    return {
      id,
      label,
      accelerator: shortcut?.replace('Ctrl', 'CmdOrCtrl'),
      enabled: always ?? campaign !== undefined,
      click: () => frontWindow().tell({ type: 'action', id }),
      ...extra,
    }
  }
  const items = (...ids: ActionId[]): Item[] => ids.map((id) => item(id))

  function step(id: 'undo' | 'redo'): Item {
    const name = history.ok ? history.value?.[id] : undefined
    return item(id, name ? { label: plain(`${ACTIONS[id].label} ${name}`) } : {})
  }

  const recentItems = recent.map(({ name, path }) => ({
    label: plain(name),
    toolTip: path,
    click: () => showCampaignOrSayWhy(path),
  }))
  const file: Item[] = [
    ...items('newCampaign', 'openCampaign'),
    { label: 'Open recent', enabled: recent.length > 0, submenu: recentItems },
    item('openSample'),
    LINE,
    ...items('saveCopy', 'restoreBackup', 'restoreExport', 'showFile'),
    LINE,
    item('import'),
    item('export'),
    item('print'),
    LINE,
    item('closeCampaign'),
    { role: IS_MAC ? 'close' : 'quit' },
  ]
  const edit: Item[] = [
    step('undo'),
    step('redo'),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    LINE,
    ...items('find', 'rollOrJot', 'rollOnTable'),
  ]
  const clock = [
    ...items('advanceHour', 'advanceDay', 'advanceWeek', 'advance'),
    LINE,
    item('setDate'),
  ]
  const players = [
    item('openPlayers'),
    LINE,
    ...items('showDay', 'showMap', 'showFight', 'showStock', 'showImage'),
    LINE,
    ...items('blankPlayers', 'fullScreenPlayers', 'closePlayers'),
  ]
  const view: Item[] = [
    ...items('back', 'forward', 'nextPart', 'toggleLog'),
    LINE,
    item('systemTheme', { type: 'radio', checked: theme === 'system' }),
    item('lightTheme', { type: 'radio', checked: theme === 'light' }),
    item('darkTheme', { type: 'radio', checked: theme === 'dark' }),
    LINE,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    { role: 'togglefullscreen' },
  ]

  const menus: Item[] = [
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&Clock', submenu: clock },
    { label: '&Players', submenu: players },
    { label: '&View', submenu: view },
  ]
  const help: Item = {
    role: 'help',
    label: '&Help',
    submenu: items('manual', 'shortcuts', 'about'),
  }
  return IS_MAC ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }, help] : [...menus, help]
}

export function buildMenu(): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(template()))
  keepMenuFromPlayers()
}

let timer: NodeJS.Timeout | undefined

export function refreshMenu(): void {
  clearTimeout(timer)
  timer = setTimeout(buildMenu, SETTLE_MS)
}
