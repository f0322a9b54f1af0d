import type { Page } from '@playwright/test'

/** One click, key press or move of the mouse, and how to tell that it has been answered. */
export type Input = ({ click: string } | { press: string } | { moveTo: [number, number] }) & {
  /** A CSS selector. Its first match must appear, be replaced, move or change its text. */
  changes: string
}

/** Lets the frames of whatever came before, such as a hover, pass. */
const PAUSE_MS = 60

/** Runs in the page, so it can use nothing from outside itself. */
function startStopwatch({ eventType, selector }: { eventType: string; selector: string }) {
  const before = document.querySelector(selector)
  const stateOf = (element: Element | null) =>
    `${element?.textContent} ${element?.getAttribute('transform')} ${element?.getAttribute('style')}`
  const stateBefore = stateOf(before)

  function nextInput(): Promise<Event> {
    return new Promise((resolve) => {
      addEventListener(eventType, resolve, { capture: true, once: true })
    })
  }

  async function frameWithChange(): Promise<void> {
    for (;;) {
      await new Promise(requestAnimationFrame)
      const now = document.querySelector(selector)
      if (now && (now !== before || stateOf(now) !== stateBefore)) return
    }
  }

  /** Chromium says when a marked element is presented, so one is slipped into this frame. */
  function presentationOfThisFrame(): Promise<number> {
    const marker = document.createElement('div')
    marker.textContent = '.'
    marker.setAttribute('elementtiming', 'bench')
    marker.style.cssText = 'position: fixed; top: 0; left: 0; pointer-events: none'
    document.body.append(marker)
    return new Promise((resolve) => {
      new PerformanceObserver((list, observer) => {
        observer.disconnect()
        marker.remove()
        resolve(list.getEntries()[0]?.startTime ?? NaN)
      }).observe({ type: 'element' })
    })
  }

  const elapsed = new Promise<number>((resolve, reject) => {
    setTimeout(() => reject(new Error(`Nothing changed at ${selector}.`)), 60_000)
    void nextInput().then(async ({ timeStamp }) => {
      await frameWithChange()
      resolve((await presentationOfThisFrame()) - timeStamp)
    })
  })
  // Wrapped, or Playwright would wait for it before the input is sent.
  return { elapsed }
}

/** Milliseconds from the input event to the painted frame that answers it, by the page's clock. */
export async function inputToPaint(page: Page, input: Input): Promise<number> {
  if ('click' in input) await page.hover(input.click)
  const stopwatch = await page.evaluateHandle(startStopwatch, {
    eventType: 'click' in input ? 'click' : 'press' in input ? 'keydown' : 'pointermove',
    selector: input.changes,
  })
  // Asked for now, so that Playwright runs nothing in the page while the watch is going.
  const elapsed = stopwatch.evaluate(({ elapsed }) => elapsed)
  await page.waitForTimeout(PAUSE_MS)

  if ('click' in input) {
    await page.mouse.down()
    await page.mouse.up()
  } else if ('press' in input) {
    await page.keyboard.press(input.press)
  } else {
    await page.mouse.move(...input.moveTo)
  }
  return elapsed
}
