import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs'
import { constants, deflateRawSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { ask, expect, pickInDialogs, send, test } from './fixtures.ts'

// Each process is killed if it passes a cap. Electron will not start under the system's caps on
// memory, so the heap has one, and the peak of all that main holds is read at the end.
const TIME_CAP = 'prlimit --cpu=60'
const HEAP_CAP = '--js-flags=--max-old-space-size=400'
const MOST_KILOBYTES = 800_000

/** 20 MB that unpack to 20 GB, in an entry that says it has `size` bytes. */
function bomb(name, size) {
  const part = deflateRawSync(Buffer.alloc(10_000_000, 'a'), {
    finishFlush: constants.Z_FULL_FLUSH,
  })
  const packed = Buffer.concat([...Array(2_000).fill(part), deflateRawSync('')])
  const zip = Buffer.from(zipSync({ [name]: packed }, { level: 0 }))
  const entry = zip.lastIndexOf('PK\x01\x02')
  // In the zip's directory: that it is deflated, and its size.
  zip.writeUInt16LE(8, entry + 10)
  zip.writeUInt32LE(size, entry + 24)
  return zip
}

test('each limit is refused by name, under a cap on memory and processor time', async ({
  computer,
}) => {
  test.skip(spawnSync('sh', ['-c', `${TIME_CAP} true`]).status !== 0, 'This system has no prlimit.')
  const path = computer.sample()
  computer.startThrough(TIME_CAP)
  const { app, page } = await computer.launch(path, HEAP_CAP)
  await page.getByRole('navigation').waitFor()

  const answerTo = (name, payload) =>
    page.evaluate((args) => window.tallow.request(...args), [name, JSON.stringify(payload)])
  const command = (name, args) => answerTo('command', { name, args, anyway: true })
  function write(name, contents, size) {
    writeFileSync(computer.path(name), contents)
    if (size) truncateSync(computer.path(name), size)
    return name
  }
  async function preview(name) {
    await pickInDialogs(app, computer.path(name))
    const paths = await ask(page, 'pickImport', { folder: false })
    return answerTo('previewImport', { origin: { paths }, choices: {} })
  }

  const tables = Array.from({ length: 18 }, (_, n) => ({
    name: `Deep ${n}`,
    text: `[[Deep ${n + 1}]]`,
  }))
  await send(page, 'importDrafts', { drafts: { tables } })
  const [{ id: holderId }] = await ask(page, 'records', { kinds: ['character'] })
  const boxes = []
  for (let n = 0; n < 18; n++) {
    const stacks = [{ gear: { name: `Box ${n}`, type: 'container' }, quantity: 1 }]
    boxes.push((await send(page, 'addItems', { holderId, stacks, coins: {} })).madeId)
  }
  const nest = (n) => ({ itemId: boxes[n], toId: boxes[n - 1] })
  for (let n = 1; n < 17; n++) await send(page, 'moveItem', nest(n))
  const bytes = readFileSync(path)

  expect(await command('moveItem', nest(17))).toContain('nested more than 16 deep')
  expect(await command('rollOnTable', { name: 'Deep 0' })).toContain('nested 16 deep')
  for (const text of ['1001d6', '600d6+401d4', '999999999999d6'])
    expect(await command('roll', { text })).toContain('limited to 1,000 dice')
  for (const span of ['10001y', '9999999d'])
    expect(await command('advanceClock', { span })).toContain('at most 10,000 years')
  const note = { name: 'Long', text: 'a'.repeat(5_000_001) }
  expect(await command('addNote', note)).toContain('A note is limited to 5 MB')
  const addLargeImage = () =>
    window.tallow.request('addImage', `{"base64":"iVBORw0KGgoA${'AAAA'.repeat(16_666_664)}"}`)
  expect(await page.evaluate(addLargeImage)).toContain('An image is limited to 50 MB')

  expect(await preview(write('Huge.csv', '', 9e9))).toContain('limited to 100 MB')
  expect(await preview(write('Bomb.zip', bomb('a.md', 4e9)))).toContain('limited to 100 MB')
  expect(await preview(write('Liar.zip', bomb('a.md', 100)))).toContain('That zip is damaged')
  expect(await preview(write('Junk.zip', '', 9e9))).toContain('That zip is damaged')
  mkdirSync(computer.path('Vault'))
  write('Vault/Long.md', 'word '.repeat(4_000_000))
  write('Vault/Short.md', '![[huge.png]]')
  write('Vault/huge.png', '\x89PNG\r\n', 9e9)
  const vault = await preview('Vault')
  expect(vault).toContain('A note is limited to 5 MB')
  expect(vault).toContain('An image is limited to 50 MB')
  expect(readFileSync(path).equals(bytes)).toBe(true)

  const status = readFileSync(`/proc/${app.process().pid}/status`, 'utf8')
  expect(Number(/VmHWM:\s*(\d+)/.exec(status)[1])).toBeLessThan(MOST_KILOBYTES)
})
