import { ARROW_KEYS } from './shortcuts'

const MOVES = new Map([
  ['ArrowUp', { rows: -1, columns: 0 }],
  ['ArrowDown', { rows: 1, columns: 0 }],
  ['ArrowLeft', { rows: 0, columns: -1 }],
  ['ArrowRight', { rows: 0, columns: 1 }],
])

/** Which way an arrow points, by its place in `ARROW_KEYS`. */
export function directionOf(index: number): { x: number; y: number } {
  const move = MOVES.get(ARROW_KEYS[index] ?? '')
  return { x: move?.columns ?? 0, y: move?.rows ?? 0 }
}

/** How far an arrow key moves the selection in a grid. The key is used up if it does. */
export function takeArrow(event: KeyboardEvent) {
  const move = event.altKey || event.ctrlKey || event.metaKey ? undefined : MOVES.get(event.key)
  if (move) event.preventDefault()
  return move
}

/** Enter goes from a selection to the controls that act on it. */
export function focusOnEnter(event: KeyboardEvent, selector: string): void {
  if (event.key !== 'Enter') return
  event.preventDefault()
  const control = document.querySelector<HTMLElement>(selector)
  control?.focus()
  if (control instanceof HTMLInputElement) control.select()
}
