import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { expect, test, textOf } from './fixtures.ts'

test('advance lists every test crossed, as its steps would', ({ computer }) => {
  const [jump, steps] = [computer.sample('Jump.tallow'), computer.sample('Steps.tallow')]
  expect(computer.json('advance', jump, '0d')).toEqual({
    date: { year: 1247, month: 'Reaping', day: 8, weekday: 'Bellday' },
    tests: [],
  })

  const { date, tests } = computer.json('advance', jump, '20w')
  const stepped = ['10min', '9w', '76d', '23h 50min'].flatMap(
    (span) => computer.json('advance', steps, span).tests,
  )
  expect(tests).toEqual(stepped)
  // 140 days: 23 to the end of Reaping, then 30, 31, 31 and 25 more.
  expect(date).toEqual({ year: 1248, month: 'Rime', day: 25, weekday: 'Bellday' })
  const counts = ['village', 'town', 'city', 'guild', 'wilderness'].map(
    (kind) => tests.filter((made) => made.kind === kind).length,
  )
  expect(counts).toEqual([4 * 8, 20 * 8, 20 * 8, 20 * 8, 8])
  expect(Object.keys(tests[0])).toEqual(['place', 'kind', 'school', 'roll', 'maxLevel', 'sets'])

  const withoutLog = (path) =>
    computer
      .json('export', path)
      .records.filter(({ kind }) => kind !== 'logLine' && kind !== 'entry')
  expect(withoutLog(jump)).toEqual(withoutLog(steps))
})

test('a century is listed whole through a pipe, and a longer jump says that it is not', ({
  computer,
}) => {
  const path = computer.sample()
  const century = computer.json('advance', path, '100y')
  expect(century.tests.filter(({ kind }) => kind === 'village')).toHaveLength(1200 * 8)
  const longer = computer.json('advance', path, '10000y')
  expect(longer).toMatchObject({ date: { year: 11_347 }, earlierTestsOmitted: true })
  expect(longer.tests).toHaveLength(4 * 8 * 8)
})

test('compiled code is kept for the next start, and does not pile up', ({ computer }) => {
  const folder = `${computer.profile}/Compiled`
  const kept = () =>
    readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile())
  computer.run('roll', '1d6')
  const { length } = kept()
  expect(length).toBeGreaterThan(0)

  for (let number = 0; number < 200; number++) writeFileSync(`${folder}/${number}`, '')
  computer.run('roll', '1d6')
  computer.run('roll', '1d6')
  expect(kept()).toHaveLength(length)
})

test('the seed decides the stock', ({ computer }) => {
  const paths = [
    ['A.tallow', '5'],
    ['B.tallow', '5'],
    ['C.tallow', '6'],
  ].map((args) => computer.sample(...args))
  const [a, b, c] = paths.map((path) => computer.run('export', path, '--json'))
  expect(a).toBe(b)
  expect(a).not.toBe(c)
})

test('roll gives exact odds', ({ computer }) => {
  expect(computer.json('roll', '3D6', 'x', '10')).toMatchObject({ min: 30, max: 180, mean: 105 })
  expect(computer.json('roll', 'd6!')).toMatchObject({ min: 1, max: null, mean: 4.2 })
  expect(computer.json('roll', '-1d4+1')).toMatchObject({ min: -3, max: 0, mean: -1.5 })
  expect(computer.json('roll', '4d6kh3+2: 6 1 4 3').total).toBe(15)
})

test('each base game prints in its own terms', async ({ computer }) => {
  computer.run('new', 'Five.tallow', '--sample', '--game', '5e')
  computer.run('export', 'Five.tallow', '--pdf', 'five.pdf')
  expect(await textOf(computer.path('five.pdf'))).toMatch(/Transmutation.*Weight 2 lb 8 lb 18 lb/)

  computer.run('new', 'Odd.tallow', '--sample', '--game', 'odd')
  computer.run('export', 'Odd.tallow', '--pdf', 'odd.pdf')
  expect(await textOf(computer.path('odd.pdf'))).not.toContain('Ritual materials')
  expect(readdirSync(computer.path('Temporary'))).toEqual([])
})

test('a failure is one line on standard error, and changes nothing', ({ computer }) => {
  const path = computer.sample()
  const bytes = readFileSync(path)
  writeFileSync(computer.path('Junk.tallow'), 'junk')
  for (const [words, cause] of [
    [['new', path], '"Marches.tallow" already exists'],
    [['new', 'nowhere/New.tallow'], 'folder for "New.tallow" does not exist'],
    [['new', 'New.tallow', '--game', 'chess'], 'old-school, 5e, odd'],
    [['new', 'New.tallow', '--seed', 'x'], 'seed must be a whole number'],
    [['advance', path, '-1d', '--json'], 'only moves forward'],
    [['advance', path, '10001y', '--json'], 'at most 10,000 years'],
    [['advance', 'Junk.tallow', '1d'], '"Junk.tallow" is not a Tallow campaign'],
    [['roll', '1001d6', '--json'], 'limited to 1,000 dice'],
    [['export', path], '--pdf OUT, --folder DIR or --json'],
    [['export', path, '--pdf', path], 'is not a PDF'],
    [['export', path, '--pdf', 'nowhere/out.pdf'], 'folder for "out.pdf" does not exist'],
    [['check', 'Gone.tallow'], 'There is no file "Gone.tallow"'],
    [['advnce'], 'unknown command'],
  ]) {
    const { status, stdout, stderr } = computer.cli(...words)
    expect({ status, stdout, lines: stderr.split('\n') }).toEqual({
      status: 1,
      stdout: '',
      lines: [expect.stringContaining(cause), ''],
    })
  }
  expect(readFileSync(path).equals(bytes)).toBe(true)
})
