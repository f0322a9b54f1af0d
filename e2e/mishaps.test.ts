import { once } from 'node:events'
import { readFileSync, rmSync, truncateSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { button, clock, expect, field, goTo, inMain, jot, log, send, test } from './fixtures.ts'

test('what can be read of a cut-off campaign is salvaged to a copy', async ({ computer }) => {
  const path = computer.sample()
  truncateSync(path, readFileSync(path).length - 4096)
  const bytes = readFileSync(path)
  const { page } = await computer.launch(path)
  await button(page, 'Salvage').click()
  await expect(clock(page)).toContainText('8 Reaping')
  await expect(log(page)).toContainText(/salvaged [\d,]+ records from "Marches.tallow"/)
  computer.run('check', computer.path('Documents', 'Tallow', 'Marches (salvaged).tallow'))
  expect(computer.json('salvage', path, 'Again.tallow').records).toBeGreaterThan(100)
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('a crashed page starts again with every command', async ({ sample: { app, page } }) => {
  await jot(page, 'Before the crash')
  await expect(log(page)).toContainText('Before the crash')
  // Playwright cannot follow a page through a crash, so main reads it.
  await inMain(app, async ({ BrowserWindow }) => {
    const [{ webContents }] = BrowserWindow.getAllWindows()
    const loaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await loaded
  })
  const shown = () =>
    inMain(app, ({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    )
  await expect.poll(shown).toContain('Before the crash')
})

test('with IndexedDB cleared, the campaign and its undo are whole', async ({
  computer,
  sample: { app, page, path },
}) => {
  await button(page, '+1 week').click()
  await expect(clock(page)).toContainText('15 Reaping')
  await app.close()
  rmSync(join(computer.profile, 'IndexedDB'), { recursive: true })

  const again = (await computer.launch(path)).page
  await expect(clock(again)).toContainText('15 Reaping')
  await button(again, 'Undo Advance 1 week').click()
  await expect(clock(again)).toContainText('8 Reaping')
})

test('a note’s remote images and links reach no server, and nor can the page', async ({
  computer,
  sample: { page },
}) => {
  const asked = []
  const server = createServer(({ url }, response) => {
    asked.push(url)
    response.end()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const site = `http://127.0.0.1:${server.address().port}`

  const text = `Top\n\n![a](${site}/a.png) <img src="${site}/b.png"> [far off](${site}/c)\n\nEnd`
  await send(page, 'importDrafts', { drafts: { notes: [{ name: 'Abroad', text }] } })
  await page.reload()
  await goTo(page, 'Notes')
  await page.getByRole('main').getByText('Abroad', { exact: true }).click()
  await field(page, 'Text of the note').getByText('far off').click()
  const tried = await page.evaluate((url) => fetch(url).catch(() => 'refused'), `${site}/d`)
  expect(tried).toBe('refused')
  expect(computer.pageErrors.splice(0).filter((error) => !error.includes(`${site}/d`))).toEqual([])

  await fetch(`${site}/from-the-test`)
  expect(asked).toEqual(['/from-the-test'])
  server.close()
})
