import { resolve } from 'node:path'
import {
  button,
  clock,
  enter,
  expect,
  field,
  goTo,
  log,
  pick,
  tab,
  test,
  inMain,
} from './fixtures.ts'

const main = (page) => page.getByRole('main')
const item = (page, name) =>
  page.getByRole('listbox', { name: 'Items' }).getByRole('option', { name })
const carrier = (page, name) =>
  page.getByRole('list', { name: 'Who carries what' }).getByRole('listitem', { name })

async function openSheet(page, name, part) {
  await goTo(page, 'Party')
  await main(page).getByRole('rowheader').getByRole('link', { name }).click()
  await tab(page, part)
}

test('a GM types in five characters as they are, and pastes their gear', async ({ computer }) => {
  computer.run('new', 'Mine.tallow')
  const { page } = await computer.launch('Mine.tallow')
  const party = [
    ['Brannoc', 'Fighter', 4, [16, 9, 11, 13, 14, 10], 31],
    ['Isaude', 'Magic-user', 5, [8, 17, 12, 13, 10, 11], 14],
    ['Oake', 'Cleric', 3, [12, 10, 16, 9, 13, 14], 15],
    ['Pell', 'Thief', 4, [10, 13, 8, 17, 11, 13], 12],
    ['Ysolde', 'Witch', 3, [19, 3, 12, 12, 12, 12], 40],
  ]
  for (const [name, calling, level, scores, hp] of party) {
    await goTo(page, 'Party')
    await button(page, 'Add character').click()
    await page.keyboard.type(name)
    await field(page, 'Class').selectOption(calling === 'Witch' ? 'A class of my own…' : calling)
    if (calling === 'Witch') await field(page, 'Name of the class').fill(calling)
    await enter(field(page, 'Level'), String(level))
    await field(page, 'STR').focus()
    await page.keyboard.press('Control+a')
    for (const number of [...scores, hp]) {
      await page.keyboard.type(String(number))
      await page.keyboard.press('Tab')
    }
    await expect(field(page, 'Hit points')).toHaveValue(String(hp))
  }
  await expect(field(page, 'STR modifier')).toHaveValue('+3')

  await openSheet(page, 'Brannoc', 'Gear')
  await button(page, 'Paste a list…').click()
  await field(page, 'One thing to a line').fill(
    '3 torches\nrope, 50 ft\nplate mail\n212 gp\na troll’s tooth',
  )
  await button(page, 'Add these').click()
  await expect(item(page, '')).toHaveText([
    /Plate mail\s*worn\s*500 cn/,
    /tooth\s*0 cn/,
    /Rope, 50 ft\s*50 cn/,
    /Torch ×3\s*30 cn/,
  ])
  await expect(field(page, 'gp')).toHaveValue('212')
  await expect(carrier(page, 'Brannoc')).toContainText(/60 ft\s*792 of 1,600 cn/)

  await goTo(page, 'Party')
  await expect(main(page).getByRole('rowheader')).toHaveText(
    party.map(([name, calling, level]) => new RegExp(`${name}\\s*${calling} ${level}`)),
  )
  await expect(main(page).getByRole('row', { name: 'Brannoc' })).toContainText(/\/ 31\s*17 \[2\]/)
})

test('the night before: nine days, then eight, an answer for a player, a set, a mule and a ritual', async ({
  sample: { app, page },
}) => {
  const advance = async (span) => {
    await page.keyboard.press('Control+t')
    await page.keyboard.type(`${span}\n`)
  }
  await goTo(page, 'Today')
  const panel = (name) => page.getByRole('region', { name, exact: true })
  await expect(panel('Bellday, 8 Reaping 1247')).toContainText('Sunrise')
  await expect(panel('The party')).toContainText(/In Harrowgate.*Brannoc\s*11 \/ 20/)
  await expect(panel('Last session')).toContainText(/Session 14.*means to rest here for nine days/)
  await expect(panel('Running')).toContainText(/boat\s*18 days left.*Raise the bell.*3 of 6/)
  await expect(panel('Coming')).toContainText(/12 Reaping\s*Feast of Sheaves/)

  await goTo(page, 'Markets')
  await page.getByRole('gridcell', { name: 'in The Fen' }).first().click()
  await field(page, 'Who searches').selectOption('Pell')
  await button(page, 'Start a search').click()
  await button(page, 'Do it anyway').click()
  await expect(page.getByRole('group', { name: 'Pell’s search' })).toContainText('7 days left')

  await advance('9d')
  const digest = log(page).getByRole('article').last()
  await digest.getByRole('button', { name: 'more…' }).click()
  for (const news of [
    'Feast of Sheaves',
    'The Drowned Choir: “Raise the bell” ticked',
    'Pell’s search of The Fen ended',
    'paid 9 gp in wages and 36 gp in living costs',
    'Brannoc +9 hp',
    'Harrowgate restocked',
    'Vell restocked',
  ]) {
    await expect(digest).toContainText(news)
  }
  const stock = await page.getByRole('gridcell').allInnerTexts()
  await page.keyboard.press('Control+z')
  await advance('8d')
  await expect(clock(page)).toContainText('16 Reaping')
  expect(await page.getByRole('gridcell').allInnerTexts()).toEqual(stock)

  await page.getByRole('gridcell', { name: 'Divination in Harrowgate' }).click()
  await enter(field(page, 'd100 rolled'), '37')
  await enter(field(page, '1d6 rolled'), '4')
  await goTo(page, 'Rituals')
  await pick(page, 'For a spell', 'Clairvoyance')
  await expect(page.getByRole('row', { name: 'Harrowgate' })).toHaveText(
    /40%\s*900 gp\s*3 hours\s*here\s*in 6 days\s*4 sets/,
  )
  await expect(page.getByRole('row', { name: 'Lantern Guild' })).toHaveText(
    /94%\s*1,125 gp\s*1 hour\s*3 days/,
  )
  await button(page, 'Copy for the players').click()
  await expect(page.getByText(/^Copied/)).toBeVisible()
  const answer = await inMain(app, ({ clipboard }) => clipboard.readText())
  expect(answer).toContain(
    '- Harrowgate (Town): 40% chance, 900 gp, here, 3 hours to look, new stock on 22 Reaping',
  )
  expect(answer).not.toMatch(/\bsets?\b/)

  await openSheet(page, 'Isaude', 'Gear')
  await enter(field(page, 'gp'), '0')
  await goTo(page, 'Markets')
  const shelf = page.getByRole('gridcell', { name: 'Divination in Harrowgate' })
  await shelf.click()
  await button(page, 'GM sees all').click()
  await expect(shelf).toHaveText('?')
  await button(page, 'The party knows').click()
  await field(page, 'Who buys').selectOption('Isaude')
  await button(page, 'Buy level 3').click()
  await expect(shelf).toHaveText('L3 ×3')
  await expect(clock(page)).toContainText('12:00')

  await openSheet(page, 'Isaude', 'Gear')
  await expect(field(page, 'pp')).toHaveValue('10')
  await expect(carrier(page, 'Isaude')).toContainText('30 ft')
  await item(page, 'Divination 3 set').dragTo(carrier(page, 'Dobbin'))
  await expect(carrier(page, 'Isaude')).toContainText('120 ft')

  await goTo(page, 'Rituals')
  const clairvoyance = page.getByRole('row', { name: 'Clairvoyance' })
  await expect(clairvoyance).toContainText(/30 minutes\s*15 sq ft.*Dobbin has Divination 3 set/)
  await button(clairvoyance, 'Perform').click()
  await expect(log(page)).toContainText('Isaude’s Clairvoyance took effect')
  await expect(clock(page)).toContainText('12:30')
  await expect(clairvoyance).toContainText('Where can we get one?')
})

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
