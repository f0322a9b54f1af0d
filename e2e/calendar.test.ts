import { button, clock, enter, expect, field, goTo, log, tab, test } from './fixtures.ts'

const MONTHS = 'Ice Melt Bud Leaf Bloom Hay Corn Plum Vintage Mast Mist Dark'.split(' ')
const LANTERN = 'Wick Spark Kindle Gleam Shine Blaze Glow Amber Flicker Gutter Smoke Ash'.split(' ')

test('a GM makes her own calendar from a preset', async ({ computer }) => {
  const { page } = await computer.launch()
  const month = (name) => page.getByRole('group', { name, exact: true })
  await button(page, 'New campaign').click()
  await field(page, 'Name').fill('Hers')
  await page.getByLabel('to my own').check()
  await button(page, 'Create').click()

  await field(page, 'Start from').selectOption('The Lantern Year')
  for (const [index, name] of LANTERN.entries()) {
    await enter(field(month(name), 'Name of the month'), MONTHS[index])
  }
  await enter(field(page, 'Today’s date'), '17 m')
  await expect(page.getByRole('alert')).toContainText('"m" could be Melt or Moth Night or Mast')
  await enter(field(page, 'Today’s date'), '17th of vint, 1247')
  await expect(page.getByRole('region', { name: 'Vintage 1247' })).toContainText('365 days')

  // The draft waits for her.
  await goTo(page, 'Ledger')
  await goTo(page, 'Calendar')
  await button(page, 'Edit the calendar').click()
  await button(page, 'Apply…').click()
  await expect(page.getByRole('row', { name: 'Today' })).toContainText('Alder, 17 Vintage 1247')
  await button(page, 'Use this calendar').click()
  await expect(clock(page)).toContainText('Alder, 17 Vintage 1247')
  await button(page, '+1 week').click()
  await expect(clock(page)).toContainText('Alder, 27 Vintage 1247')
  await expect(page.getByRole('button', { name: /^Tallow Feast 1247/ })).toBeVisible()

  await button(page, 'Undo Advance 1 week').click()
  await button(page, 'Undo Change the calendar').click()
  await expect(clock(page)).toContainText('8 Reaping 1247')
})

test('an event repeats in every view and stops the clock, in weather of the GM’s own', async ({
  sample: { page },
}) => {
  await goTo(page, 'Calendar')
  await enter(field(page, 'Go to a date'), '+2d')
  await button(page, 'Change the weather').click()
  await field(page, 'Sky').selectOption('Blizzard')
  await enter(field(page, 'Name of a new event'), 'Muster')
  await field(page, 'Repeats').selectOption('By weeks')
  await enter(field(page, 'At'), '6 pm')
  await field(page, 'Stop time when it comes').check()

  const days = page.getByRole('button', { name: /Reaping 1247.*Muster/ })
  await expect(days).toHaveText([/^10/, /^17/, /^24/, /^31/])
  await tab(page, 'Year')
  await expect(days).toHaveCount(4)
  await tab(page, 'Timeline')
  await expect(page.getByRole('img', { name: '12 to 14 Reaping 1247' })).toBeVisible()

  await button(page, 'Advance…').click()
  await tab(page, 'To a date')
  await enter(field(page, 'Date'), 'glean 3')
  await expect(clock(page)).toContainText(/10 Reaping 1247\s*18:00.*blizzard/)
  await expect(log(page)).toContainText('Muster')
})
