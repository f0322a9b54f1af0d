import { ask, button, clock, enter, expect, field, goTo, jot, log, tab, test } from './fixtures.ts'

const main = (page) => page.getByRole('main')

test('a faction’s clock stops time, and the road has an encounter', async ({
  sample: { page },
}) => {
  await goTo(page, 'World')
  await tab(page, 'Factions')
  await enter(field(page, 'Name of a new faction'), '<b>Eel-wives</b>')
  await expect(field(page, 'Name of the faction')).toHaveValue('<b>Eel-wives</b>')
  await enter(field(page, 'Name of a new clock'), 'Corner the market')
  await enter(field(page, 'Segments'), '2')
  await enter(field(page, 'Ticks every'), '1 day')
  await expect(main(page)).toContainText('Next: 9 Reaping, 09:00')
  await button(page, '+1 week').click()
  await expect(clock(page)).toContainText('10 Reaping')
  await expect(log(page)).toContainText('<b>Eel-wives</b>: “Corner the market” is complete')

  await tab(page, 'Projects')
  await enter(field(page, 'Done on'), '+3d')
  await expect(main(page)).toContainText('3 days left')

  await goTo(page, 'House rules')
  await tab(page, 'Travel')
  await enter(field(page, 'Road: Encounter, in 6'), '6')
  await goTo(page, 'Party')
  await button(page, 'Travel…').click()
  await field(page, 'To').selectOption('Sedge End: 1 day')
  await button(page, 'Set out').click()
  await expect(page.getByRole('alert')).toContainText('On the road, at 21:00')
  await button(page, 'Carry on').click()
  await expect(log(page)).toContainText('arrived in Sedge End')
})

test('a long list is filtered, and the palette’s scrolls to its end', async ({
  sample: { page },
}) => {
  for (let number = 1; number <= 16; number++) {
    const fields = { name: `Île ${number}` }
    await ask(page, 'command', { name: 'create', args: { kind: 'faction', fields } })
  }
  await page.reload()
  await goTo(page, 'World')
  await tab(page, 'Factions')
  const listed = page.getByRole('region', { name: 'Factions' }).getByRole('link')
  await field(page, 'Filter by name').fill('16 ile')
  await expect(listed).toHaveText(['Île 16'])
  await enter(field(page, 'Name of a new faction'), 'Abbots')
  await expect(listed.first()).toHaveText('Abbots')

  await goTo(page, 'Tables')
  await expect(page.getByPlaceholder('Filter')).toHaveCount(1)

  await page.keyboard.press('Control+k')
  await expect(page.getByRole('option', { name: 'Today' })).toHaveAttribute('data-highlighted')
  await page.keyboard.press('End')
  await expect(page.getByRole('option', { name: 'About Tallow' })).toBeAttached()
  await expect(page.getByRole('dialog').getByRole('option').last()).toHaveAttribute(
    'data-highlighted',
  )
  await page.keyboard.press('Escape')
  await page.keyboard.press('Control+k')
  await page.getByRole('option', { name: 'Today' }).hover()
  await page.mouse.wheel(0, 100)
  await expect(page.getByRole('option', { name: 'About Tallow' })).toBeAttached()
})

test('a session is prepared, played, backdated and recapped', async ({ sample: { page } }) => {
  await goTo(page, 'Sessions')
  await field(page, 'Ghouls out walking').check()
  await enter(field(page, 'Add something else'), 'Reeve M')
  await expect(field(page, 'Reeve Maud Tarn')).toBeChecked()

  await goTo(page, 'Today')
  await button(page, 'Start session 15').click()
  await jot(page, 'They set out.')
  await jot(page, 'Pell had packed the night before.')
  await log(page).getByRole('article').filter({ hasText: 'Pell had' }).hover()
  await button(page, 'Date this line').click()
  await enter(field(page, 'Date'), '7 reap')
  await expect(log(page)).toContainText('7 Reaping 1247')
  await button(page, 'End session 15').click()
  await expect(field(page, 'Your recap')).toHaveText(
    /7 Reaping.*Pell had packed.*8 Reaping.*They set out/,
  )
})

test('typing is not lost to another screen, or to a kill', async ({
  computer,
  sample: { app, page },
}) => {
  await goTo(page, 'World')
  await tab(page, 'Quests')
  await field(page, 'Name of a new quest').fill('Half a thou')
  await goTo(page, 'Today')
  await main(page).getByRole('link', { name: 'Find the clapper' }).click()
  await expect(field(page, 'Name of a new quest')).toHaveValue('Half a thou')
  await field(page, 'Reward').fill('A dry pair of boots')
  await page.waitForTimeout(1_000)
  await computer.kill(app)

  const again = (await computer.launch()).page
  await expect(field(again, 'Reward')).toHaveValue('A dry pair of boots')
  await main(again).getByRole('textbox', { name: 'Notes' }).fill('And socks.')
  await again.waitForTimeout(1_000)
  await computer.kill(computer.apps.at(-1))
  expect(computer.run('export', 'Marches.tallow', '--json')).toMatch(
    /A dry pair of boots.*And socks/s,
  )
})
