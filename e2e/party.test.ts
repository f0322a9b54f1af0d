import { resolve } from 'node:path'
import { button, clock, enter, expect, field, goTo, log, pick, tab, test } from './fixtures.ts'
import { item, main, openSheet } from './story.fixture.ts'

test('Death Spirits runs until the site is dry', async ({ sample: { page } }) => {
  await goTo(page, 'Party')
  await button(page, 'Travel…').click()
  await field(page, 'To').selectOption('The Fen: 1 day and 6 hours')
  await button(page, 'Set out').click()
  // The sample's seed has something waiting in the swamp.
  await button(page, 'Carry on').click()
  await expect(log(page)).toContainText('arrived in The Fen')

  await goTo(page, 'Rites')
  await expect(page.getByRole('list', { name: 'Needs' })).toContainText(/in The Fen.*Pell has Hood/)
  await enter(field(page, 'Real 1d12'), '7')
  const dance = page.getByRole('form', { name: 'Pell’s Death Spirits' })
  const skeletons = field(page.getByRole('group', { name: 'Skeleton' }), 'How many')
  await enter(field(dance, 'Real 1d6'), '4')
  await expect(skeletons).toHaveValue('11')
  await enter(field(dance, 'Real 1d6'), '1')
  await expect(skeletons).toHaveValue('12')
  await expect(clock(page)).toContainText('18:00')
  await expect(page.getByRole('list', { name: 'Needs' })).toContainText('The Fen is dry')
})

test('bad input gets a message at its field, and changes nothing', async ({
  computer,
  sample: { page, path },
}) => {
  await openSheet(page, 'Dobbin', 'Gear')
  const before = computer.run('export', path, '--json')
  await item(page, 'Ration').click()
  for (const [label, text] of [
    ['Quantity', '-3'],
    ['gp', 'lots'],
    ['sp', '-1'],
  ]) {
    await enter(field(page, label), text)
    await expect(field(page, label)).toHaveAccessibleDescription(/Type a whole number/)
    await page.keyboard.press('Escape')
  }
  expect(computer.run('export', path, '--json')).toBe(before)

  await pick(page, 'Add an item, at no cost', 'Backpack')
  await item(page, 'Backpack').dragTo(item(page, 'Saddlebag'))
  await expect(item(page, '').last()).toContainText('Tent')
  await expect(button(page, 'Undo Move Backpack to Saddlebag')).toBeVisible()
  await item(page, 'Saddlebag').dragTo(item(page, 'Backpack'))
  await expect(page.getByText('Saddlebag cannot go inside itself.')).toBeVisible()
  await expect(button(page, 'Undo Move Backpack to Saddlebag')).toBeVisible()

  await enter(field(page, 'gp'), '1,200')
  await expect(page.getByText('Worth 1,200 gp')).toBeVisible()
  await enter(field(page, 'gp'), '+3')
  await button(page, 'Pay…').click()
  await page.keyboard.type('12 gp 5 sp\n')
  await expect(page.getByText('Worth 1,190 gp 5 sp')).toBeVisible()

  await goTo(page, 'Ledger')
  await button(page.getByRole('row', { name: 'Dobbin paid 12 gp 5 sp' }), 'Reverse').click()
  await expect(page.getByRole('row', { name: 'Reversed: Dobbin paid' })).toContainText(
    '+12 gp 5 sp',
  )
})

test('an item moves by keyboard, and a party splits, checks a skill and merges', async ({
  sample: { page },
}) => {
  await openSheet(page, 'Brannoc', 'Gear')
  await page.getByRole('listbox', { name: 'Items' }).focus()
  for (const key of ['ArrowDown', 'Enter', 'd', 'Enter']) await page.keyboard.press(key)
  await expect(button(page, 'Undo Move Chain mail to Dobbin')).toBeVisible()
  await expect(page.getByRole('listbox', { name: 'Items' })).toBeFocused()

  await goTo(page, 'Party')
  await button(page, 'Split…').click()
  await page.getByRole('checkbox', { name: 'Pell' }).check()
  await button(page, 'Split off').click()
  const scouts = page.getByRole('region', { name: 'Pell’s group' })
  await button(scouts, 'Check…').click()
  await field(scouts, 'Find a skill').fill('lies')
  await expect(scouts.getByRole('table', { name: 'Chances' })).toContainText(
    /70%\s*d20 needs 7 or more/,
  )
  await enter(field(scouts, 'Pell’s real die'), '7')
  await expect(log(page)).toContainText('Insight, regular: Pell succeeds')
  await button(scouts, 'Merge…').click()
  await button(scouts, 'Merge').click()
  await expect(main(page).getByRole('rowheader')).toHaveCount(6)
})

test('a 5e character gains a class, an override and a portrait', async ({ computer }) => {
  computer.run('new', 'Five.tallow', '--sample', '--game', '5e')
  const { page } = await computer.launch('Five.tallow')
  await openSheet(page, 'Isaude', 'Sheet')
  await button(page, 'Level up…').click()
  await field(page, 'In').selectOption('Cleric')
  await enter(field(page, 'Real hit die'), '5')
  await button(page, 'Do it anyway').click()
  await expect(main(page)).toContainText('Wizard 5 / Cleric 1')

  await enter(field(page, 'AC'), '15')
  await button(page, 'AC is overridden. Go back to 12').click()
  await expect(field(page, 'AC')).toHaveValue('12')
  await field(page, 'Choose a portrait').setInputFiles(resolve('resources/icon.png'))
  await expect(page.getByRole('img', { name: 'Portrait of Isaude' })).toHaveJSProperty(
    'naturalWidth',
    320,
  )

  await tab(page, 'Magic')
  await expect(field(page, 'Level 3')).toHaveValue('3')
  await pick(page, 'Learn a spell', 'Fireball')
  await button(page.getByRole('row', { name: 'Fireball' }), 'Cast').click()
  await expect(log(page)).toContainText('Level 3 slot, 2 left')
})

test('counts and coins are read as they are typed, and a purchase needs no mouse', async ({
  sample: { page },
}) => {
  await openSheet(page, 'Brannoc', 'Gear')
  async function add(typed) {
    await field(page, 'Add an item, at no cost').fill(typed)
    await page.getByRole('option', { name: `Add “${typed}”` }).click()
  }
  await add('212 gp')
  await expect(log(page).getByRole('article').last()).toContainText('Brannoc +212 gp')
  await add('7 torches')
  await expect(item(page, 'Torch ×7 70 cn')).toBeVisible()
  await add('1001 Nights')
  await expect(item(page, '1001 Nights')).toBeVisible()

  await button(page, 'Buy…').click()
  await pick(page, 'What', 'Dagger')
  await expect(field(page, 'How many')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(log(page).getByRole('article').last()).toContainText('Brannoc −3 gp')
})
