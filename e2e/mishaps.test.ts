import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import {
  ask,
  button,
  clock,
  expect,
  goTo,
  inMain,
  jot,
  log,
  pickInDialogs,
  test,
} from './fixtures.ts'

const canRun = (command) => spawnSync('sh', ['-c', command]).status === 0
const AS_A_USER = process.getuid?.() === 0 ? 'setpriv --bounding-set=-all --inh-caps=-all' : ''

/** Through a connection of the test's own, made in main since the test's Node may have no SQLite. */
function runSql(app, path, sql) {
  return inMain(
    app,
    (_, [file, text]) => {
      globalThis.other ??= new (process.getBuiltinModule('node:sqlite').DatabaseSync)(file, {
        timeout: 5_000,
      })
      globalThis.other.exec(text)
    },
    [path, sql],
  )
}

test('on a full disk nothing changes, and the command can be tried again or go to a copy', async ({
  computer,
}) => {
  const disk = computer.path('Disk')
  fs.mkdirSync(disk)
  const mount = `mount -t tmpfs -o size=2m none "${disk}"`
  test.skip(!canRun(`unshare -rm ${mount}`), 'This system lets no test make a disk of its own.')
  computer.startThrough(
    `unshare -rm sh -c '${mount} && cp "${computer.sample()}" "${disk}" && exec "$@"' sh`,
  )
  const { app, page } = await computer.launch(join(disk, 'Marches.tallow'))
  const filler = `/proc/${app.process().pid}/root${disk}/filler`
  const fill = () => expect(() => fs.writeFileSync(filler, Buffer.alloc(3e6))).toThrow('ENOSPC')

  await jot(page, 'First')
  await expect(log(page)).toContainText('First')
  fill()
  await jot(page, 'Second')
  await expect(page.getByRole('dialog')).toContainText(
    'cannot be written, because the disk is full',
  )
  fs.rmSync(filler)
  await button(page, 'Try again').click()
  await expect(log(page)).toContainText(/First\s*Second/)

  fill()
  await pickInDialogs(app, computer.path('Rescued.tallow'))
  await jot(page, 'Third')
  await button(page, 'Save a copy…').click()
  await expect(log(page)).toContainText(/First\s*Second\s*Third/)
  computer.run('check', 'Rescued.tallow')
})

test('a read-only campaign can be read, and written once that is put right', async ({
  computer,
}) => {
  test.skip(
    !canRun(`${AS_A_USER} true`),
    'Root can write to any file, and cannot give that up here.',
  )
  const path = computer.sample()
  const bytes = fs.readFileSync(path)
  fs.chmodSync(path, 0o444)
  computer.startThrough(AS_A_USER)
  const { page } = await computer.launch(path)
  await button(page, '+1 week').click()
  await expect(page.getByRole('dialog')).toContainText('it or its folder is read-only')
  expect(fs.readFileSync(path).equals(bytes)).toBe(true)

  fs.chmodSync(path, 0o644)
  await button(page, 'Try again').click()
  await expect(clock(page)).toContainText('15 Reaping')
})

test('a file that is moved away is missed, and play goes on when it is back', async ({
  computer,
}) => {
  const path = computer.sample()
  const { page } = await computer.launch(path)
  await jot(page, 'Before')
  await expect(log(page)).toContainText('Before')
  fs.renameSync(path, computer.path('Moved.tallow'))
  await expect(page.getByRole('dialog')).toContainText(
    '"Marches.tallow" has been moved or deleted.',
  )
  await button(page, 'Cancel').click()
  fs.renameSync(computer.path('Moved.tallow'), path)
  await jot(page, 'After')
  await expect(log(page)).toContainText(/Before\s*After/)
  expect(computer.run('export', path, '--json')).toMatch(/"Before".*\n.*"After"/)
})

test('an invalid record is reported and kept, and the rest of the campaign plays', async ({
  computer,
}) => {
  const path = computer.sample()
  const [spoilt, whole] = ['"name":        ', '"name":"Isaude"']
  fs.writeFileSync(
    path,
    fs
      .readFileSync(path, 'latin1')
      .replaceAll(`"kind":"character",${whole}`, `"kind":"character",${spoilt}`),
    'latin1',
  )
  const { page } = await computer.launch(path)
  await expect(page.getByText('Tallow cannot read 1 record of this campaign')).toBeVisible()
  await goTo(page, 'Party')
  await expect(page.getByRole('main')).toContainText('Brannoc')
  await button(page, '+1 week').click()
  await expect(clock(page)).toContainText('15 Reaping')
  expect(computer.cli('check', path).stderr).toMatch(/The character record \S+ is faulty/)
  expect(fs.readFileSync(path, 'latin1')).toContain(spoilt)
})

test('what can be read of a cut-off campaign is salvaged to a copy', async ({ computer }) => {
  const path = computer.sample()
  fs.truncateSync(path, fs.readFileSync(path).length - 4096)
  const bytes = fs.readFileSync(path)
  const { page } = await computer.launch(path)
  await button(page, 'Salvage').click()
  await expect(clock(page)).toContainText('8 Reaping')
  await expect(log(page)).toContainText(/salvaged [\d,]+ records from "Marches.tallow"/)
  computer.run('check', computer.path('Documents', 'Tallow', 'Marches (salvaged).tallow'))
  expect(computer.json('salvage', path, 'Again.tallow').records).toBeGreaterThan(100)
  expect(fs.readFileSync(path).equals(bytes)).toBe(true)
})

test('quitting waits for a salvage, opens no window for it, and keeps compiled code', async ({
  computer,
}) => {
  const path = computer.sample()
  fs.truncateSync(path, fs.readFileSync(path).length - 4096)
  fs.rmSync(`${computer.profile}/Compiled`, { recursive: true })
  const { app, page } = await computer.launch(path)
  await expect(button(page, 'Salvage')).toBeVisible()
  await inMain(app, ({ app }) => void process.once('worker', () => app.quit()))
  const closed = app.waitForEvent('close')
  await button(page, 'Salvage').dispatchEvent('click')
  await closed
  const kept = fs.readdirSync(`${computer.profile}/Compiled`, { recursive: true })
  expect(kept.length).toBeGreaterThan(1)
  computer.run('check', computer.path('Documents', 'Tallow', 'Marches (salvaged).tallow'))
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
  fs.rmSync(join(computer.profile, 'IndexedDB'), { recursive: true })

  const again = (await computer.launch(path)).page
  await expect(clock(again)).toContainText('15 Reaping')
  await button(again, 'Undo Advance 1 week').click()
  await expect(clock(again)).toContainText('8 Reaping')
})

test('an import that is being saved holds off commands, and it or an export can be cancelled', async ({
  computer,
}) => {
  const path = computer.sample()
  const bytes = fs.readFileSync(path)
  const { app, page } = await computer.launch(path)
  await page.getByRole('navigation').waitFor()
  await ask(page, 'previewImport', {
    origin: { text: 'Woods (d2)\n1. Bats\n2. Wolves' },
    choices: {},
  })

  // The import waits for this lock, so it is sure to be still at work.
  await runSql(app, path, 'BEGIN IMMEDIATE')
  const refusal = await page.evaluate(async () => {
    const { listen, request } = window.tallow
    const saving = new Promise((begun) =>
      listen(({ progress }) => progress?.doing === 'Saving' && begun()),
    )
    window.applying = request('applyImport', '{"ticked":[0]}')
    await saving
    const reply = await request('command', '{"name":"jot","args":{"text":"Rain"}}')
    await request('cancelImport', '{}')
    return reply
  })
  await runSql(app, path, 'ROLLBACK')
  expect(refusal).toContain('An import is being saved.')
  expect(await page.evaluate(() => window.applying)).toContain('The import was cancelled')
  expect(fs.readFileSync(path).equals(bytes)).toBe(true)

  await pickInDialogs(app, computer.path('Documents'))
  const [exported] = await page.evaluate(() =>
    Promise.all(['exportFolder', 'cancelExport'].map((name) => window.tallow.request(name, '{}'))),
  )
  expect(JSON.parse(exported)).toEqual({ ok: true, value: null })
  expect(fs.readdirSync(computer.path('Documents'))).toEqual([])
})
