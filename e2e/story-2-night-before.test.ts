import {
  button,
  clock,
  enter,
  expect,
  field,
  goTo,
  log,
  pick,
  pickInDialogs,
  stockShown,
  test,
} from './fixtures.ts'
import { expectTidy, pagesOf } from './pdf.ts'
import {
  carrier,
  GAME,
  inThisGame,
  item,
  lastLine,
  main,
  openSheet,
  panel,
  room,
  rooms,
  stepsIn,
  switchOnMarketsAndRituals,
} from './story.fixture.ts'

// A level 3 set costs 900 gp, a guild asks a quarter more, and it weighs 900 coins.
const HERS = inThisGame({
  'old-school': {
    wages: '9 gp',
    spell: 'Clairvoyance',
    prices: ['900 gp', '1,125 gp'],
    // At 5 gp each.
    purse: { coin: 'pp', before: '190', after: '10', others: ['gp'] },
    // Between 800 and 1,600 coins, and then under 400.
    burdened: '30 ft',
    relieved: '120 ft',
    monster:
      'Mire Tyrant: AC 2 [17], HD 9 (50hp), Att 2 × claw (2d8), THAC0 12 [+7], MV 120’ (40’), ML 11',
  },
  '5e': {
    wages: '9 gp',
    spell: 'Clairvoyance',
    prices: ['900 gp', '1,125 gp'],
    // At 10 gp each.
    purse: { coin: 'pp', before: '95', after: '5', others: ['gp'] },
    // 18 lb, a dagger of 1, a book of 3, and 5 coins.
    burdened: '22.1 of 120 lb',
    relieved: '4.1 of 120 lb',
    monster:
      'Mire Tyrant: AC 2 [17], HD 9 (50hp), Att 2 × claw (2d8), THAC0 12 [+7], MV 120’ (40’), ML 11',
  },
  odd: {
    wages: '90 p',
    // A shilling stands for a gold piece.
    prices: ['9 g', '11 g 25 s'],
    purse: { coin: 'g', before: '10', after: '1', others: ['s'] },
    burdened: '0 of 2 bulky',
    relieved: '0 of 2 bulky',
    monster: 'Mire Tyrant: STR 18, DEX 12, WIL 9, 20hp, Armour 2, Claws (d12)',
  },
})

test('prep, the night before', async ({ computer }) => {
  const { app, page } = await computer.launch(computer.sample('Marches.tallow', '7', GAME))
  const step = stepsIn(2, () => page)
  const { keyboard } = page

  async function advance(span) {
    await keyboard.press('Control+t')
    await expect(field(page, 'How long?')).toBeFocused()
    await keyboard.type(`${span}\n`)
  }

  async function exportAs(name) {
    await pickInDialogs(app, computer.path(name))
    await button(page, 'Export PDF…').click()
    await expect(page.getByText(`Exported ${computer.path(name)}`)).toBeVisible()
    const pages = await pagesOf(computer.path(name))
    expectTidy(pages)
    return pages.map(({ text }) => text)
  }

  await step('1. Today says where things stand', async () => {
    await expect(panel(page, 'Bellday, 8 Reaping 1247')).toContainText('Sunrise')
    await expect(panel(page, 'The party')).toContainText('In Harrowgate')
    await expect(panel(page, 'Last session')).toContainText(/Session 14.*rest here for nine days/)
    await expect(panel(page, 'Running')).toContainText(
      /boat\s*18 days left.*Raise the bell.*3 of 6/,
    )
    await expect(panel(page, 'Coming')).toContainText(/12 Reaping\s*Feast of Sheaves/)
  })

  await step('2. She advances nine days, and reads one digest', async () => {
    if (GAME === 'odd') await switchOnMarketsAndRituals(page)
    await goTo(page, 'Markets')
    await page.getByRole('gridcell', { name: 'in The Fen' }).first().click()
    await field(page, 'Who searches').selectOption('Pell')
    await button(page, 'Start a search').click()
    await button(page, 'Do it anyway').click()
    await expect(page.getByRole('group', { name: 'Pell’s search' })).toContainText('7 days left')
    // The grid shows the GM what the search will find.
    const foreseen = (await stockShown(page))['The Fen'].find((cell) => cell !== '–')

    await advance('9 days')
    await expect(clock(page)).toContainText('17 Reaping')
    const digest = lastLine(page)
    await expect(digest).toContainText('9 days passed')
    for (const more of await digest.getByRole('button', { name: 'more…' }).all()) await more.click()
    for (const news of [
      'Harrowgate restocked',
      'Vell restocked',
      new RegExp(`Pell’s search of The Fen ended\\s*Found \\w+ up to level ${foreseen[1]}`),
      `paid ${HERS.wages} in wages`,
      'Feast of Sheaves',
      '“Raise the bell” ticked',
      /healed\s*Brannoc \+\d+ hp/,
    ]) {
      await expect(digest).toContainText(news)
    }
    // A village is tested monthly.
    await expect(digest).not.toContainText('Sedge End restocked')
  })

  await step('3. It should have been eight', async () => {
    const stock = await stockShown(page)
    await keyboard.press('Control+z')
    await expect(clock(page)).toContainText('8 Reaping')
    await advance('8 days')
    await expect(clock(page)).toContainText('16 Reaping')
    expect(await stockShown(page)).toEqual(stock)
    await goTo(page, 'Today')
    await expect(panel(page, 'Running')).toContainText('Pell’s search has ended')
  })

  await step('4. She answers a player who wants a Divination 3 set', async () => {
    await goTo(page, 'Markets')
    await page.getByRole('gridcell', { name: 'Divination in Harrowgate' }).click()
    await enter(field(page, 'd100 rolled'), '37')
    await enter(field(page, '1d6 rolled'), '4')
    await goTo(page, 'Rituals')
    if (HERS.spell) await pick(page, 'For a spell', HERS.spell)
    else {
      await field(page, 'School').selectOption('Divination')
      await field(page, 'Level').selectOption('3')
    }
    // 55 - 5 × 3 in a town, and 100 - 2 × 3 in a guild.
    const [inTown, inGuild] = HERS.prices
    const cellsOf = (name) => page.getByRole('row', { name }).getByRole('cell')
    await expect(cellsOf('Harrowgate')).toHaveText([
      '40%',
      inTown,
      '3 hours',
      'here',
      'in 6 days',
      '4 sets',
    ])
    await expect(cellsOf('Lantern Guild')).toContainText(['94%', inGuild, '1 hour', '3 days'])

    await button(page, 'Copy for the players').click()
    await expect(page.getByText(/^Copied/)).toBeVisible()
    const box = field(page, 'Roll or jot')
    await box.press('Control+v')
    await expect(box).toHaveValue(
      new RegExp(`Harrowgate \\(Town\\): 40% chance, ${inTown}, here, 3 hours to look`),
    )
    await expect(box).not.toHaveValue(/\bsets?\b/)
    await box.clear()
  })

  await step('5. He buys a set, and she drags it to the mule', async () => {
    const { coin, before, after, others } = HERS.purse
    await openSheet(page, 'Isaude', 'Gear')
    for (const other of others) await enter(field(page, other), '0')
    await enter(field(page, coin), before)
    await goTo(page, 'Rituals')
    await field(page, 'School').selectOption('Divination')
    await page.getByRole('row', { name: 'Harrowgate' }).getByRole('link').click()
    const shelf = page.getByRole('gridcell', { name: 'Divination in Harrowgate' })
    await button(page, 'GM sees all').click()
    await expect(shelf).toHaveText('?')
    await button(page, 'The party knows').click()
    await field(panel(page, 'Divination in Harrowgate'), 'Who buys').selectOption('Isaude')
    await button(page, 'Buy level 3').click()
    await expect(shelf).toHaveText('L3 ×3')
    await expect(clock(page)).toContainText('12:00')

    if (GAME === 'old-school') {
      await expect(page.getByText('The set slows Isaude to 30 ft')).toBeVisible()
      await button(page, 'Hand it to someone').click()
    } else await openSheet(page, 'Isaude', 'Gear')
    await expect(field(page, coin)).toHaveValue(after)
    await expect(carrier(page, 'Isaude')).toContainText(HERS.burdened)
    await item(page, 'Divination 3 set').dragTo(carrier(page, 'Dobbin'))
    await expect(button(page, 'Undo Move Divination 3 set to Dobbin')).toBeVisible()
    await expect(carrier(page, 'Isaude')).toContainText(HERS.relieved)
  })

  await step('6. She makes somewhere new', async () => {
    await goTo(page, 'Dungeons')
    await button(page, 'Add a dungeon').click()
    await field(page, 'Name').fill('The Mint')
    for (const name of ['wrai', 'Quicksand', 'portal', 'reverse g'])
      await enter(field(page, 'Concepts, two to a section'), name)
    await enter(field(page, 'Seed'), 'night')
    await expect(page.getByText('Wraiths and Quicksand', { exact: true })).toBeVisible()
    await expect(rooms(page).filter({ hasText: 'Challenge' })).toHaveCount(2)
    await expect(panel(page, 'Three steps')).toContainText('Every concept is met before it bites')

    await room(page, 1).click()
    await button(page, 'Edit').click()
    for (const number of [1, 2, 3]) {
      await room(page, number).click()
      await expect(field(page, 'Number')).toHaveValue(String(number))
      await field(page, 'First pass').fill(`Her own room ${number}`)
    }
    const detail = await field(page, 'Unexpected detail').textContent()
    await button(panel(page, 'Room'), 'Reroll').click()
    await expect(field(page, 'Unexpected detail')).not.toHaveText(detail)
    await expect(field(page, 'First pass')).toHaveText('Her own room 3')

    await room(page, 'H').click()
    await page.locator('[data-handle]').dragTo(rooms(page).filter({ hasText: 'Challenge' }).first())
    await expect(panel(page, 'Three steps')).toContainText('without meeting Wraiths: H, ')
  })

  await step('7. She pastes a monster, and puts three in the challenge room', async () => {
    await rooms(page).filter({ hasText: 'Challenge' }).first().click()
    await field(page, 'Add monsters').fill(`3 ${HERS.monster}`)
    await expect(page.locator('[role=option][data-highlighted]')).toContainText('Mire Tyrant')
    await keyboard.press('Enter')
    await expect(field(page, 'Number of Mire Tyrant')).toHaveValue('3')
    await button(page, 'Forecast').click()
    await expect(panel(page, 'Forecast')).toContainText('The whole party will probably fall')
    await expect(panel(page, 'Forecast').getByText('will probably')).toBeInViewport()
  })

  await step('8. She starts session 15, and exports the packet and the handout', async () => {
    await goTo(page, 'Markets')
    await expect(page.getByRole('grid')).toBeVisible()
    const stock = await stockShown(page)
    await goTo(page, 'Sessions')
    await button(page, 'Start session 15').click()
    await field(page, 'The Mint').check()
    await button(page, 'Print its packet').click()
    await expect(field(page, 'Of').locator(':checked')).toContainText('Session 15')
    await expect(page.getByRole('img', { name: 'Page 1', exact: true })).toBeVisible()

    const packet = await exportAs('packet.pdf')
    for (const text of packet) expect(text).toMatch(/For the GM.*Session 15|Session 15.*For the GM/)
    expect(packet.join(' ')).toMatch(/Her own room 1.*Her own room 2.*Her own room 3/)
    expect(packet.join(' ')).toContain(`Harrowgate Town ${stock.Harrowgate.join(' ')}`)
    // The stat block's name, its attack and its hit point boxes are on one page.
    expect(
      packet.filter((text) =>
        /Mire Tyrant (AC|Armour|STR|Hit).{0,400}Claws?\..{0,200}Room \d/.test(text),
      ),
    ).toHaveLength(1)

    await field(page, 'Sheet').selectOption('Players’ handout')
    await expect(main(page).getByRole('status')).toContainText('for the players')
    const handout = (await exportAs('handout.pdf')).join(' ')
    expect(handout).toMatch(/16 Reaping.*old causeway.*Divination\. 3 sets, up to level 3/)
    expect(handout).not.toMatch(
      /For the GM|Mire Tyrant|The Mint|Her own room|Drowned Choir|Lantern Guild/,
    )
    await expect(log(page)).toContainText('Isaude bought Divination 3 set')
  })
})
