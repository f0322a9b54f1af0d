import { AxeBuilder } from '@axe-core/playwright'
import { expect } from './fixtures.ts'

const MOST_TAB_STOPS = 400
const TABS_AT_A_TIME = 8

const pagesWithAxe = new WeakSet()

/** Axe is put in a page only once, since that takes longer than a run. */
function axeFor(page) {
  const axeSource = pagesWithAxe.has(page) ? '/* It is there already. */' : undefined
  pagesWithAxe.add(page)
  return new AxeBuilder({ page, axeSource })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
}

/** Axe finds nothing in a part of the page, in either theme, and nothing sticks out at its side. */
export async function expectSound(page, where, part = 'main') {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    const axe = axeFor(page).include(part)
    // Only the colours differ between the themes.
    if (colorScheme === 'dark') axe.withRules('color-contrast')
    const { violations } = await axe.analyze()
    const faults = violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)
    expect.soft(faults, `${where}, ${colorScheme}`).toEqual([])
  }
  const overflow = await page.locator(part).evaluate((it) => it.scrollWidth - it.clientWidth)
  expect.soft(overflow, `overflow of ${where}`).toBe(0)
}

/** Runs in the page. It notes each stop that shows no ring, until the focus leaves the screen. */
function watchTabbing(main) {
  const walk = { unseen: [], hasLeft: false }
  const hasRing = (element) =>
    element?.checkVisibility({ opacityProperty: true }) &&
    element.getBoundingClientRect().width > 1 &&
    getComputedStyle(element).outlineStyle !== 'none'

  function note() {
    const stop = document.activeElement
    walk.hasLeft = !main.contains(stop)
    if (walk.hasLeft) return removeEventListener('keyup', note, true)
    // The ring may be on a part of it, on the row that it points at, or on a frame around it.
    const active = document.getElementById(stop.getAttribute('aria-activedescendant'))
    const bearers = [stop.firstElementChild, active, ...main.querySelectorAll(':focus-within')]
    // A note's page has its caret.
    if (!bearers.some(hasRing) && !stop.isContentEditable)
      walk.unseen.push(stop.cloneNode().outerHTML)
  }

  addEventListener('keyup', note, true)
  main.focus()
  return walk
}

/** Tab goes right through the screen and out, and always shows where it is. */
export async function expectWalkable(page, where) {
  const walk = await page.getByRole('main').evaluateHandle(watchTabbing)
  let seen = await walk.jsonValue()
  for (let stops = 0; stops < MOST_TAB_STOPS && !seen.hasLeft; stops += TABS_AT_A_TIME) {
    for (let count = 0; count < TABS_AT_A_TIME; count++) await page.keyboard.press('Tab')
    seen = await walk.jsonValue()
  }
  expect.soft(seen, `Tab through ${where}`).toEqual({ unseen: [], hasLeft: true })
}

/** Gives what has since been put in live regions that a screen reader can reach. */
export async function listen(page) {
  const heard = await page.evaluateHandle(() => {
    const LIVE = '[aria-live], [role=status], [role=alert], [role=log]'
    const texts = []
    const observer = new MutationObserver((changes) => {
      for (const { target, addedNodes, type } of changes) {
        const region = (type === 'childList' ? target : target.parentElement)?.closest(LIVE)
        if (!region || region.ariaLive === 'off' || region.closest('[aria-hidden=true]')) continue
        const nodes = type === 'childList' ? [...addedNodes] : [target]
        texts.push(...nodes.flatMap((node) => (node instanceof Comment ? [] : node.textContent)))
      }
    })
    observer.observe(document.body, { childList: true, characterData: true, subtree: true })
    return texts
  })

  /** Waits to hear something, and then forgets all that came so far. */
  return async (words) => {
    await expect.poll(async () => (await heard.jsonValue()).join('\n')).toMatch(words)
    await heard.evaluate((texts) => void texts.splice(0))
  }
}
