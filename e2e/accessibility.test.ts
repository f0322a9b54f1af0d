import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expectSound, expectWalkable, listen } from './accessibility.fixture.ts'
import { trackerOf } from './combat.fixture.ts'
import {
  button,
  chooseFromMenu,
  clock,
  expect,
  field,
  goTo,
  jot,
  log,
  pickInDialogs,
  tab,
  test,
} from './fixtures.ts'

test.describe.configure({ mode: 'parallel', timeout: 240_000 })

const SMALL = { width: 1024, height: 680 }
const IMAGE = resolve(import.meta.dirname, '../resources/icon.png')

/** Read from where they are carried out, so that a new dialog cannot be missed. */
const ACTIONS_WITH_DIALOGS = readFileSync(
  resolve(import.meta.dirname, '../src/renderer/stores/actions.ts'),
  'utf8',
).match(/\w+(?=: \(\) => dialogs\.open)/g)

/** What comes later than the rest of its screen. */
const LAST_TO_COME = {
  Combat: (main) => main.getByRole('table', { name: 'Chances' }),
  Library: (main) => button(main, 'Edit'),
  Notes: (main) => field(main, 'Text of the note'),
  Print: (main) => main.getByRole('status').filter({ hasText: /\d+ pages/ }),
}

const sidebar = (page) => page.getByRole('navigation', { name: 'Screens' })

async function expectUsable(page, where) {
  await expectSound(page, where)
  await expectWalkable(page, where)
}

/** The first tab is the one that is showing. */
async function expectEveryTabUsable(page, where) {
  await expectUsable(page, where)
  const tabs = page.getByRole('main').locator('header').first().getByRole('radio')
  for (const each of (await tabs.all()).slice(1)) {
    await each.check()
    await expectSound(page, `${where}, ${await each.inputValue()}`)
  }
}

for (const [half, name] of ['odd', 'even'].entries()) {
  test(`the sidebar’s ${name} screens are sound in a small window, and by keyboard`, async ({
    sample: { page },
  }) => {
    await page.setViewportSize(SMALL)
    const screens = await sidebar(page).getByRole('link').allInnerTexts()
    expect(screens).toContain('Trash')
    for (const screen of screens.filter((_, index) => index % 2 === half)) {
      await goTo(page, screen)
      await expect(page.getByRole('heading', { level: 1 })).toBeAttached()
      await LAST_TO_COME[screen]?.(page.getByRole('main')).waitFor()
      await expectEveryTabUsable(page, screen)
    }
  })
}

test('so are a sheet, the morning after, a delve, a fight and the players’ slides', async ({
  sample: { app, page },
}) => {
  await page.setViewportSize(SMALL)
  await goTo(page, 'Today')
  await expectSound(page, 'the frame', 'html')
  await button(page, 'The morning after').click()
  await expect(field(page, 'How long')).toBeVisible()
  await expectUsable(page, 'the morning after')

  await goTo(page, 'Party')
  await button(page, 'Check…').click()
  await expect(button(page.getByRole('main'), 'Roll')).toBeAttached()
  await expectSound(page, 'a check')
  await page.getByRole('main').getByRole('link', { name: 'Isaude' }).click()
  await tab(page, 'Sheet')
  await expectEveryTabUsable(page, 'a character')
  await tab(page, 'Gear')
  await page.getByRole('option', { name: 'Dagger' }).click()
  await expectUsable(page, 'an item')
  await page.locator('input[type=file]').setInputFiles(IMAGE)

  const opening = app.waitForEvent('window')
  const show = () =>
    page
      .getByRole('main')
      .getByRole('button', { name: /^Show the players/ })
      .click()
  await show()
  const screen = await opening
  async function expectSlide(name) {
    await expect(screen.getByRole('heading', { level: 1 })).toHaveText(name)
    await expectSound(screen, `the slide ${name}`, 'html')
  }
  await expectSlide('Isaude')

  await goTo(page, 'Dungeons')
  await button(page, 'Explore').click()
  await button(page, 'Light a torch').click()
  await button(page, 'Edit').click()
  await expectUsable(page, 'a delve')
  await chooseFromMenu(app, 'showMap')
  await expectSlide('Your map')

  await goTo(page, 'Combat')
  await button(page, 'Start').click()
  await trackerOf(page).ready()
  await expect(page.getByRole('table', { name: 'Chances' })).toBeVisible()
  await expectUsable(page, 'a fight')
  await chooseFromMenu(app, 'showFight')
  await expectSlide('Round 1')

  await goTo(page, 'Notes')
  await show()
  await expectSlide(await field(page, 'Name of the note').inputValue())
  await pickInDialogs(app, IMAGE)
  for (const [action, name] of [
    ['showDay', /Reaping/],
    ['showStock', 'For sale'],
    ['showImage', 'An image'],
    ['blankPlayers', 'The screen is blank'],
  ]) {
    await chooseFromMenu(app, action)
    await expectSlide(name)
  }
})

test('every dialog is sound, takes the focus, and hands it back', async ({
  sample: { app, page },
}) => {
  await page.setViewportSize(SMALL)
  const dialog = page.getByRole('dialog')
  async function expectDialog(name, opener) {
    await expect(dialog.locator(':focus')).toBeVisible()
    await expectSound(page, name, '[role=dialog]')
    await page.keyboard.press('Escape')
    await expect(dialog).toBeHidden()
    await expect(opener).toBeFocused()
  }

  const opener = button(page, 'Add market')
  await opener.focus()
  expect(ACTIONS_WITH_DIALOGS).toContain('shortcuts')
  for (const action of ACTIONS_WITH_DIALOGS) {
    await chooseFromMenu(app, action)
    await expectDialog(action, opener)
  }

  // The dearest set on offer costs more than the party has.
  const buy = page.getByRole('table', { name: 'Prices' }).getByRole('button', { name: /^Buy/ })
  await field(page, 'Who buys').selectOption({ label: 'Wat' })
  await buy.last().press('Enter')
  await expect(dialog).toHaveAccessibleDescription(/Wat/)
  await expectDialog('a question', buy.last())

  await sidebar(page).getByRole('button').click()
  await expect(page.getByRole('menu')).toBeVisible()
  await expectSound(page, 'the players’ menu', '[role=menu]')
  await page.keyboard.press('Escape')

  await goTo(page, 'Calendar')
  await button(page, 'Edit the calendar').click()
  await field(page, 'Name of the calendar').fill('Another')
  await expectSound(page, 'the calendar’s editor')
  await button(page, 'Apply…').press('Enter')
  await expectDialog('a new calendar', button(page, 'Apply…'))
  await button(page, 'Discard').click()

  await chooseFromMenu(app, 'closeCampaign')
  await expect(button(page, 'Try the sample')).toBeVisible()
  await expectSound(page, 'the welcome', 'html')
})

test('the keyboard finds its way about, and ? lists its keys', async ({ sample: { page } }) => {
  const { keyboard } = page
  const main = page.getByRole('main')
  const sheet = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
  async function expectSheet(firstGroup, row) {
    const group = sheet.getByRole('region').first()
    await expect(group).toHaveAccessibleName(firstGroup)
    await expect(group).toContainText(row)
    await keyboard.press('Escape')
    await expect(sheet).toBeHidden()
  }

  await sidebar(page).getByRole('link', { name: 'Party' }).press('Enter')
  await expect(main).toBeFocused()
  for (const next of [
    field(page, 'Roll or jot'),
    sidebar(page).getByRole('link', { name: 'Party' }),
    clock(page).getByRole('button').first(),
    main,
  ]) {
    await keyboard.press('F6')
    await expect(next).toBeFocused()
    await expect(next).toHaveCSS('outline-style', 'solid')
  }

  await keyboard.press('?')
  await expectSheet('Anywhere', /Roll or jot\s*Ctrl L/)
  await field(page, 'Roll or jot').pressSequentially('Who?')
  await expect(field(page, 'Roll or jot')).toHaveValue('Who?')
  await keyboard.press('Control+/')
  await expectSheet('Anywhere', /Keyboard shortcuts\s*Ctrl \/\s*\?/)

  // A line's Delete goes with the line.
  await keyboard.press('Enter')
  const line = log(page).getByRole('article').filter({ hasText: 'Who?' })
  await line.focus()
  await button(line, 'Delete this line').press('Enter')
  await expect(log(page)).toBeFocused()
  await goTo(page, 'Trash')
  await button(main, 'Restore').press('Enter')
  await expect(main.locator('section:focus')).toContainText('The Trash is empty')

  await goTo(page, 'Dungeons')
  await keyboard.press('Control+k')
  await keyboard.type('keyboard\n')
  await expectSheet('On a dungeon’s map', /Move them\s*Shift ← ↑ ↓ →/)
  await goTo(page, 'Combat')
  await button(page, 'Start').click()
  await trackerOf(page).ready()
  await keyboard.press('?')
  await expectSheet('In a fight', /An attack by its place\s*Alt 1 to 9/)
  await trackerOf(page).ready()
})

test('results are read out with the log folded, and motion can be reduced', async ({
  sample: { page },
}) => {
  const expectToHear = await listen(page)
  await jot(page, '2d6+1: 3 4')
  await expectToHear('Rolled 8')
  await jot(page, '2000d6')
  await expectToHear('A roll is limited to 1,000 dice.')

  await page.keyboard.press('Control+Shift+l')
  await expect(log(page)).toBeHidden()
  await page.keyboard.press('Control+t')
  await page.keyboard.type('9d\n')
  await expectToHear(/9 days passed.*Harrowgate restocked/s)
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.keyboard.press('Control+z')
  await expectToHear('Undone: Advance 9 days')
  for (let again = 0; again < 2; again++) {
    await sidebar(page).getByRole('button').click()
    await page.getByRole('menuitem', { name: 'The initiative order' }).click()
    await expectToHear('No fight is going on.')
  }

  await goTo(page, 'Combat')
  await button(page, 'Start').click()
  const tracker = trackerOf(page)
  await tracker.ready()
  await tracker.call('*')
  await expectToHear(/ hits .* for \d+/)
  await tracker.press('n')
  await expectToHear(/’s turn/)

  const startMoving = (main) => {
    main.style.transition = 'opacity 100s'
    getComputedStyle(main).getPropertyValue('opacity')
    main.style.opacity = '0.5'
    return document.getAnimations().length
  }
  expect(await page.getByRole('main').evaluate(startMoving)).toBe(1)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0)
})
