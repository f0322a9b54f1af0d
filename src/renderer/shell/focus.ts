import { useEventListener, useMutationObserver } from '@vueuse/core'
import { nextTick } from 'vue'

/** What may stand in for a control that has gone. */
const SURROUNDINGS = 'section, [role=log], aside, main'

/** So that arrows and Tab go on from the new screen, and not from wherever the focus was. */
export async function focusScreen(): Promise<void> {
  await nextTick()
  const main = document.querySelector('main')
  if (main?.contains(document.activeElement) && document.activeElement !== main) return
  const start = main?.querySelector<HTMLElement>('[role=grid], [aria-pressed=true]') ?? main
  start?.focus()
}

function lendFocus(element: HTMLElement): void {
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1
    element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true })
  }
  element.focus({ preventScroll: true })
}

/**
 * When the control in use goes from the page, as Delete does with its row, the focus goes to the
 * panel that held it. Not to the next control, where a second Enter would delete something else.
 */
export function useFocusRescue(): void {
  /** The last control that was used outside a dialog, and then all that lay around it. */
  let trail: HTMLElement[] = []

  useEventListener('focusin', (event) => {
    const path = event.composedPath().filter((each) => each instanceof HTMLElement)
    if (!path[0]?.closest('[role=dialog]')) trail = path
  })

  function rescue(): void {
    if (trail[0]?.isConnected !== false || document.querySelector('[role=dialog]')) return
    const around = trail.find((each) => each.isConnected && each.matches(SURROUNDINGS))
    const heir = around ?? document.querySelector('main')
    trail = []
    if (heir && document.activeElement === document.body) lendFocus(heir)
  }

  // A moment later, since a screen may know of a better place.
  useMutationObserver(document.body, () => trail[0]?.isConnected === false && setTimeout(rescue), {
    childList: true,
    subtree: true,
  })
}
