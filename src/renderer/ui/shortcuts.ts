const IS_MAC = navigator.userAgent.includes('Macintosh')

/** One meaning of the keyboard. A key is written like `Ctrl+Shift+Z`, `Space` or `ArrowUp`. */
export interface Binding {
  keys: readonly string[]
  does: string
}

/** What each binding of a list does, given which of its keys was pressed. */
export type Effects<List> = Record<keyof List, (index: number) => unknown>

export const ARROW_KEYS = ['ArrowLeft', 'ArrowUp', 'ArrowDown', 'ArrowRight']

const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowRight: '→',
  Escape: 'Esc',
  Delete: 'Del',
  ...(IS_MAC && { Ctrl: '⌘', Shift: '⇧', Alt: '⌥' }),
}

/** Ctrl stands for Command on macOS. */
function nameOf(event: KeyboardEvent): string {
  // Picking one of a field's suggestions sends a keydown with no key.
  const { key = '', ctrlKey, metaKey, altKey, shiftKey } = event
  // Whether a digit or a sign needs Shift depends on the keyboard.
  const isSign = /^[^\p{L} ]$/u.test(key)
  const held = [
    (IS_MAC ? metaKey : ctrlKey) && 'Ctrl',
    (IS_MAC ? ctrlKey : metaKey) && 'Meta',
    altKey && 'Alt',
    shiftKey && !isSign && 'Shift',
  ]
  const name = key === ' ' ? 'Space' : key.length === 1 ? key.toUpperCase() : key
  return [...held.filter(Boolean), name].join('+')
}

export function isShortcut(event: KeyboardEvent, shortcut: string | undefined): boolean {
  return nameOf(event) === shortcut
}

/** What a key does by a list of bindings, if anything. */
export function effectOf<Name extends string>(
  event: KeyboardEvent,
  list: Record<Name, Binding>,
  effects: Effects<typeof list>,
): (() => unknown) | undefined {
  const key = nameOf(event)
  const name = (Object.keys(list) as Name[]).find((each) => list[each].keys.includes(key))
  return name && (() => effects[name](list[name].keys.indexOf(key)))
}

/** Carries out what a key does, and uses the key up if it does anything. */
export function obey<Name extends string>(
  event: KeyboardEvent,
  list: Record<Name, Binding>,
  effects: Effects<typeof list>,
): void {
  const effect = effectOf(event, list, effects)
  if (effect) event.preventDefault()
  effect?.()
}

export function writeShortcut(shortcut: string): string {
  return shortcut
    .split(/\+(?=.)/)
    .map((key) => SIGNS[key] ?? key)
    .join(' ')
}
