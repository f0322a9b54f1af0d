import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { ask, button, expect, field, goTo, pickInDialogs, send, tab, test } from './fixtures.ts'
import { expectTidy, openPdf, pagesOf, textOf } from './pdf.ts'

const printed = async (page, job) =>
  pagesOf(Buffer.from((await ask(page, 'previewSheet', job)).base64, 'base64'))
const wordsOf = (pages) => pages.map(({ text }) => text).join(' ')
const setPaper = (page, size) => send(page, 'edit', { id: 'printing', fields: { size } })
const numbered = (count, write) =>
  Array.from({ length: count }, (_, index) => write(String(index + 1).padStart(3, '0')))

test('the night before: a session is ticked, previewed and exported with its handout', async ({
  computer,
  sample: { app, page, path },
}) => {
  async function exportAs(label, name) {
    await pickInDialogs(app, computer.path(name))
    await button(page, label).click()
    await expect(page.getByText(`Exported ${computer.path(name)}`)).toBeVisible()
    return computer.path(name)
  }

  await goTo(page, 'Sessions')
  await button(page, 'Start session 15').click()
  await field(page, 'Snipers Upside Down').check()
  await button(page, 'Print its packet').click()
  await tab(page, 'Letter')
  await field(page, 'Turn tracker').uncheck()
  await button(page, 'Move up: Prep notes').click()
  await expect(page.getByRole('list', { name: 'Parts' })).toContainText(/Prep notes.*Recap/)
  await expect(page.getByRole('img', { name: 'Page 1' })).toBeVisible()

  const packet = await exportAs('Export PDF…', 'packet.pdf')
  const pages = await pagesOf(packet)
  const text = wordsOf(pages)
  expectTidy(pages)
  expect(pages.map(({ width, text }) => [width, /For the GM.*Session 15/.test(text)])).toEqual(
    pages.map(() => [612, true]),
  )
  expect(text).toMatch(/Prep.*Last time.*Brannoc.*Isaude.*Mother Oake.*Pell.*Wat/)
  for (const room of ['H', 1, 2, 3, 4, 5, 6, 7, 8, 9, 10])
    expect(text).toMatch(new RegExp(` ${room}\\. [A-Z]`))
  expect(text).not.toMatch(/Rubbish Chute|W wandering check/)
  expect(text).toMatch(/Monsters Civilised Ghoul.*Crossbow Sniper.*Quickbog Wraith/)
  // A set costs its level squared, times 100 gp.
  expect(text).toContain(
    '100 gp 400 gp 900 gp 1,600 gp 2,500 gp 3,600 gp 4,900 gp 6,400 gp 8,100 gp',
  )

  const pdf = await openPdf(packet)
  expect(JSON.stringify(await pdf.getOutline())).toMatch(/The party.*The Sunken Garden.*Monsters/)
  expect(await pdf.getMarkInfo()).toMatchObject({ Marked: true })
  computer.run('export', path, '--pdf', 'same.pdf')
  expect(await textOf(computer.path('same.pdf'))).toBe(text)

  await field(page, 'Sheet').selectOption('Players’ handout')
  await expect(page.getByRole('status').filter({ hasText: 'for the players' })).toBeVisible()
  const handout = await pagesOf(await exportAs('Export PDF…', 'handout.pdf'))
  expectTidy(handout)
  expect(wordsOf(handout)).toMatch(/The story so far You took the old causeway.*Brannoc Fighter 4/)
  expect(wordsOf(handout)).not.toMatch(/For the GM|Sunken Garden|Drowned Choir|garden path/)
  const { info, metadata } = await (await openPdf(computer.path('handout.pdf'))).getMetadata()
  const ofChromium =
    /^(PDFFormatVersion|Language|EncryptFilterName|Is[A-Z]\w+|Creator|Producer|\w+Date)$/
  expect([metadata, Object.entries(info).filter(([key]) => !ofChromium.test(key))]).toEqual([
    null,
    [['Title', 'The Quickbog Marches, Session 15, Players’ handout']],
  ])
  computer.run('export', path, '--pdf', 'same.pdf', '--players')
  expect(await textOf(computer.path('same.pdf'))).toBe(wordsOf(handout))

  await field(page, 'Sheet').selectOption('Dungeon')
  expect(readFileSync(await exportAs('Save the map as SVG…', 'map.svg'), 'utf8')).toMatch(
    /^<svg.*Helmet isle/s,
  )
  expect(
    readFileSync(await exportAs('Save the map as PNG…', 'map.png')).toString('latin1', 1, 4),
  ).toBe('PNG')
})

test('what is large, long or foreign loses no text, and overlaps nothing', async ({ computer }) => {
  const { page } = await computer.launch(computer.sample('Five.tallow', '7', '5e'))
  await expect(page.getByRole('heading', { name: 'Today' })).toBeVisible()
  const names = [
    'Wolfeschlegelsteinhausenbergerdorffwelchevoralternwarengewis',
    'Łucja Żółć',
    'Αθηνά Παλλάς',
    'Чёрный Пётр',
    'Ek',
    'Ola',
    'Ulf',
  ]
  if (spawnSync('fc-list', [':lang=zh']).stdout?.length) names[4] = '孫悟空'
  const ids = []
  for (const name of names)
    ids.push((await send(page, 'addCharacter', { name, groupId: 'party' })).madeId)
  const items = numbered(150, (number) => `Item ${number}`)
  await send(page, 'addItems', {
    holderId: ids[0],
    stacks: items.map((name) => ({ gear: { name }, quantity: 1 })),
  })
  const paragraphs = numbered(
    170,
    (number) => `Paragraph ${number} ${'goes on and on. '.repeat(22)}`,
  )
  const note = await send(page, 'addNote', { name: 'Long', text: paragraphs.join('\n\n') })
  const dungeon = await send(page, 'generateDungeon', {
    name: 'Vast',
    concepts: [],
    sections: 12,
    shape: 'mix',
    between: 2,
    seed: 'vast',
  })
  for (let more = 0; more < 12; more++)
    await send(page, 'generateSection', {
      dungeonId: dungeon.madeId,
      concepts: [],
      between: 2,
      seed: `vast ${more}`,
    })
  const [rooms] = await ask(page, 'belonging', { kind: 'room', ids: [dungeon.madeId] })
  expect(rooms.length).toBeGreaterThanOrEqual(200)
  const [session] = (await ask(page, 'records', { kinds: ['session'] })).filter(({ from }) => !from)
  const monsters = await ask(page, 'records', { kinds: ['monster'] })
  await send(page, 'edit', {
    id: session.id,
    fields: { neededIds: [dungeon.madeId, note.madeId, ...monsters.map(({ id }) => id)] },
  })

  for (const size of ['A4', 'Letter']) {
    await setPaper(page, size)
    const sheet = await printed(page, { type: 'character', id: ids[0] })
    expectTidy(sheet)
    expect(wordsOf(sheet).match(/Item \d+/g)).toEqual(items)
  }

  const pages = await printed(page, { type: 'packet' })
  expectTidy(pages)
  const squeezed = wordsOf(pages).replaceAll(' ', '')
  for (const name of [...names, ...rooms.map((room) => `${room.number}.${room.name}`)])
    expect(squeezed).toContain(name.replaceAll(' ', ''))
  expect(wordsOf(pages).match(/Paragraph \d+/g)).toHaveLength(170)
  expect(pages.filter(({ text }) => text.includes('Paragraph')).length).toBeGreaterThanOrEqual(10)
  expect(squeezed).toContain('Longsword+5,4/11')

  // Each room and each stat block ends on the page where it begins.
  const count = (text, pattern) => text.match(pattern)?.length ?? 0
  const titles = new Set(rooms.map((room) => `${room.number}. ${room.name}`))
  for (const { text } of pages) {
    expect(count(text, /Ways out\./g)).toBe(
      [...titles].filter((title) => text.includes(` ${title}`) || text.startsWith(title)).length,
    )
  }
  const squeeze = (text) => text.replace(/\s/g, '')
  for (const { name, nature, notes, traits, attacks } of monsters) {
    const itsPage = pages.find(({ text }) => squeeze(text).includes(squeeze(name + nature)))
    const ending = notes || traits.at(-1)?.text || attacks.at(-1).name
    expect(squeeze(itsPage.text)).toContain(squeeze(ending).slice(-25))
  }
})

test('a stat block that does not fit below the notes is whole on the next page', async ({
  sample: { page },
}) => {
  await setPaper(page, 'A4')
  const [encounter] = (await ask(page, 'records', { kinds: ['encounter'] })).filter(({ name }) =>
    name.includes('Ghouls'),
  )
  // A line and its gap take 5.6 mm, and 245 mm are left below the title.
  await send(page, 'edit', {
    id: encounter.id,
    fields: { notes: numbered(41, (number) => `Line ${number}`).join('\n\n') },
  })
  const pages = await printed(page, { type: 'monsters', id: encounter.id })
  expect(pages.map(({ text }) => text)).toEqual([
    expect.stringMatching(/Line 041$/),
    expect.stringMatching(/Session 15 Monsters Civilised Ghoul.*no wish to kill/),
  ])
})

test('a full disk and a read-only folder say so, and leave the older PDF whole', async ({
  computer,
}) => {
  test.skip(
    spawnSync('unshare', ['-rm', 'true']).status !== 0,
    'This computer cannot mount a small disk.',
  )
  computer.sample()
  mkdirSync(computer.path('disk'))
  const script = `
    export_it() { "$0" "$1" export Marches.tallow --pdf disk/out.pdf 2>&1; head -c 5 disk/out.pdf; echo; }
    mount -t tmpfs -o size=20k none disk && printf older > disk/out.pdf && export_it "$@"
    mount -o remount,ro,size=9m disk && export_it "$@"
    mount -o remount,rw disk && export_it "$@"; ls disk`
  const words = ['-rm', 'sh', '-c', script, process.execPath, resolve('scripts/tallow.js')]
  const output = execFileSync('unshare', words, {
    cwd: computer.home,
    env: computer.env,
    encoding: 'utf8',
  })
  expect(output).toMatch(
    /disk is full\.\nolder\n.*read-only\.\nolder\nWrote .*\n%PDF-\nout\.pdf\n$/,
  )
})

test('leaving Print before its preview is ready is no fault', async ({ sample: { page } }) => {
  await page.evaluate(() => {
    // Holds back the worker's messages, as a slow computer would.
    const { addEventListener } = Worker.prototype
    Worker.prototype.addEventListener = function (type, listen, options) {
      const late = (event) => setTimeout(() => listen(event), 1500)
      addEventListener.call(this, type, type === 'message' ? late : listen, options)
    }
  })
  const [worker] = await Promise.all([page.waitForEvent('worker'), goTo(page, 'Print')])
  const closed = worker.waitForEvent('close')
  await goTo(page, 'Markets')
  await closed
  await expect(page.getByRole('grid')).toBeVisible()
})
