import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { ask, expect, field, goTo, inMain, test } from '../fixtures.ts'

const MINUTES = 240
const LINES_A_MINUTE = 8
const MB = 1_000_000
const MOST_GROWTH = { pageHeap: 4 * MB, mainHeap: 6 * MB, nodes: 1_500, listeners: 150 }
const MOST_PROCESS_GROWTH = 1.15

/** The wait between backups is handed to the test, which cannot sit through it. */
function takeOverBackupTimer(app) {
  return inMain(app, () => {
    const real = setTimeout
    globalThis.setTimeout = (work, delay, ...rest) => {
      if (delay === 600_000) globalThis.passTenMinutes = work
      return real(work, delay, ...rest)
    }
  })
}

async function memoryOf(app, page) {
  await goTo(page, 'Today')
  const session = await page.context().newCDPSession(page)
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
  await session.detach()
  const inMainProcess = await inMain(app, (electron) => {
    process.getBuiltinModule('v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('vm').runInNewContext('gc')()
    const sizes = electron.app.getAppMetrics().map(({ memory }) => memory.workingSetSize * 1_024)
    return { mainHeap: process.memoryUsage().heapUsed, processes: sizes.reduce((a, b) => a + b) }
  })
  return { pageHeap: usedSize, nodes, listeners: jsEventListeners, ...inMainProcess }
}

/** Playwright's own waiting polls, which would take most of the run's time. */
function shown(page, selector) {
  return page.evaluate(async (wanted) => {
    while (!document.querySelector(wanted)) {
      const { promise, resolve, reject } = Promise.withResolvers()
      const timer = setTimeout(reject, 20_000, new Error(`Nothing matches ${wanted}.`))
      const observer = new MutationObserver(resolve)
      observer.observe(document.body, { subtree: true, childList: true, attributes: true })
      await promise
      observer.disconnect()
      clearTimeout(timer)
    }
  }, selector)
}

const press = (page, selector) =>
  page.locator(`header[aria-label=Clock] button${selector}`).dispatchEvent('click')
const stepShown = (page, name) =>
  shown(page, `header[aria-label=Clock] [aria-label^="Undo ${name}"]`)

async function playAMinute(page, minute, screen) {
  const { keyboard } = page
  await page.locator(`nav [href="${screen}"]`).dispatchEvent('click')
  await shown(page, `nav [href="${screen}"][aria-current=page]`)
  await keyboard.press('Control+l')
  for (let line = 0; line < LINES_A_MINUTE; line++) {
    const isRoll = line % 2 === 0
    await keyboard.insertText(isRoll ? '3d6+1' : `The ferryman, again: ${minute}.${line}`)
    await keyboard.press('Enter')
    await stepShown(page, isRoll ? 'Roll' : 'Jot')
  }
  await press(page, ':text("+1 hour")')
  await stepShown(page, 'Advance')
  await press(page, '[aria-label^=Undo]')
  await stepShown(page, 'Jot')
  await press(page, '[aria-label^=Redo]')
  await stepShown(page, 'Advance')
  if (minute % 4 > 0) return

  await keyboard.press('Control+k')
  await keyboard.insertText('old maud')
  await expect(page.getByRole('option').first()).toContainText('Reeve Maud Tarn')
  await keyboard.press('Enter')
  await expect(field(page, 'Name of the note')).toHaveValue('Reeve Maud Tarn')
  await field(page, 'Text of the note').press('Control+End')
  await keyboard.type(` She said ${minute}.`)
  await field(page, 'Text of the note').blur()
  await stepShown(page, 'Write')
}

test('four hours of use keep memory, undo history and backups within their bounds', async ({
  computer,
}) => {
  const { app, page } = await computer.launch(computer.sample())
  await goTo(page, 'Today')
  await takeOverBackupTimer(app)
  await ask(page, 'reloadFile', {})
  await expect.poll(() => inMain(app, () => 'passTenMinutes' in globalThis)).toBe(true)
  const screens = await page
    .locator('nav a')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')))
  // Without a display, every frame is painted by the processor.
  await inMain(app, ({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.setFrameRate(15),
  )

  const hours = []
  for (let minute = 1; minute <= MINUTES; minute++) {
    await playAMinute(page, minute, screens[minute % screens.length])
    if (minute % 10 === 5) await inMain(app, () => globalThis.passTenMinutes())
    if (minute % 60 === 0) hours.push(await memoryOf(app, page))
  }
  console.table(hours)
  // Every screen has been seen in the first hour, so its code is loaded.
  const [early, late] = [hours[0], hours.at(-1)]
  for (const [measure, most] of Object.entries(MOST_GROWTH))
    expect.soft(late[measure] - early[measure], measure).toBeLessThan(most)
  expect.soft(late.processes / early.processes).toBeLessThan(MOST_PROCESS_GROWTH)

  const steps = await page.evaluate(async () => {
    let count = 0
    while (JSON.parse(await window.tallow.request('undo', '{}')).ok) count++
    return count
  })
  await app.close()
  const backups = readdirSync(join(computer.profile, 'Backups'), { recursive: true })
  const kept = backups.filter((name) => name.endsWith('.tallow')).length
  console.log({ steps, backups: kept })
  expect(steps).toBe(500)
  // The latest six, and the last of the hour before if the run crossed into a new one.
  expect([6, 7]).toContain(kept)
  computer.run('check', 'Marches.tallow')
})
