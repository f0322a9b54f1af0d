import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { pathToFileURL } from 'node:url'
import { ask, expect, field, goTo, inMain, send, test } from './fixtures.ts'

const replies = (page, requests) =>
  page.evaluate(
    (all) => Promise.all(all.map(async (each) => JSON.parse(await window.tallow.request(...each)))),
    requests,
  )

/** Every address that Chromium's own log shows it to have asked for or looked up. */
function addressesIn(netLog) {
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'))
  return events.flatMap(({ params }) => params?.url ?? params?.host ?? [])
}

test('the app makes no request, whatever a note holds or a page tries', async ({ computer }) => {
  let connections = 0
  const server = createServer((_, response) => response.end()).on('connection', () => connections++)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const site = `http://127.0.0.1:${server.address().port}`
  const netLog = computer.path('network.json')
  // Inside main, the network service may be gone before it has finished writing its log.
  const ownProcess = '--disable-features=NetworkServiceInProcess2'
  const { app, page } = await computer.launch(
    computer.sample(),
    `--log-net-log=${netLog}`,
    ownProcess,
  )
  await page.getByRole('navigation').waitFor()

  const text = `Top\n\n![a](${site}/a.png) <img src="${site}/b.png"> [far off](${site}/c)\n\nEnd`
  await send(page, 'importDrafts', { drafts: { notes: [{ name: 'Abroad', text }] } })
  await page.reload()
  await goTo(page, 'Notes')
  await page.getByRole('main').getByText('Abroad', { exact: true }).click()
  await field(page, 'Text of the note').getByText('far off').click()
  const { id } = (await ask(page, 'records', { kinds: ['note'] })).find(
    ({ name }) => name === 'Abroad',
  )
  const opening = app.waitForEvent('window')
  await ask(page, 'showPlayers', { type: 'note', noteId: id })
  await expect((await opening).getByRole('main')).toContainText('far off')
  expect(computer.pageErrors).toEqual([])

  await page.evaluate(async (url) => {
    await fetch(url).catch(() => {})
    await Object.assign(new Image(), { src: url })
      .decode()
      .catch(() => {})
    await new Promise((done) => (new WebSocket(url).onerror = done))
    navigator.sendBeacon(url)
    window.open(url)
    location.assign(url)
  }, `${site}/tried`)
  expect(app.windows()).toHaveLength(2)

  // One request of the test's own shows that the server and the log would have noticed.
  await inMain(app, async ({ net }, url) => void (await net.fetch(url)), `${site}/control`)
  await app.close()
  server.close()
  expect(connections).toBe(1)
  const addresses = addressesIn(netLog)
  const ofTheControl = [`${site}/control`, site, '127.0.0.1']
  expect(addresses).toContain(ofTheControl[0])
  expect(addresses.filter((address) => !ofTheControl.includes(address))).toEqual([])
  expect(computer.pageErrors.splice(0).filter((error) => !error.includes('/tried'))).toEqual([])
})

test('a page reaches neither Node nor other files, and a malformed request changes nothing', async ({
  computer,
}) => {
  const [path, other, diary] = [
    computer.sample(),
    computer.path('Other.tallow'),
    computer.path('Diary.md'),
  ]
  const bytes = readFileSync(path)
  writeFileSync(other, bytes)
  writeFileSync(diary, 'Dear diary')
  const { page } = await computer.launch(path)
  await page.getByRole('navigation').waitFor()

  const malformed = await replies(page, [
    ['constructor', '{}'],
    [{ name: 'undo' }, '{}'],
    ['command', 'not JSON'],
    ['command', null],
    ['command', '[]'],
    ['command', '{"name":"toString","args":{}}'],
    ['command', '{"name":"advanceClock","args":{"span":9}}'],
    ['command', '{"name":"edit","args":{"id":"clock","fields":{"elapsed":"soon"}}}'],
    ['command', '{"name":"edit","args":{"id":"settings","fields":{"name":{"__proto__":null}}}}'],
    ['addImage', '{"base64":"PHN2Zz4="}'],
    ['records', '{"kinds":["records; DROP TABLE records"]}'],
  ])
  expect(malformed.filter(({ ok }) => ok)).toEqual([])
  expect(readFileSync(path).equals(bytes)).toBe(true)

  const prying = await replies(page, [
    ['previewImport', JSON.stringify({ origin: { paths: [diary] }, choices: {} })],
    ...['openCampaign', 'salvageCampaign', 'restoreExport'].map((name) => [
      name,
      JSON.stringify({ path: other }),
    ]),
  ])
  expect(prying.map(({ problem }) => problem)).toEqual(
    Array(4).fill('Tallow reads only files that you have picked or dropped on it.'),
  )
  expect(await page.evaluate((name) => window.tallow.pathOf(new File([], name)), diary)).toBe('')

  const inPage = await page.evaluate(() => [typeof require, typeof process, typeof Buffer])
  expect(inPage).toEqual(Array(3).fill('undefined'))
  expect(await page.evaluate(() => Object.keys(window.tallow))).toEqual([
    'request',
    'listen',
    'pathOf',
  ])
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied')
  const statusOf = (address) =>
    page.evaluate((url) => {
      const request = new XMLHttpRequest()
      request.open('GET', url)
      request.send()
      return new Promise((resolve) => (request.onloadend = () => resolve(request.status)))
    }, address)
  expect(await statusOf('/print.html')).toBe(200)
  expect(await statusOf('/..%2F..%2Fscripts%2Fruntime.js')).toBe(404)
  expect(await statusOf(pathToFileURL(diary).href)).toBe(0)
  expect(computer.pageErrors.splice(0).filter((error) => !/404|Diary/.test(error))).toEqual([])
})
