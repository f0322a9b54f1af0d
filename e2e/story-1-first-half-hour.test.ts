import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import {
  button,
  clock,
  drop,
  enter,
  expect,
  field,
  goTo,
  stockShown,
  tab,
  test,
} from './fixtures.ts'
import {
  carrier,
  GAME,
  inThisGame,
  item,
  main,
  openSheet,
  panel,
  stepsIn,
  switchOnMarketsAndRituals,
} from './story.fixture.ts'

/** The preset's rows in order, with nothing for a festival, which keeps its name. */
const MONTHS = ',Ice,Melt,Bud,,Leaf,Bloom,Hay,,,Corn,Plum,Vintage,,Mast,Mist,Dark'.split(',')
const TODAY = 'Alder, 17 Vintage 1247'

const partyOf = (classes, scores) =>
  [
    { name: 'Brannoc', level: 4, scores: [16, 13, 13, 13, 14, 10], hp: 31 },
    { name: 'Isaude', level: 5, scores: [8, 17, 12, 13, 10, 11], hp: 14 },
    { name: 'Oake', level: 3, scores: [12, 10, 16, 9, 13, 14], hp: 15 },
    { name: 'Pell', level: 4, scores: [10, 13, 8, 17, 11, 13], hp: 12 },
    // No dice could have given her these.
    { name: 'Ysolde', level: 3, scores: [19, 3, 12, 12, 12, 12], hp: 40 },
  ].map((member, index) => ({
    ...member,
    calling: [...classes, 'Witch'][index],
    scores: member.scores.slice(0, scores),
  }))

const HERS = inThisGame({
  'old-school': {
    name: 'Old-school',
    sample: 'Try the sample',
    party: partyOf(['Fighter', 'Magic-user', 'Cleric', 'Thief'], 6),
    gear: '3 torches\nrope, 50 ft\nplate mail\n212 gp\na troll’s tooth',
    items: [
      /Plate mail\s*worn\s*500 cn/,
      /tooth\s*0 cn/,
      /Rope, 50 ft\s*50 cn/,
      /Torch ×3\s*30 cn/,
    ],
    coin: 'gp',
    // 580 and the 212 coins are over 600, and not over 800.
    load: /60 ft\s*792 of 1,600 cn/,
    // 10, 6 for plate and 1 for DEX 13.
    defence: /\/ 31\s*17 \[2\]/,
  },
  '5e': {
    name: '5e',
    sample: '5e',
    party: partyOf(['Fighter', 'Wizard', 'Cleric', 'Rogue'], 6),
    gear: '3 torches\nrope, 50 ft\nplate mail\n212 gp\na troll’s tooth',
    items: [/Plate.*worn\s*65 lb/, /tooth\s*0 lb/, /Rope.*10 lb/, /Torch ×3\s*3 lb/],
    coin: 'gp',
    // 78 lb and 212 coins at 50 to the pound, of 15 × STR 16.
    load: /30 ft\s*82.24 of 240 lb/,
    defence: /\/ 31\s*18/,
  },
  odd: {
    name: 'Into the Odd',
    sample: 'Into the Odd',
    party: partyOf(Array(4).fill('Explorer'), 3),
    gear: '3 torches\nrope, 20 ft\nmodern armour\n212 shillings\na troll’s tooth',
    items: [/Modern armour\s*worn/, /tooth/, /Rope, 20 ft/, /Torch ×3/],
    coin: 's',
    load: /1 of 2 bulky/,
    defence: /\/ 31\s*1/,
  },
})

test('the first half hour', async ({ computer }) => {
  let { app, page } = await computer.launch()
  let stock
  const step = stepsIn(1, () => page)
  const firstStep = (name) => panel(page, 'To begin with').getByRole('link', { name }).click()
  const note = () => field(page, 'Text of the note')

  await step('1. She tries the sample, and starts her own', async () => {
    await button(page, HERS.sample).click()
    await expect(panel(page, 'The party')).toContainText('In Harrowgate')

    await page.keyboard.press('Control+n')
    await expect(field(page, 'Name')).toBeFocused()
    await page.keyboard.type('The Salt Road')
    await tab(page, HERS.name)
    await field(page.getByRole('dialog'), 'Calendar').selectOption('The Lantern Year')
    await page.getByLabel('to my own').check()
    const sample = page
    ;[page] = await Promise.all([app.waitForEvent('window'), button(page, 'Create').click()])
    await expect(page.getByRole('heading', { name: 'Edit the calendar' })).toBeVisible()
    await sample.close()
  })

  await step('2. She renames the months, and sets the date', async () => {
    await field(page, 'Name of the month').first().click()
    for (const month of MONTHS) await page.keyboard.type(`${month}\n`)
    await enter(field(page, 'Today’s date'), 'the 17th of the ninth month, 1247')
    // Twelve months of 30 days, and five festivals.
    await expect(page.getByRole('region', { name: 'Vintage 1247' })).toContainText('365 days')
    await button(page, 'Apply…').click()
    await button(page, 'Use this calendar').click()
    await expect(clock(page)).toContainText(TODAY)
  })

  await step('3. She enters five characters as they are', async () => {
    await goTo(page, 'Today')
    await firstStep('Type in the characters')
    for (const [index, { name, calling, level, scores, hp }] of HERS.party.entries()) {
      if (index > 0) await page.getByRole('link', { name: 'Add another character' }).click()
      await expect(field(page, 'Name')).toBeFocused()
      await page.keyboard.type(name)
      if (calling === 'Witch') {
        await field(page, 'Class').selectOption('A class of my own…')
        await field(page, 'Name of the class').fill(calling)
      } else await field(page, 'Class').selectOption(calling)
      await enter(field(page, 'Level'), String(level))

      await expect(field(page, 'STR').first()).toBeFocused()
      for (const number of [...scores, hp]) {
        await page.keyboard.type(String(number))
        await page.keyboard.press('Tab')
      }
      await expect(field(page, 'Hit points')).toHaveValue(String(hp))
      await expect(field(page, 'STR').first()).toHaveValue(String(scores[0]))
    }
    await page.getByRole('link', { name: 'Edit the Witch class' }).click()
    await expect(field(page, 'Name of the class')).toHaveValue('Witch')

    await goTo(page, 'Party')
    await expect(main(page).getByRole('rowheader')).toHaveText(
      HERS.party.map(({ name, calling, level }) => new RegExp(`${name}\\s*${calling} ${level}`)),
    )
  })

  await step('4. She pastes a character’s gear', async () => {
    await openSheet(page, 'Brannoc', 'Gear')
    await button(page, 'Paste a list…').click()
    await field(page, 'One thing to a line').fill(HERS.gear)
    // By way of the clipboard, it can as well go in the box for one thing.
    for (const key of ['Control+a', 'Control+x', 'Escape']) await page.keyboard.press(key)
    await field(page, 'Add an item, at no cost').press('Control+v')
    await expect(field(page, 'One thing to a line')).toHaveValue(HERS.gear)
    await page.keyboard.press('Control+Enter')
    await expect(item(page, '')).toHaveText(HERS.items)
    await expect(field(page, HERS.coin)).toHaveValue('212')
    await expect(carrier(page, 'Brannoc')).toContainText(HERS.load)
  })

  await step('5. She adds a village, a town, and a city with a guild', async () => {
    if (GAME === 'odd') await switchOnMarketsAndRituals(page)
    await goTo(page, 'Today')
    await firstStep('Add the settlements')
    for (const [place, kind] of [
      ['Ashby', 'Village'],
      ['Brine', 'Town'],
      ['Corve', 'City'],
      ['Corve', 'Guild'],
    ]) {
      await expect(field(page, 'Place')).toBeFocused()
      await expect(field(page, 'Place')).toHaveValue('')
      await page.keyboard.type(place)
      await page.getByRole('radio', { name: kind }).check()
      await page.keyboard.press('Enter')
    }
    await expect(page.getByRole('grid').getByRole('rowheader')).toHaveCount(4)
    await page.keyboard.press('Escape')
    stock = await stockShown(page)
    expect(Object.keys(stock)).toEqual(['Ashby', 'Brine', 'Corve', 'Guild of Corve'])
    for (const cell of stock.Ashby) expect(cell).toMatch(/^(–|L[1-3] ×[1-4])$/)

    // Each of the town's tests shows its roll, and the grid shows what 55 - 5L makes of it.
    for (const [index, shown] of stock.Brine.entries()) {
      const cell = page.getByRole('gridcell', { name: 'in Brine' }).nth(index)
      await cell.click()
      const title = (await cell.getAttribute('aria-label')).split(':')[0]
      const sum = await page
        .getByRole('region', { name: title })
        .getByText(/^\s*d100 \d+,/)
        .innerText()
      const level = Math.min(9, Math.floor((55 - Number(/d100 (\d+)/.exec(sum)[1])) / 5))
      expect(shown).toBe(level < 1 ? '–' : `L${level} ×${/1d6 gave ([1-6])/.exec(sum)[1]}`)
    }

    await goTo(page, 'Today')
    await firstStep('Say where the party is')
    await field(page, 'Where it is').selectOption('Brine')
    await expect(main(page).getByRole('row', { name: 'Brannoc' })).toContainText(HERS.defence)
  })

  await step('6. She drops her notes folder on the window', async () => {
    mkdirSync(computer.path('Notes', 'People'), { recursive: true })
    writeFileSync(computer.path('Notes', 'Arrival.md'), 'Ask [[Gran]] about it.')
    writeFileSync(
      computer.path('Notes', 'People', 'Maud.md'),
      '---\naliases: [Gran]\n---\nShe saw [the ford](../Ford.md).',
    )
    writeFileSync(computer.path('Notes', 'Ford.md'), 'Knee deep.')
    await drop(page, computer.path('Notes'))
    await expect(field(page, 'Add 3 notes')).toBeChecked()
    await button(page.getByRole('dialog'), 'Import').click()
    await note().getByText('Gran').click()
    await note().getByText('the ford').click()
    await expect(note()).toHaveText('Knee deep.')
  })

  await step('7. She closes it without saving, and tomorrow it is as she left it', async () => {
    await app.close()
    expect(readdirSync(computer.path('Documents', 'Tallow'))).toContain('The Salt Road.tallow')
    ;({ app, page } = await computer.launch())
    await expect(note()).toHaveText('Knee deep.')
    await expect(clock(page)).toContainText(TODAY)
    await goTo(page, 'Markets')
    expect(await stockShown(page)).toEqual(stock)
    await goTo(page, 'Today')
    await expect(panel(page, 'The party')).toContainText(/In Brine.*Ysolde\s*40 \/ 40/)
    await expect(panel(page, 'To begin with')).toBeHidden()
    await button(page, 'Undo Import 3 notes').click()
    await expect(button(page, 'Redo Import 3 notes')).toBeEnabled()
  })
})
