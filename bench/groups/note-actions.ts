import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { CLICK } from '../goals'
import { backToMarkets, opening, type Action } from './window-actions'

export const NOTE_TEXT = '[aria-label="Text of the note"]'
export const OPEN_NOTES = opening('Notes')

/** With another note in sight. */
async function openNotes(page: Page): Promise<void> {
  await inputToPaint(page, OPEN_NOTES)
  const closed = page.locator('main .entry[aria-expanded="false"]')
  if ((await page.locator('main .note').count()) < 2) await closed.first().click()
}

export const TYPING: Action = {
  name: 'Type in a note',
  goal: CLICK,
  async before(page) {
    await inputToPaint(page, OPEN_NOTES)
    await page.focus(NOTE_TEXT)
  },
  input: { press: 'x', changes: NOTE_TEXT },
  async after(page) {
    await page.keyboard.press('Backspace')
    await backToMarkets(page)
  },
}

export const NOTE_ACTIONS: Action[] = [
  {
    name: 'Open a note',
    goal: CLICK,
    before: openNotes,
    input: { click: 'main .note:not(.current) >> nth=-1', changes: NOTE_TEXT },
    after: backToMarkets,
  },
  TYPING,
]
