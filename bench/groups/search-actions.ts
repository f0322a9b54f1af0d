import { CLICK } from '../goals'
import { LATEST_LINE, undoStep, type Action } from './window-actions'

const DIALOG = '[role="dialog"]'

export const SEARCH_ACTIONS: Action[] = [
  {
    name: 'Search, from the last key',
    goal: CLICK,
    async before(page) {
      await page.keyboard.press('Control+k')
      await page.fill(`${DIALOG} input`, 'the f')
      await page.waitForSelector(`${DIALOG} [role="listbox"][aria-busy="false"]`)
    },
    input: { press: 'e', changes: `${DIALOG} [role="listbox"]` },
    async after(page) {
      await page.keyboard.press('Escape')
      await page.waitForSelector(DIALOG, { state: 'detached' })
    },
  },
  {
    name: 'Roll on a table',
    goal: CLICK,
    async before(page) {
      await page.keyboard.press('Control+r')
      await page.waitForSelector(`${DIALOG} [role="option"]`)
    },
    input: { press: 'Enter', changes: LATEST_LINE },
    after: (page) => undoStep(page, 'Roll on'),
  },
]
