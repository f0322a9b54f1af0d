import { readFileSync, truncateSync, writeFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { sampleCampaign } from '@resources/samples/quickbog-marches'
import { GAME_IDS } from '@shared/rules/games/games'
import { attempt } from '@shared/rules/refusal'
import { checkCampaignFile } from './check'
import { IS_LONG, jot, lastLine, SAMPLE, sampleOnDisk, tamper } from './files.fixture'
import { salvage } from './salvage'

const PAGE = 4096
const MARKS = Array.from({ length: 60 }, (_, number) => `mark-${number}-${'x'.repeat(500)}`)

const everything = (file) => file.read((saved) => [...saved.everything()])

function played() {
  const disk = sampleOnDisk()
  const file = disk.open()
  for (const text of MARKS) jot(file, text)
  const records = everything(file)
  file.close()
  return { ...disk, records, copy: disk.beside('Copy.tallow') }
}

test('a sound file is salvaged whole', () => {
  const { path, copy, open, records } = played()
  expect(salvage(path, copy)).toEqual({ records: records.length, losses: [] })
  expect(everything(open(copy))).toEqual(expect.arrayContaining(records))
})

test('a wiped page loses only the records that were on it', () => {
  const { path, copy, open } = played()
  const bytes = readFileSync(path)
  const start = bytes.lastIndexOf('"text":"mark-30-') & -PAGE
  const onPage = MARKS.filter((text) => bytes.subarray(start, start + PAGE).includes(text))
  writeFileSync(path, bytes.fill(0, start, start + PAGE))

  expect(salvage(path, copy).losses).toEqual(['Part of the file could not be read at all.'])
  const texts = everything(open(copy)).map(({ text }) => text)
  expect(onPage).toContain(MARKS[30])
  const numbersOf = (marks) => marks.map((text) => MARKS.indexOf(text))
  expect(numbersOf(MARKS.filter((text) => !texts.includes(text)))).toEqual(numbersOf(onPage))
  expect(lastLine(open(copy))).toContain('could not be read')
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('a cut-off file keeps what came before the cut', () => {
  const { path, copy, open } = played()
  truncateSync(path, readFileSync(path).lastIndexOf('"text":"mark-40-'))
  expect(() => open()).toThrow('cut off')
  salvage(path, copy)
  const saved = everything(open(copy))
  expect(saved.map(({ text }) => text)).toEqual(expect.arrayContaining(MARKS.slice(0, 30)))
  expect(saved).toEqual(expect.arrayContaining([...SAMPLE.ofKind('character')]))
})

test('a faulty record and a spoilt image are counted, and the copy is sound', () => {
  const { path, copy } = played()
  tamper(path, `UPDATE records SET json = '{' WHERE json LIKE '%mark-7-%'`)
  tamper(path, `UPDATE images SET bytes = x'00'`)
  expect(salvage(path, copy).losses).toEqual([
    'It left out 1 faulty record.',
    'It left 1 lost image blank.',
  ])
  expect(checkCampaignFile(copy).problems).toEqual([])
})

test('a faulty record that no campaign can do without is taken from a new one', () => {
  const { path, copy, open, records } = played()
  tamper(path, `UPDATE records SET json = '{' WHERE id IN ('calendar', 'marketRules')`)
  expect(() => open()).toThrow('is cut off or damaged')
  expect(salvage(path, copy)).toEqual({
    records: records.length - 2,
    losses: ['It left out 2 faulty records.', expect.stringMatching(/calendar.*a new campaign/)],
  })
  open(copy).run({ name: 'advanceClock', args: { span: '1y' } })
  expect(checkCampaignFile(copy).problems).toEqual([])
})

test.each(GAME_IDS)(
  'a %s campaign that has lost its settings and clock keeps its game',
  async (game) => {
    const { path, beside, open } = sampleOnDisk(await sampleCampaign(game, 7))
    tamper(path, `DELETE FROM records WHERE id IN ('settings', 'clock')`)
    salvage(path, beside('Copy.tallow'))
    const copy = open(beside('Copy.tallow'))
    expect(copy.read((saved) => saved.get('settings').game)).toBe(game)
    expect(copy.run({ name: 'advanceClock', args: { span: '1y' } }).changes).not.toEqual([])
  },
)

test('a row whose number is damaged does not take the later rows with it', () => {
  const { path, copy, open } = played()
  const bytes = readFileSync(path)
  // A row begins with its size, then its number in two bytes, then a header of six bytes.
  const id = bytes.lastIndexOf(
    'log-',
    bytes.lastIndexOf('logLine{', bytes.lastIndexOf('"text":"mark-30-')),
  )
  const number = bytes.lastIndexOf(0x06, id) - 2
  expect(bytes[number]).toBeGreaterThan(0x80)
  writeFileSync(path, bytes.fill(0xff, number, number + 1))
  salvage(path, copy)
  expect(everything(open(copy)).map(({ text }) => text)).toEqual(expect.arrayContaining(MARKS))
})

test('whatever is overwritten, salvage gives a sound campaign or a message', () => {
  const { path, beside } = played()
  const whole = readFileSync(path)
  const blot = fc.tuple(fc.nat(whole.length - 1), fc.nat(2 * PAGE), fc.nat(255))
  let saved = 0
  fc.assert(
    fc.property(fc.array(blot, { minLength: 1, maxLength: 4 }), (blots) => {
      const bytes = Buffer.from(whole)
      for (const [at, length, byte] of blots)
        bytes.fill(byte, at, Math.min(at + length, bytes.length))
      writeFileSync(path, bytes)
      const copy = beside(`${saved}.tallow`)
      if (!attempt(() => salvage(path, copy)).ok) return
      expect(checkCampaignFile(copy).problems).toEqual([])
      saved++
    }),
    { numRuns: IS_LONG ? 100 : 6 },
  )
  expect(saved).toBeGreaterThan(0)
})
