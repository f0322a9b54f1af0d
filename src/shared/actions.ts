export interface Action {
  label: string
  /** As Electron writes it. "Ctrl" stands for Command on macOS. */
  shortcut?: string
  /** A second key, which menus do not show. One without Ctrl is left alone in a text field. */
  alsoBy?: string
  /** It is on offer even while no campaign is open. */
  always?: true
}

const TABLE = {
  newCampaign: { label: 'New campaign…', shortcut: 'Ctrl+N', always: true },
  openCampaign: { label: 'Open a campaign…', shortcut: 'Ctrl+O', always: true },
  openSample: { label: 'Try the sample campaign', always: true },
  import: { label: 'Import…', shortcut: 'Ctrl+Shift+O' },
  export: { label: 'Export…', shortcut: 'Ctrl+Shift+E' },
  restoreExport: { label: 'Restore an exported folder…', always: true },
  saveCopy: { label: 'Save a copy…' },
  restoreBackup: { label: 'Restore a backup…', always: true },
  showFile: { label: 'Show the campaign file' },
  print: { label: 'Print or export a PDF…', shortcut: 'Ctrl+P' },
  closeCampaign: { label: 'Close this campaign' },
  undo: { label: 'Undo', shortcut: 'Ctrl+Z', always: true },
  redo: { label: 'Redo', shortcut: 'Ctrl+Shift+Z', alsoBy: 'Ctrl+Y', always: true },
  find: { label: 'Find…', shortcut: 'Ctrl+K' },
  rollOrJot: { label: 'Roll or jot', shortcut: 'Ctrl+L' },
  advanceTurn: { label: 'Advance 1 dungeon turn' },
  rollOnTable: { label: 'Roll on a table…', shortcut: 'Ctrl+R' },
  advanceHour: { label: 'Advance 1 hour' },
  advanceDay: { label: 'Advance 1 day', shortcut: 'Ctrl+D' },
  advanceWeek: { label: 'Advance 1 week', shortcut: 'Ctrl+Shift+D' },
  advance: { label: 'Advance…', shortcut: 'Ctrl+T' },
  setDate: { label: 'Set the date…' },
  back: { label: 'Back', shortcut: 'Ctrl+[' },
  forward: { label: 'Forward', shortcut: 'Ctrl+]' },
  nextPart: { label: 'Go to the next part of the window', shortcut: 'F6' },
  toggleLog: { label: 'Fold or unfold the log', shortcut: 'Ctrl+Shift+L' },
  openPlayers: { label: 'Open the players’ screen' },
  showDay: { label: 'Show the players the date and weather' },
  showMap: { label: 'Show the players their map' },
  showFight: { label: 'Show the players the initiative order' },
  showStock: { label: 'Show the players the stock they know of' },
  showImage: { label: 'Show the players an image file…' },
  blankPlayers: { label: 'Blank the players’ screen, or show it again', shortcut: 'F9' },
  fullScreenPlayers: { label: 'Full screen for the players, on or off' },
  closePlayers: { label: 'Close the players’ screen' },
  systemTheme: { label: 'Theme of the system', always: true },
  lightTheme: { label: 'Light theme', always: true },
  darkTheme: { label: 'Dark theme', always: true },
  shortcuts: { label: 'Keyboard shortcuts', shortcut: 'Ctrl+/', alsoBy: '?', always: true },
  manual: { label: 'Manual', shortcut: 'F1', always: true },
  about: { label: 'About Tallow', always: true },
} satisfies Record<string, Action>

export type ActionId = keyof typeof TABLE

/** What the menus, the shortcuts and the command palette all offer. The window carries them out. */
export const ACTIONS: Record<ActionId, Action> = TABLE
export const ACTION_IDS = Object.keys(TABLE) as ActionId[]

/** Main reads these in the players' window, whose page can ask for nothing. */
export const PLAYERS_KEYS = {
  blank: { keys: [TABLE.blankPlayers.shortcut, 'B'], does: 'Blank it, or show it again' },
  fullScreen: { keys: ['F11', 'F'], does: 'Full screen, on or off' },
}
