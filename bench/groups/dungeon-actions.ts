import type { Page } from '@playwright/test'
import { inputToPaint } from '../app/input-to-paint'
import { CLICK } from '../goals'
import { backToMarkets, LATEST_LINE, opening, undoStep, type Action } from './window-actions'

const ROOM = '[data-room][aria-label^="2 "]'
const SELECTED = '[data-room][aria-selected="true"]'

/** With the whole map in sight, which is the most that there is to draw. */
async function openMap(page: Page): Promise<void> {
  await inputToPaint(page, opening('Dungeons'))
  await page.getByLabel('Show the whole map').click()
}

async function middleOf(page: Page, selector: string): Promise<[number, number]> {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator(`${selector} rect`).boundingBox()) ?? {}
  return [x + width / 2, y + height / 2]
}

export const DUNGEON_ACTIONS: Action[] = [
  {
    name: 'A step of a drag on the map',
    goal: CLICK,
    async before(page) {
      await openMap(page)
      const [x, y] = await middleOf(page, ROOM)
      await page.mouse.move(x, y)
      await page.mouse.down()
      await page.mouse.move(x + 10, y + 10)
    },
    async input(page) {
      const [x, y] = await middleOf(page, SELECTED)
      return { moveTo: [x + 20, y + 20], changes: SELECTED }
    },
    async after(page) {
      await page.mouse.up()
      await undoStep(page, 'Move')
      await backToMarkets(page)
    },
  },
  {
    name: 'Delete a room, and recheck',
    goal: CLICK,
    async before(page) {
      await openMap(page)
      await page.mouse.click(...(await middleOf(page, '[data-room][aria-label^="1 "]')))
    },
    input: { press: 'Delete', changes: 'main .hint' },
    async after(page) {
      await undoStep(page, 'Delete')
      await backToMarkets(page)
    },
  },
  {
    name: 'Go to the next room',
    goal: CLICK,
    async before(page) {
      await inputToPaint(page, opening('Dungeons'))
      await page.click('role=button[name="Explore"]')
      await page.getByRole('textbox', { name: 'Go to room' }).fill('1')
    },
    input: { press: 'Enter', changes: LATEST_LINE },
    async after(page) {
      await undoStep(page, 'Go')
      await undoStep(page, 'Enter')
      await backToMarkets(page)
    },
  },
]
