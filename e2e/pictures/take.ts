import { writeFileSync } from 'node:fs'
import { button, enter, expect, field, goTo, log, tab, test } from '../fixtures.ts'

const pictures = new Map()

// The pictures are part of the build, so writing one sooner would start a new build mid-run.
test.describe.configure({ mode: 'serial' })
test.afterAll(() => {
  for (const [name, png] of pictures) writeFileSync(`docs/pictures/${name}.png`, png)
})

async function frame(page, colorScheme) {
  await page.emulateMedia({ colorScheme })
  await page.setViewportSize({ width: 1280, height: 800 })
}

async function take(page, name) {
  await page.mouse.move(0, 0)
  pictures.set(name, await page.screenshot())
}

test('Today', async ({ sample: { page } }) => {
  await frame(page, 'dark')
  await goTo(page, 'Today')
  await expect(page.getByText('Hob Lackpenny')).toBeVisible()
  await take(page, 'today')
})

test('the markets', async ({ computer, sample: { page, path } }) => {
  computer.run('advance', path, '9d')
  await expect(log(page)).toContainText('9 days passed')
  await frame(page, 'dark')
  await page
    .getByRole('gridcell', { name: /in Harrowgate: \d/ })
    .first()
    .click()
  await take(page, 'markets')
})

test('a dungeon', async ({ sample: { page } }) => {
  await frame(page, 'light')
  await goTo(page, 'Dungeons')
  await page.getByRole('option', { name: /^2 / }).click()
  await page.getByRole('option', { name: /^5 / }).click({ modifiers: ['Shift'] })
  await page.keyboard.press('c')
  await page.getByRole('option', { name: /^3 / }).click()
  await expect(page.getByText('skips Quickbog')).toBeVisible()
  await take(page, 'dungeon')
})

test('a fight', async ({ computer }) => {
  const { page } = await computer.launch(computer.sample('Marches.tallow', '7', '5e'))
  await frame(page, 'dark')
  await goTo(page, 'Combat')
  await button(page, 'Start').click()
  await expect(field(page, 'Roll, damage or healing')).toBeFocused()
  await page.keyboard.press('t')
  await enter(field(page, 'Brannoc'), '24')
  await field(page, 'Roll, damage or healing').fill('17')
  await expect(page.getByRole('table', { name: 'Chances' })).toBeVisible()
  await take(page, 'combat')
})

test('the packet', async ({ sample: { page } }) => {
  // Tall enough for every page to be drawn at once.
  await page.setViewportSize({ width: 1280, height: 4400 })
  await goTo(page, 'Print')
  await tab(page, 'A4')
  const sheets = page.getByRole('img', { name: /^Page \d/ })
  await expect(sheets).toHaveCount(4)
  for (const sheet of await sheets.all()) await expect(sheet).toHaveAttribute('width', /\d{3}/)
  const png = await sheets.evaluateAll((canvases) => {
    const [width, height, gap] = [340, 481, 8]
    const strip = document.createElement('canvas')
    Object.assign(strip, { width: canvases.length * (width + gap) + gap, height: height + 2 * gap })
    const context = strip.getContext('2d')
    context.fillStyle = '#888'
    context.fillRect(0, 0, strip.width, strip.height)
    context.imageSmoothingQuality = 'high'
    canvases.forEach((canvas, index) =>
      context.drawImage(canvas, gap + index * (width + gap), gap, width, height),
    )
    return strip.toDataURL().split(',')[1]
  })
  pictures.set('packet', Buffer.from(png, 'base64'))
})
