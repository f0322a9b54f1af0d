import {
  button,
  chooseFromMenu,
  clock,
  enter,
  expect,
  field,
  goTo,
  jot,
  log,
  pagesOf,
  test,
  inMain,
} from './fixtures.ts'

test('the log’s box rolls, takes real dice, refuses bad ones and jots', async ({
  sample: { page },
}) => {
  const last = log(page).getByRole('article').last()
  await page.keyboard.press('Control+l')
  await page.keyboard.type('1d6-1d4')
  await expect(page.getByText('From -3 to 5, 1 on average')).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(last).toContainText(/Rolled -?\d\s*1d6 - 1d4: \[\d\] - \[\d\]/)

  await jot(page, '4d6kh3+2: 6 1 4 3')
  await expect(last).toContainText('Rolled 15')
  await jot(page, '2000d6')
  await expect(page.getByText('A roll is limited to 1,000 dice.')).toBeVisible()
  await expect(field(page, 'Roll or jot')).toHaveValue('2000d6')

  await jot(page, '2d6 goblins')
  await expect(last).toContainText(/Rolled \d+ goblins/)
  await jot(page, 'Some 2d6 goblins')
  await expect(last).toHaveText('Some 2d6 goblins')
  await last.hover()
  await button(last, 'Edit this line').click()
  await enter(field(last, 'Text of the line'), 'Seven goblins')
  await expect(last.getByText('Seven goblins')).toBeVisible()
  await last.hover()
  await button(last, 'Delete this line').click()
  await expect(last).toContainText(/Rolled \d+ goblins/)
})

test('typing straight after a shortcut loses no key', async ({ sample: { page } }) => {
  await page.keyboard.press('Control+t')
  await page.keyboard.type('12 days\n')
  await expect(clock(page)).toContainText('20 Reaping')
})

test('undo works on typing while there is some, and otherwise on the campaign', async ({
  sample: { app, page },
}) => {
  await button(page, '+1 day').click()
  await field(page, 'Roll or jot').pressSequentially('oops')
  await page.keyboard.press('Control+z')
  await expect(field(page, 'Roll or jot')).not.toHaveValue('oops')
  await expect(clock(page)).toContainText('9 Reaping')

  await field(page, 'Roll or jot').fill('')
  const undoLabel = () =>
    inMain(app, ({ Menu }) => Menu.getApplicationMenu().getMenuItemById('undo').label)
  await expect.poll(undoLabel).toBe('Undo Advance 1 day')
  await chooseFromMenu(app, 'undo')
  await expect(clock(page)).toContainText('8 Reaping')
  await page.keyboard.press('Control+Shift+z')
  await expect(clock(page)).toContainText('9 Reaping')
})

test('the palette finds things and actions, and back returns', async ({ sample: { page } }) => {
  async function find(words, firstResult) {
    await page.keyboard.press('Control+k')
    await page.getByRole('dialog').getByRole('combobox').fill(words)
    await expect(page.getByRole('option').first()).toContainText(firstResult)
    await page.keyboard.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
  await find('lant', 'Lantern Guild')
  await expect(page.getByRole('heading', { name: 'Abjuration in Lantern Guild' })).toBeVisible()
  await find('cal', 'Calendar')
  await expect(page.getByRole('heading', { name: 'Calendar' })).toBeVisible()
  await page.keyboard.press('Control+[')
  await expect(page.getByRole('heading', { name: 'Abjuration in Lantern Guild' })).toBeVisible()
  await find('2w', 'Advance 2 weeks')
  await expect(clock(page)).toContainText('22 Reaping')
  await find('jot', 'Roll or jot')
  await expect(field(page, 'Roll or jot')).toBeFocused()

  for (const [theme, colour] of [
    ['Dark', 'rgb(23, 20, 15)'],
    ['Light', 'rgb(246, 241, 230)'],
  ]) {
    await find(theme, `${theme} theme`)
    await expect(page.locator('body')).toHaveCSS('background-color', colour)
  }
})

test('the month view shows test days, and moves the clock', async ({ computer }) => {
  computer.run('new', 'Lamps.tallow', '--calendar', 'lantern')
  const { page } = await computer.launch('Lamps.tallow')
  await goTo(page, 'Markets')
  await button(page, 'Add market').click()
  await enter(field(page, 'Place'), 'Wicken')
  await goTo(page, 'Calendar')
  await enter(field(page, 'Go to a date'), 'kindle')

  // Ten-day weeks, and then a festival that belongs to none.
  await expect(page.getByRole('button', { name: 'Wicken restocks' })).toHaveText([
    /^1\D/,
    /^11/,
    /^21/,
  ])
  await button(page, 'Moth Night 312').click()
  await button(page, 'Advance to this day').click()
  await expect(button(clock(page), 'Moth Night 312 09:00')).toBeVisible()
  await expect(log(page)).toContainText('Wicken restocked 8 times')

  await button(clock(page), 'Moth Night 312 09:00').click()
  await field(page.getByRole('dialog'), 'Date').fill('moth -40')
  await enter(field(page, 'Time'), '25:00')
  await expect(page.getByRole('alert')).toHaveText('Type a time from 00:00 to 23:59.')
  await enter(field(page, 'Time'), '2:30 pm')
  await expect(button(clock(page), 'Moth Night -40 14:30')).toBeVisible()
})

test('text stays text, on screen and on paper', async ({ computer, sample: { page, path } }) => {
  const name = `<img src=x onerror=alert(1)> "O'Hare" \\ </style>; DROP Чёрный Łódź`
  await goTo(page, 'House rules')
  await enter(field(page, 'Name of the campaign'), name)
  await jot(page, name)
  await expect(log(page).getByRole('article').last()).toHaveText(name)
  await expect(page.locator('img')).toHaveCount(0)

  computer.run('export', path, '--pdf', 'out.pdf')
  const squeeze = (text) => text.replaceAll(' ', '')
  const [first] = await pagesOf(computer.path('out.pdf'))
  // In the heading and the footer.
  expect(squeeze(first.text).split(squeeze(name))).toHaveLength(3)
})
