/** The editor's own keys, besides the usual ones for text. */
export const PROSE_KEYS = {
  bold: { keys: ['Ctrl+B'], does: 'Bold' },
  italic: { keys: ['Ctrl+I'], does: 'Italic' },
  secret: { keys: ['Ctrl+Shift+S'], does: 'Secret' },
  act: { keys: ['Ctrl+Enter'], does: 'Follow the link, roll the dice or tick the task' },
} as const

/** As CodeMirror writes it. */
export function editorKey(name: keyof typeof PROSE_KEYS): string {
  return PROSE_KEYS[name].keys[0]
    .replace('Ctrl', 'Mod')
    .replace(/\+\w$/, (letter) => letter.toLowerCase())
    .replaceAll('+', '-')
}
