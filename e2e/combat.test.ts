import { trackerOf } from './combat.fixture.ts'
import { button, clock, enter, expect, field, goTo, log, pick, tab, test } from './fixtures.ts'

async function openCombat(computer, game, shortcut) {
  const path = computer.sample('Marches.tallow', '7', game)
  const { app, page } = await computer.launch(path)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await page.keyboard.press(shortcut)
  return { app, page, path, ...trackerOf(page) }
}

test('an old-school fight is played by sides, and resumes after a kill', async ({ computer }) => {
  const first = await openCombat(computer, 'old-school', 'Control+7')
  const { call, form, press, result, row, ready, heading } = first
  await first.choose('2 ruffians 8 hp ac 12', 'as it is')
  await form('t', '6', '1')
  await heading('Brannoc’s turn')
  await ready()

  await call('11')
  await expect(result).toContainText('Miss')
  // Pell speaks up before her turn.
  await press('ArrowRight', 'ArrowRight', 'ArrowRight')
  await call('12 5')
  await expect(result).toContainText('Hit, 5')
  await expect(row('Ruffian 1')).toContainText('3 / 8')
  await press('Enter')
  await heading('Isaude’s turn')

  await press('Control+Z')
  await heading('Pell’s turn')
  await press('Shift+N')
  await heading('Ruffian 1’s turn')
  await computer.kill(first.app)

  const { page } = await computer.launch(first.path)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  await page.keyboard.press('Control+7')
  const again = trackerOf(page)
  await again.heading('Ruffian 1’s turn')
  await again.heading('Round 1')
  await expect(again.row('Ruffian 1')).toContainText('3 / 8')

  await again.press('Shift+N')
  await again.heading('Round 2')
  await again.form('m', '12')
  await expect(again.row('Ruffian 2')).toContainText('Fled')
  await again.ready()
  await again.form('Enter', '0')
  await expect(log(page)).toContainText('The fight ended in round 2')
  await expect(log(page)).toContainText('2 foes beaten')
  expect(
    computer.json('export', first.path).records.find(({ kind }) => kind === 'clock').elapsed,
  ).toBe(28 * 86_400 + 20)
})

test('a 5e fight is played by the Decisive rules, with a spell and a death save', async ({
  computer,
}) => {
  const { page, call, choose, form, press, result, row, ready, heading } = await openCombat(
    computer,
    '5e',
    'Control+7',
  )
  await choose('2 orcs', 'Orc')
  // By name, and then the orcs.
  await form('t', '20', '19', '3', '2', '1', '18', '17')
  await heading('Brannoc’s turn')
  await ready()

  // A longsword of 1d8+3, against AC 13.
  await page.keyboard.type('17')
  await expect(result).toContainText('Hit, 11')
  await press('Enter')
  await expect(row('Orc 1')).toContainText('4 / 15')

  await press('Enter', 's')
  await choose('hold p', 'Hold Person')
  await press('ArrowDown')
  await expect(page.getByRole('list', { name: 'Verdicts' })).toContainText(/Orc 2\s*Just works/)
  await press('x')
  await expect(page.getByRole('list', { name: 'Verdicts' })).toContainText('Saves with advantage')
  await press('x', 'x', 'Enter')
  await expect(row('Orc 2')).toContainText('Paralysed')
  await expect(row('Isaude')).toContainText('Concentrating')

  // A monster's usual attack is one key.
  await press('Enter', 'Enter')
  await expect(log(page)).toContainText(/Orc 1 (hits|glances|misses|critically hits) Brannoc/)
  await press('Control+Z')
  await expect(row('Brannoc')).toContainText('16 / 36')
  await call('*')
  await expect(result).toContainText('Critical, 19')
  await expect(row('Brannoc')).toContainText('Dying')

  await press('Enter', 'Enter')
  await heading('Orc 2 saves to shake off Hold Person')
  await call('2')
  await heading('Mother Oake’s turn')
  await call('/', '', '5', '', '-7')
  await expect(log(page)).toContainText('Mother Oake misses Orc 1')
  await expect(log(page)).toContainText('Pell glances Orc 1 for 3')
  await expect(row('Orc 1')).toContainText('Dead')

  await press('n')
  await heading('Brannoc saves against death')
  await call('*')
  await expect(row('Brannoc')).toContainText('1 / 36')
  await call('-15')
  await form('Enter')
  await expect(log(page)).toContainText('The party shared 200 XP')
  await goTo(page, 'Party')
  await expect(field(page, 'Hit points of Brannoc')).toHaveValue('1')
})

test('an Into the Odd fight runs through Critical Damage and a wraith’s drain', async ({
  computer,
}) => {
  const { page, call, choose, form, press, result, row, heading } = await openCombat(
    computer,
    'odd',
    'Control+5',
  )
  await choose('wraith', 'Wraith')
  await heading('Brannoc’s turn')
  await call('4')
  await expect(result).toContainText('immune')
  await press('Shift+N')
  await heading('Wraith’s turn')
  await call('10')
  await heading('Brannoc saves against Critical Damage')
  await call('20')
  await expect(row('Brannoc')).toContainText('Being drained')

  await press('Enter', 'Shift+N')
  await heading('Wraith rolls to drain Brannoc')
  await call('1')
  await expect(result).toContainText('Wraith drains Brannoc')
  await press('n')
  await call('-20 fire')
  await expect(row('Quickbog Wraith')).toContainText('Dead')
  await expect(row('Brannoc')).not.toContainText('Being drained')
  await form('e')
  await expect(log(page)).toContainText('The fight ended in round 3')
})

test('an encounter is prepared, forecast, fought and rested from', async ({ computer }) => {
  const { page, call, ready, result, form } = await openCombat(computer, '5e', 'Control+7')
  await enter(field(page, 'Name of a new encounter'), 'Lair')
  await expect(page.getByText('It needs someone standing on each side.')).toBeVisible()
  await pick(page, 'Add monsters', 'Tarrasque')
  await expect(page.getByRole('row', { name: /^Decisive/ })).toContainText(/100%\s*100%/)
  await enter(field(page, 'Number of Tarrasque'), '600')
  await expect(page.getByRole('alert')).toContainText('limited to 500')
  await page.keyboard.press('Escape')
  await button(page, 'Remove Tarrasque').click()
  await pick(page, 'Add monsters', 'Rat')
  await expect(page.getByRole('row', { name: /^Standard/ })).toContainText(/0%$/)
  await field(page, 'Treasure, one thing to a line').fill('45 gp\nlantern')
  await button(page, 'Start').click()

  await ready()
  await call('17 fire')
  await expect(result).toContainText('Cannot read')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Rat', exact: true }).click()
  await call('-1')
  await form('Enter')
  await expect(log(page)).toContainText('The party shared 45 gp and 10 XP for Lair')

  // A fighter's d10, with +2 for CON.
  await button(page, 'Rest…').click()
  await tab(page, 'Short: 1 hour')
  await enter(field(page, 'Hit dice that Brannoc spends'), '1')
  await expect(log(page)).toContainText('Brannoc +12 hp')
  await expect(clock(page)).toContainText('10:00')
})

test('the aim stays where the GM put it, and every key acts on what is shown', async ({
  computer,
}) => {
  const { page, call, choose, form, press, ready, row, result } = await openCombat(
    computer,
    '5e',
    'Control+7',
  )
  await choose('2 orcs, an ogre', 'as it is')
  await form('t', '40')
  await ready()
  const point = (name, modifiers) => button(page, name).click({ modifiers })

  await point('Orc 2')
  await call('-7')
  await expect(row('Orc 2')).toContainText('8 / 15')
  await press('Control+Z')
  await expect(row('Orc 2')).toContainText('15 / 15')
  await call('-4')
  await expect(row('Orc 2')).toContainText('11 / 15')

  // After healing a friend, a roll is still for a foe.
  await point('Mother Oake')
  await call('+2', '+3', '12+5')
  await expect(row('Mother Oake')).toContainText('23 / 31')
  await expect(result).toContainText(/Brannoc hits O(rc|gre)/)

  await point('Pell')
  await point('Isaude', ['Control'])
  await call('-1')
  await expect(row('Pell')).toContainText('22 / 23')
  await expect(row('Isaude')).toContainText('21 / 22')

  // A refused line is selected, so that a shortcut still works.
  await call('1.5')
  await expect(result).toContainText('Type the roll alone')
  await press('Escape', 'Escape')
  await expect(page.getByRole('heading', { name: 'About Brannoc' })).toBeVisible()
  await press('Delete')
  await expect(log(page)).toContainText('Brannoc left the fight')
})

test('a monster’s own spell is picked, though the mouse has left the list, and spends a slot', async ({
  computer,
}) => {
  const { page, choose, press, result, row, ready, heading } = await openCombat(
    computer,
    '5e',
    'Control+7',
  )
  await choose('mage', 'Mage')
  await row('Mage').dblclick()
  await ready()
  await press('s')
  await expect(page.getByRole('option', { name: /Cone of Cold.*1 slot left/ })).toBeVisible()
  await page.keyboard.type('fireb')
  await page.getByRole('option', { name: /Delayed/ }).hover()
  await page.mouse.move(0, 0)
  await press('Enter')
  await heading('Mage casts Fireball')
  await ready()
  await press('Enter')
  await expect(result).toContainText('level 3 slot, 2 left')
})
