import { join } from 'node:path'
import { expect, field, goTo, log, tab, test } from './fixtures.ts'

export const GAME = process.env.TALLOW_TEST_GAME ?? 'old-school'
const PICTURES = process.env.TALLOW_TEST_PICTURES

/** What a story expects in the base game that it is played in. */
export function inThisGame(byGame) {
  if (!byGame[GAME]) throw new Error(`TALLOW_TEST_GAME is one of ${Object.keys(byGame).join(', ')}`)
  return byGame[GAME]
}

/** Gives a way to play one step, and to picture the window that it ends in. */
export function stepsIn(story, pageOf) {
  return (title, play) =>
    test.step(title, async () => {
      await play()
      if (!PICTURES) return
      await pageOf().screenshot({ path: join(PICTURES, `${GAME}-${story}-${parseInt(title)}.png`) })
    })
}

export const main = (page) => page.getByRole('main')
export const panel = (page, name) => page.getByRole('region', { name, exact: true })
export const lastLine = (page) => log(page).getByRole('article').last()
export const rooms = (page) => page.getByRole('listbox', { name: 'Rooms' }).getByRole('option')
export const room = (page, number) =>
  page.getByRole('option', { name: new RegExp(`^${number}(,| |$)`) })
export const item = (page, name) =>
  page.getByRole('listbox', { name: 'Items' }).getByRole('option', { name })
export const carrier = (page, name) =>
  page.getByRole('list', { name: 'Who carries what' }).getByRole('listitem', { name })

export async function openSheet(page, name, part) {
  await goTo(page, 'Party')
  await main(page).getByRole('rowheader').getByRole('link', { name }).click()
  await tab(page, part)
}

/** Into the Odd starts with neither. */
export async function switchOnMarketsAndRituals(page) {
  await goTo(page, 'House rules')
  for (const [part, screen] of [
    ['Markets', 'Markets'],
    ['Magic', 'Rituals'],
  ]) {
    await tab(page, part)
    await field(page, 'In use').first().click()
    await expect(page.getByRole('navigation').getByRole('link', { name: screen })).toBeVisible()
  }
}
