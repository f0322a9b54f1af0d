import { button, enter, expect, field, goTo, jot, log, test } from './fixtures.ts'

const lastLine = (page) => log(page).getByRole('article').last()

async function typeIn(page, shortcut, text) {
  await page.keyboard.press(shortcut)
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused()
  await page.keyboard.type(text)
}

async function choose(page) {
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
}

test('a stranger’s name and a jot, without leaving the map', async ({ sample: { page } }) => {
  await goTo(page, 'Dungeons')
  await button(page, 'Explore').click()
  await typeIn(page, 'Control+r', '')
  await choose(page)
  await expect(lastLine(page)).toContainText('Stranger’s name')
  const name = await lastLine(page).locator('.text').innerText()
  expect(name).toMatch(/^\p{Lu}\p{L}+ [^[{]+$/u)

  await page.keyboard.press('Control+l')
  await expect(field(page, 'Roll or jot')).toBeFocused()
  await page.keyboard.type(`${name} owes us a mule\n`)
  await expect(lastLine(page)).toHaveText(`${name} owes us a mule`)

  await typeIn(page, 'Control+r', 'causeway = 2')
  await choose(page)
  await expect(lastLine(page)).toContainText('someone else’s mule')
  await expect(page.getByRole('listbox', { name: 'Rooms' })).toBeVisible()
})

test('a pasted table is checked, stocks a shelf, and is found', async ({ sample: { page } }) => {
  await goTo(page, 'Tables')
  await enter(field(page, 'Name of a new table'), 'Château <b>')
  await expect(field(page, 'Rows')).toBeFocused()
  await field(page, 'Rows').fill('| d4 | Ware |\n|-|-|\n| 1–2 | Zither, 1 gp |\n| 2 | Harp |')
  await expect(page.getByText('No row has 3, 4. More than one row has 2.')).toBeVisible()
  await field(page, 'Rows').fill('Zither, 1 gp')

  await typeIn(page, 'Control+k', 'harrowgate')
  await page.getByRole('option', { name: 'Harrowgate Market' }).click()
  await button(page, 'Add shelf').click()
  await field(page, 'Table').selectOption('Château <b>')
  await button(page, 'Add').click()
  await button(page, 'Buy for 1 gp: Zither').click()
  await expect(lastLine(page)).toContainText('bought Zither in Harrowgate for 1 gp')
  await expect(page.getByRole('row', { name: 'Zither' })).toContainText('5')

  await typeIn(page, 'Control+k', 'zith')
  await expect(page.getByRole('option', { name: 'Château <b>' }).locator('mark')).toHaveText(
    'Zither',
  )
  await choose(page)
  await expect(page.getByRole('heading', { name: 'Brannoc', level: 1 })).toBeAttached()
})

test('a hit in the log shows its line, however old', async ({ sample: { page } }) => {
  await typeIn(page, 'Control+r', '50 rumour')
  await choose(page)
  await expect(lastLine(page)).toContainText('Rumour')
  await typeIn(page, 'Control+k', '"too little" rope')
  await page.getByRole('option', { name: 'too little rope' }).last().click()
  const found = log(page).getByRole('article').filter({ hasText: 'too little rope' })
  await expect(found).toBeFocused()
  await expect(found).toBeInViewport()
  await jot(page, 'Back to the present')
  await expect(lastLine(page)).toHaveText('Back to the present')
  await expect(found).toBeHidden()
})
