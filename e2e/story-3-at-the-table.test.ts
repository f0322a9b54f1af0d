import { trackerOf } from './combat.fixture.ts'
import { button, clock, enter, expect, field, goTo, log, tab, test } from './fixtures.ts'
import {
  GAME,
  inThisGame,
  lastLine,
  main,
  openSheet,
  panel,
  room,
  rooms,
  stepsIn,
} from './story.fixture.ts'

const HERS = inThisGame({
  'old-school': {
    // The party's d6, and the ghouls'.
    initiative: ['6', '1'],
    // A mild Hit does the average of 1d8+2, rounded down, which a ghoul of 9 hp survives.
    called: '17',
    damage: 6,
    ritual: { spell: 'Bless', school: 'Conjuration' },
    coin: 'gp',
    purchase: { typed: 'lantern', name: 'Lantern', price: '10 gp' },
    magic: 'Cure Light Wounds',
  },
  '5e': {
    // By name, and then the ghouls.
    initiative: ['30', '29', '28', '27', '26', '6', '5', '4', '3', '2', '1'],
    // 1d8+3.
    called: '17',
    damage: 11,
    ritual: { spell: 'Augury', school: 'Divination' },
    coin: 'gp',
    purchase: { typed: 'crowbar', name: 'Crowbar', price: '2 gp' },
    magic: 'Cure Wounds',
  },
  odd: {
    // There is no roll to hit, and a ghoul has no Armour.
    called: '2',
    damage: 2,
    coin: 's',
    purchase: { typed: 'crowbar', name: 'Crowbar', price: '1 s' },
  },
})

test('at the table, and the morning after', async ({ computer }) => {
  let { app, page } = await computer.launch(computer.sample('Marches.tallow', '7', GAME))
  let tracker = trackerOf(page)
  const step = stepsIn(3, () => page)
  const isIn = (number) => expect(room(page, number)).toHaveAccessibleName(/here$/)
  const hitPointsOf = async (name) =>
    Number(/(\d+) \/ \d+/.exec(await tracker.row(name).innerText())[1])
  const unhurt = []
  const hurt = (hp) => `${hp - HERS.damage} / ${hp}`
  const turn = () => page.getByRole('heading', { name: /’s turn$/ })

  async function nextTurn() {
    const before = await turn().innerText()
    await tracker.press('n')
    await expect(turn()).not.toHaveText(before)
  }

  // She has the dice loaded, so that every wandering check brings something.
  await goTo(page, 'House rules')
  await tab(page, 'Dungeons')
  await enter(field(page, 'Wandering monster, in 6'), '6')
  await expect(field(page, 'Wandering monster, in 6')).toHaveAttribute('data-saved', '6')
  if (GAME === 'old-school') {
    await tab(page, 'Combat')
    await tab(page.getByRole('group', { name: 'Decisive Combat' }), 'Mild')
    await field(page, 'Monsters’ hit points are rolled').click()
  }

  await step('1. The party goes in by torchlight, and the players see only their map', async () => {
    await goTo(page, 'Dungeons')
    await button(page, 'Explore').click()
    await field(page, 'Mapper').selectOption('Isaude maps')
    await button(page, 'Light a torch').click()
    await room(page, 1).click()
    await expect(page.getByRole('group', { name: 'Light' })).toContainText('Torch: 5 turns left')
    await expect(clock(page)).toContainText('09:10')
    await expect(log(page)).not.toContainText('Wandering')
    await room(page, 2).click()
    await expect(page.getByRole('alert')).toContainText('Wandering, at 09:20')
    await button(page, 'Dealt with').click()
    await room(page, 3).click()
    await isIn(3)
    await expect(page.getByRole('group', { name: 'Light' })).toContainText('Torch: 3 turns left')

    const show = button(page, 'Show the players their map')
    const [screen] = await Promise.all([app.waitForEvent('window'), show.click()])
    await expect(main(screen)).toContainText('Six diners')
    expect(await screen.content()).not.toMatch(/ghoul|wraith|shrine|helmet|quickbog/i)
  })

  await step('2. She starts the fight from the key, and types what the players roll', async () => {
    await button(page, 'Start fight').click()
    await expect(tracker.row('Civilised Ghoul 6')).toBeVisible()
    await tracker.ready()
    if (HERS.initiative) await tracker.form('t', ...HERS.initiative)
    await tracker.heading('Brannoc’s turn')
    await tracker.ready()
    for (const name of ['Civilised Ghoul 1', 'Civilised Ghoul 2'])
      unhurt.push(await hitPointsOf(name))
    await tracker.call(HERS.called)
    await expect(tracker.result).toContainText(`Hit, ${HERS.damage}`)
    await expect(tracker.row('Civilised Ghoul 1')).toContainText(hurt(unhurt[0]))
  })

  await step('3. She hit the wrong ghoul two actions ago', async () => {
    const [first, second] = unhurt
    await nextTurn()

    await tracker.press('Control+z', 'Control+z')
    await tracker.heading('Brannoc’s turn')
    await expect(tracker.row('Civilised Ghoul 1')).toContainText(`${first} / ${first}`)
    await tracker.press('ArrowDown')
    await tracker.call(HERS.called)
    await expect(tracker.row('Civilised Ghoul 2')).toContainText(hurt(second))

    // A monster's attack is one key. She takes it back, since its dice are fresh.
    for (let friends = GAME === 'odd' ? 4 : 5; friends > 0; friends--) await nextTurn()
    await tracker.heading('Civilised Ghoul 1’s turn')
    await tracker.press('Enter')
    await expect(log(page)).toContainText(/Civilised Ghoul 1 (hits|glances|misses|critically hits)/)
    await tracker.press('Control+z')
    await expect(log(page)).not.toContainText(/Civilised Ghoul 1 (hits|glances|misses|critically)/)
  })

  await step('7. The battery dies in round 3', async () => {
    const round = () => page.getByRole('heading', { level: 1 }).innerText()
    while ((await round()) !== 'Round 3') {
      const before = await panel(page, 'Combatants').innerHTML()
      await tracker.press(GAME === '5e' ? 'n' : 'Shift+N')
      await expect.poll(() => panel(page, 'Combatants').innerHTML()).not.toBe(before)
    }
    await nextTurn()
    const [whose, order] = [await turn().innerText(), await panel(page, 'Combatants').innerText()]
    await computer.kill(app)

    ;({ app, page } = await computer.launch())
    tracker = trackerOf(page)
    await tracker.heading('Round 3')
    await expect(turn()).toHaveText(whose)
    await expect(panel(page, 'Combatants')).toHaveText(order, { useInnerText: true })
  })

  await step('4. The mapper falls, the torch dies, and they run', async () => {
    await button(page, 'Isaude').click()
    await tracker.call('-99')
    await expect(tracker.row('Isaude')).toContainText('Dead')
    await tracker.form('e')

    // It was lit at 09:00, and lasts six turns.
    for (const time of ['09:40', '09:50', '10:00']) {
      await button(page, 'Wait').click()
      await expect(clock(page)).toContainText(time)
    }
    await expect(log(page)).toContainText('torch burnt out')
    await field(page, 'Fleeing').check()
    await page.getByText('Real dice, who tries').click()
    // They go astray on 2 in 6.
    await field(page, 'The next die shows').fill('2')
    await room(page, 5).click()
    await expect(page.getByText('Lost. They meant to go to 5, and are in 4')).toBeVisible()
    await isIn(4)
    await tab(page, 'Players’ map')
    await expect(rooms(page)).toHaveCount(4)
    await expect(rooms(page).last()).toHaveAccessibleName(/Six diners.*here$/)
    await tab(page, 'Map')
  })

  await step('5. They rest, and something comes during a ritual', async () => {
    await page.getByRole('button', { name: /^Rest( is due)?$/ }).click()
    await expect(clock(page)).toContainText('10:20')
    await button(page, 'Dealt with').click()
    await button(page, '+1 turn').click()
    await expect(clock(page)).toContainText('10:30')
    if (!HERS.ritual) return

    const { spell, school } = HERS.ritual
    await openSheet(page, 'Mother Oake', 'Gear')
    await button(page, 'Add a set…').click()
    await field(page, 'School').selectOption(school)
    await field(page, 'Level').selectOption('2')
    await page.keyboard.press('Control+Enter')
    await expect(main(page)).toContainText(`${school} 2 set`)
    await goTo(page, 'Rituals')
    await button(page.getByRole('row', { name: spell }), 'Perform').click()
    await expect(lastLine(page)).toContainText(/clock stopped.*Wandering: /)
    await expect(clock(page)).toContainText('10:40')
    await button(page, 'Dealt with').click()
    await button(page, 'See it through').click()
    await expect(log(page)).toContainText(`20 minutes · 10 sq ft · used ${school} 2 set`)
    await expect(log(page)).toContainText(`Mother Oake’s ${spell} took effect`)
    await expect(clock(page)).toContainText('10:50')
  })

  await step('6. A stranger needs a name', async () => {
    await goTo(page, 'Dungeons')
    await page.keyboard.press('Control+r')
    await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused()
    await page.keyboard.type('stranger')
    await expect(page.getByRole('dialog').getByRole('option').first()).toContainText('Stranger')
    await page.keyboard.press('Enter')
    await expect(lastLine(page)).toContainText('Stranger’s name')
    const name = await lastLine(page).locator('.text').innerText()
    expect(name).toMatch(/^\p{Lu}\p{L}+ [^[{]+$/u)
    await expect(page.getByRole('dialog')).toBeHidden()
    await page.keyboard.press('Control+l')
    await expect(field(page, 'Roll or jot')).toBeFocused()
    await page.keyboard.type(`${name} owes us a mule\n`)
    await expect(lastLine(page)).toHaveText(`${name} owes us a mule`)
    await isIn(4)
  })

  const { typed, name, price } = HERS.purchase

  await step('8. She enters a night that was played on paper', async () => {
    await goTo(page, 'Today')
    await button(page, 'The morning after').click()
    await expect(main(page).getByRole('heading', { level: 2 })).toContainText([
      'Time passed',
      'Rooms seen',
      'Hit points and deaths',
      'Things used',
      'Bought and sold',
      'Rituals and spells spent',
      'Treasure and XP',
    ])
    await expect(field(page, 'How long')).toBeFocused()
    await page.keyboard.type('2d\n5-6\n\n\n1\n')
    await field(page, 'Wat died').check()
    await field(page, 'Things used, one to a line').fill('2 torches')
    await field(page, 'Market').selectOption('No market')
    await field(page, 'Deals, one to a line').fill(`Pell: ${typed}`)
    await field(page, 'Rituals and spells, one to a line').fill(
      `${HERS.magic ?? ''}\nDeath Spirits in the fen, rolled 7 4 1`,
    )
    await field(page, 'Treasure, one thing to a line').fill(`600 ${HERS.coin}`)
    await field(page, 'The party ends up in').selectOption('Harrowgate')
    await expect(field(page, 'Preview')).toContainText('Wat died')
    await expect(clock(page)).toContainText('8 Reaping')

    await button(page, 'Apply').click()
    await expect(clock(page)).toContainText('10 Reaping')
    await expect(log(page)).toContainText('Brannoc has 1 of')
    await tab(page, 'Log')
    // The living share it: Brannoc, Pell and, where there are clerics, Mother Oake.
    const share = GAME === 'odd' ? '3 g' : '200 gp'
    for (const line of [
      'Saw 6. Helmet isle',
      `Pell +${share}`,
      `Pell bought ${name} for ${price}`,
      'used up 2 × Torch',
      ...(HERS.magic ? [`Mother Oake cast ${HERS.magic}`] : []),
      /Pell performed Death Spirits\s*12 × Skeleton.*The Fen is dry/,
      'Wat died',
    ]) {
      await expect(main(page)).toContainText(line)
    }
  })

  await step('9. A week later, she reverses a purchase that never happened', async () => {
    await button(page, '+1 week').click()
    await expect(clock(page)).toContainText('17 Reaping')
    await main(page)
      .getByRole('article')
      .filter({ hasText: `Pell bought ${name}` })
      .hover()
    await button(page, 'Reverse this').click()
    await expect(lastLine(page)).toContainText(
      new RegExp(`Reversed: Pell bought ${name}.*Pell \\+${price}`),
    )
    await expect(clock(page)).toContainText('17 Reaping')
    await openSheet(page, 'Pell', 'Gear')
    await expect(page.getByRole('listbox', { name: 'Items' })).toContainText('Hood')
    await expect(page.getByRole('listbox', { name: 'Items' })).not.toContainText(name)
  })
})
