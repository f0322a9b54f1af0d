import { readFileSync } from 'node:fs'
import { button, enter, expect, field, goTo, log, test } from './fixtures.ts'

const ICON = 'resources/icon.png'
const body = (page) => field(page, 'Text of the note')
const title = (page) => field(page, 'Name of the note')
const link = (page, name) => body(page).locator('[data-link]', { hasText: name })

async function addNote(page, name) {
  await enter(field(page, 'Name of a new note'), name)
  await expect(title(page)).toHaveValue(name)
  await expect(body(page)).toBeFocused()
}

function textsIn(computer, path) {
  const { records } = computer.json('export', path)
  return records.filter(({ kind }) => kind === 'noteText').map(({ text }) => text)
}

test('a note links, rolls, ticks, takes images and keeps HTML as text', async ({
  sample: { page },
}) => {
  const { keyboard } = page
  await goTo(page, 'Notes')
  await body(page).getByText('2d6', { exact: true }).click()
  await expect(log(page).getByRole('article').last()).toContainText('2d6: [')
  await body(page).getByLabel('Write up').click()
  await expect(button(page, 'Undo Write in Before the next game')).toBeVisible()
  await keyboard.press('Control+z')
  await expect(body(page).getByLabel('Write up')).not.toBeChecked()

  await link(page, 'The Eel Fair').click()
  await button(page, 'Make the note').click()
  await expect(title(page)).toHaveValue('The Eel Fair')
  await expect(field(page, 'Backlinks')).toContainText('Before the next game')

  const html = '<img src=x onerror=alert(1)><script>alert("2")</script>'
  await addNote(page, html)
  await keyboard.insertText(`${html} ![far](far.png)\n\n| a |\n| - |\n| ${html} |\n\n`)
  await keyboard.type('[[ol')
  await expect(page.getByRole('option', { name: 'Old Maud' })).toBeVisible()
  // Enter straight after a letter takes the name.
  await keyboard.type('d m\n knows.')
  await expect(body(page).getByRole('cell')).toHaveText(html)
  await expect(body(page).locator('script, img[src]')).toHaveCount(0)

  await body(page).evaluate(
    (content, bytes) => {
      const clipboardData = new DataTransfer()
      clipboardData.items.add(new File([new Uint8Array(bytes)], 'Candle.png'))
      content.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    },
    [...readFileSync(ICON)],
  )
  await expect(page.getByAltText('Candle')).toHaveJSProperty(
    'naturalWidth',
    readFileSync(ICON).readUInt32BE(16),
  )
  // While it has the focus, the editor undoes a little at a time.
  await keyboard.press('Control+z')
  await expect(page.getByAltText('Candle')).toBeHidden()

  await link(page, 'Old Maud').click()
  await enter(title(page), 'Reeve Tarn')
  await expect(field(page, 'Backlinks')).toContainText(html)
  await field(page, 'Backlinks').getByRole('link', { name: 'Before the next game' }).click()
  await link(page, 'The reeve').click()
  await expect(title(page)).toHaveValue('Reeve Tarn')
})

test('typing and pins survive leaving the screen, quitting and a kill', async ({
  computer,
  sample,
}) => {
  const { path } = sample
  let { app, page } = sample
  await goTo(page, 'Maps')
  await page.locator('header input[type=file]').setInputFiles(ICON)
  await expect(field(page, 'Name of the map')).toHaveValue('icon')
  const image = await field(page, 'Map of icon').locator('img').boundingBox()
  const scale = image.width / readFileSync(ICON).readUInt32BE(16)
  await page.mouse.dblclick(image.x + 200, image.y + 200)
  await enter(field(page, 'Links to'), 'drowned b')
  const pin = await button(page, 'The Drowned Bell').boundingBox()
  await page.mouse.move(pin.x + pin.width / 2, pin.y + 13)
  await page.mouse.down()
  await page.mouse.move(image.x + 119 * scale, image.y + 45 * scale, { steps: 2 })
  await page.mouse.up()
  await page.keyboard.press('Shift+ArrowRight')
  await page.keyboard.press('Enter')
  await expect(title(page)).toHaveValue('The Drowned Bell')

  await addNote(page, 'Salt Gate')
  await page.keyboard.type('Left')
  await page.keyboard.press('Control+3')
  await expect(page.getByRole('grid')).toBeVisible()
  await goTo(page, 'Notes')
  await body(page).press('End')
  await page.keyboard.type(', quit')
  await app.close()
  const { records } = computer.json('export', path)
  const mapId = records.find(({ name }) => name === 'icon').id
  expect(records.filter((record) => record.mapId === mapId)).toMatchObject([{ x: 120, y: 45 }])
  expect(records.map(({ text }) => text)).toContain('Left, quit')
  ;({ app, page } = await computer.launch(path))
  await body(page).press('End')
  await page.keyboard.type(', killed')
  await page.waitForTimeout(1_000)
  await computer.kill(app)
  expect(textsIn(computer, path)).toContain('Left, quit, killed')
})
