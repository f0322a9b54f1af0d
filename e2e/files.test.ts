import { spawnSync } from 'node:child_process'
import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { findElectron } from '../scripts/runtime.js'
import {
  button,
  chooseFromMenu,
  clock,
  drop,
  expect,
  field,
  goTo,
  jot,
  log,
  pickInDialogs,
  test,
} from './fixtures.ts'

function backupCount(computer) {
  const root = join(computer.profile, 'Backups')
  return existsSync(root)
    ? readdirSync(root, { recursive: true }).filter((name) => name.endsWith('.tallow')).length
    : 0
}

test('the sample is one click away, and recent campaigns are listed', async ({ computer }) => {
  const { app, page } = await computer.launch()
  await button(page, 'Try the sample').click()
  await goTo(page, 'Markets')
  await expect(page.getByRole('rowheader')).toContainText([
    'Town',
    'Village',
    'Wilderness',
    'City',
    'Guild',
  ])
  await button(page, '+1 day').click()
  await expect(clock(page)).toContainText('9 Reaping')
  await chooseFromMenu(app, 'closeCampaign')
  await page.getByRole('button', { name: 'The Quickbog Marches 9 Reaping 1247' }).click()
  await expect(clock(page)).toContainText('9 Reaping')
})

test('each campaign gets one window, by drop or by double click', async ({
  computer,
  sample: { app, page, path },
}) => {
  computer.run('new', 'Dropped.tallow')
  computer.run('new', 'Clicked.tallow')
  const doubleClick = (file) =>
    spawnSync(findElectron(), computer.appArguments([file]), {
      env: computer.env,
      cwd: computer.home,
    })

  await drop(page, computer.path('Dropped.tallow'))
  doubleClick(path)
  doubleClick('Clicked.tallow')
  await expect
    .poll(async () => (await Promise.all(app.windows().map((window) => window.title()))).sort())
    .toEqual(['Clicked – Tallow', 'Dropped – Tallow', 'Marches – Tallow'])

  await button(app.windows()[1], '+1 week').click()
  await expect(clock(app.windows()[1])).toContainText('15 Reaping')
  await expect(clock(page)).toContainText('8 Reaping')

  writeFileSync(computer.path('Notes.tallow'), 'Not a campaign at all')
  await drop(page, computer.path('Notes.tallow'))
  await expect(page.getByText('"Notes.tallow" is not a Tallow campaign.')).toBeVisible()
  await expect.poll(() => app.windows().length).toBe(3)

  await app.close()
  const again = await computer.launch()
  await expect.poll(() => again.app.windows().length).toBe(3)
})

test('what is half typed survives closing', async ({ computer, sample: { app, page } }) => {
  await field(page, 'Roll or jot').fill('The reeve said')
  await goTo(page, 'World')
  await field(page, 'Name of the place').fill('Harrowgate Keep')
  await app.close()

  const again = await computer.launch()
  await expect(field(again.page, 'Name of the place')).toHaveValue('Harrowgate Keep')
  await expect(field(again.page, 'Roll or jot')).toHaveValue('The reeve said')
})

test('the window follows the command line, and undoes it', async ({
  computer,
  sample: { page, path },
}) => {
  computer.run('advance', path, '9d')
  await expect(clock(page)).toContainText('17 Reaping')
  await button(page, 'Undo Advance 9 days').click()
  await expect(clock(page)).toContainText('8 Reaping')
  expect(computer.json('advance', path, '0d').date.day).toBe(8)
})

test('a cut-off campaign is refused, and comes back from its backup as a new file', async ({
  computer,
  sample: { app, page, path },
}) => {
  await button(page, '+1 week').click()
  await expect(clock(page)).toContainText('15 Reaping')
  await app.close()
  truncateSync(path, 20_000)
  const bytes = readFileSync(path)

  const again = (await computer.launch()).page
  await expect(again.getByRole('dialog')).toContainText('"Marches.tallow" is cut off or damaged.')
  await button(again, 'Restore a backup…').click()
  await button(again.getByRole('row', { name: '15 Reaping 1247' }), 'Restore').click()
  await expect(clock(again)).toContainText('15 Reaping')
  expect(readdirSync(computer.path('Documents', 'Tallow'))).toEqual(['Marches (restored).tallow'])
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('when the file is deleted, a copy keeps everything, the refused command included', async ({
  computer,
  sample: { app, page, path },
}) => {
  await jot(page, 'Before')
  await expect(log(page)).toContainText('Before')
  rmSync(path)
  await expect(page.getByRole('dialog')).toContainText('has been moved or deleted')
  await button(page, 'Cancel').click()

  await pickInDialogs(app, computer.path('Rescued.tallow'))
  await jot(page, 'After')
  await button(page, 'Save a copy…').click()
  await expect(log(page)).toContainText(/Before\s*After/)
  expect(computer.run('export', 'Rescued.tallow', '--json')).toMatch(/"Before".*\n.*"After"/)
})

test('work whose file has gone is backed up on closing, and offered before other campaigns', async ({
  computer,
  sample: { app, page, path },
}) => {
  await expect.poll(() => backupCount(computer)).toBe(1)
  await jot(page, 'Since the backup')
  await expect(log(page)).toContainText('Since the backup')
  renameSync(path, computer.path('Moved.tallow'))
  await button(page, 'Cancel').click()
  await app.close()

  computer.run('new', 'Other.tallow')
  const other = await computer.launch(computer.path('Other.tallow'))
  await expect(clock(other.page)).toBeVisible()
  await other.app.close()
  writeFileSync(path, readFileSync(computer.path('Moved.tallow')).subarray(0, 20_000))

  const again = (await computer.launch(path)).page
  await button(again, 'Restore a backup…').click()
  await button(again, 'Restore').first().click()
  await expect(log(again)).toContainText('Since the backup')
})

for (const [how, replace] of [
  ['renames', renameSync],
  ['writes', copyFileSync],
]) {
  test(`when a sync program ${how} over the file, both versions survive`, async ({
    computer,
    sample: { app, page, path },
  }) => {
    copyFileSync(path, computer.path('Theirs.tallow'))
    computer.run('advance', 'Theirs.tallow', '9d')
    await expect.poll(() => backupCount(computer)).toBe(1)
    await jot(page, 'Ours alone')
    await expect(log(page)).toContainText('Ours alone')

    replace(computer.path('Theirs.tallow'), path)
    await expect(page.getByRole('dialog')).toContainText('has been replaced by another version')
    await pickInDialogs(app, computer.path('Ours.tallow'))
    await button(page, 'Save a copy…').click()
    await expect(page.getByTitle(computer.path('Ours.tallow'))).toBeVisible()

    expect(computer.run('export', 'Ours.tallow', '--json')).toContain('Ours alone')
    expect(computer.json('advance', 'Ours.tallow', '0d').date.day).toBe(8)
    expect(computer.json('advance', path, '0d').date.day).toBe(17)
  })
}
