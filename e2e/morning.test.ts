import { button, clock, expect, field, log, test } from './fixtures.ts'

const heading = (page, name) => page.getByRole('heading', { name, exact: true })

test('the morning’s draft outlasts a restart, a mistake and an undo', async ({ computer }) => {
  const path = computer.sample()
  const first = await computer.launch(path)
  await button(first.page, 'The morning after').click()
  await expect(field(first.page, 'How long')).toBeFocused()
  await first.page.keyboard.type('2d 4h\n1-3, 99\n\n\n-5\n')
  await expect(first.page.getByRole('alert')).toHaveText('The Sunken Garden has no room 99.')
  await first.app.close()

  const { page } = await computer.launch(path)
  await expect(field(page, 'Hit points of Brannoc')).toHaveValue('-5')
  await field(page, 'Wat died').check()
  await page.keyboard.press('Control+Enter')
  await expect(field(page, 'Room numbers')).toBeFocused()
  await field(page, 'Room numbers').fill('1-3')
  await expect(field(page, 'Preview')).toContainText('Brannoc has 6 of 20 hp')
  await expect(clock(page)).toContainText('8 Reaping')

  await page.keyboard.press('Control+Enter')
  await expect(heading(page, 'Session 15: Down the garden path')).toBeVisible()
  await expect(clock(page)).toContainText('10 Reaping')
  await expect(log(page)).toContainText('Wat died')
  await button(page, 'Undo').click()
  await expect(clock(page)).toContainText('8 Reaping')
  await expect(log(page)).not.toContainText('Hedge maze')
  await expect(field(page, 'Room numbers')).toHaveValue('1-3')
  await button(page, 'Apply').click()
  await expect(clock(page)).toContainText('10 Reaping')
})
