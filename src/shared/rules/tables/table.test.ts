import { expect, test } from 'vitest'
import { showing } from '../combat/fighters.fixture'
import { parseAskedDraw } from './asking'
import { drawFrom } from './drawing'
import { piecesOf } from './links'
import { readTable, writeNumbers } from './table'

const drawn = (text, ...faces) => drawFrom(readTable(text), showing(...faces)).text

test.each([
  ['Rats\n\n- Bats\r\nMould ', '1d3', []],
  ['3 goblins\n2 orcs', '1d2', []],
  ['1 × Ogre\n2 × Orc', '1d2', []],
  ['1-2 Rats\n3–5: Bats\n6. Mould', '1d6', []],
  ['2-6 Rats\n7 Bats\n8-12 Mould', '2d6', []],
  ['01-70 Mist\n71-94 Rain\n95-00 Hail', '1d100', []],
  ['11-26 Rats\n31-46 Bats\n51-66 Mould', '1d66', []],
  [
    '1-3 Rats\n3-4 Bats\n6 Mould\nGhosts',
    '1d6',
    ['A line has no number.', 'No row has 5.', 'More than one row has 3.'],
  ],
  ['', '', []],
])('%j is rolled on %j, with the problems %j', (text, dice, problems) => {
  expect(readTable(text)).toMatchObject({ dice, problems })
})

test('00 is a hundred', () => {
  const table = '01-70 Mist\n71-94 Rain\n95-00 Hail'
  expect([94, 95, 100].map((face) => drawn(table, face))).toEqual(['Rain', 'Hail', 'Hail'])
})

test('a d66 is read as two digits, and 66 plain lines are not', () => {
  expect(drawFrom(readTable('11-26 Rats\n31-46 Bats\n51-66 Mould'), showing(4, 2))).toEqual({
    text: 'Bats',
    detail: 'd66 42',
  })
  expect(drawn(Array.from({ length: 66 }, (_, index) => `Line ${index + 1}`).join('\n'), 7)).toBe(
    'Line 7',
  )
})

test('dice in an entry are rolled, unless they are only named', () => {
  expect(drawn('2d4+1 goblins, whose bite does d6', 1, 3, 4)).toBe('8 goblins, whose bite does d6')
})

test('real dice are taken, and checked', () => {
  expect(drawFrom(readTable('Rats\nBats'), showing(), { real: 2 }).text).toBe('Bats')
  expect(() => drawFrom(readTable('Rats\nBats'), showing(), { real: 3 })).toThrow('cannot show 3')
})

const rowsOf = (text) => readTable(text).rows.map((row) => `${writeNumbers(row)}=${row.text}`)

test.each([
  ['a blog', '## Vermin\n\n1. Rats\n2) Bats\n**3.** Mould\n4 – Ghosts'],
  [
    'Markdown',
    '| d4 | Vermin |\n|:-:|---|\n| 1 | Rats |\n| 2 | Bats |\n|3|Mould|\n| **4** | Ghosts |',
  ],
  ['Markdown without numbers', '| Vermin |\n|---|\n| Rats |\n| Bats |\n| Mould |\n| Ghosts |'],
  ['a lazy list', '1. Rats\n1. Bats\n1. Mould\n1. Ghosts'],
  ['tabs', '\ufeffVermin\rD4\tResult\r1\tRats\r2\tBats\r3\u00a0Mould\r4\tGhosts\t\t'],
  ['a spreadsheet', 'd4,Vermin\n1,Rats\n"2","Bats"\n3;Mould\n4,Ghosts'],
  ['a PDF', 'd4\n1\nRats\n2\nBats\n3\nMould\n4\nGhosts'],
  ['two columns', 'd4\tVermin\td4\tVermin\n1\tRats\t3\tMould\n2\tBats\t4\tGhosts'],
  ['a fence, numbers last', '```\nVermin\td4\nRats\t1\nBats\t2\nMould\t3\nGhosts\t4\n```'],
  ['a paragraph', '1. Rats, 2. Bats, 3. Mould, 4. Ghosts'],
  ['a titled list', 'd4 Vermin\n• Rats\n• Bats\n• Mould\n• Ghosts'],
])('a table pasted from %s is read', (_, text) => {
  expect(rowsOf(text)).toEqual(['1=Rats', '2=Bats', '3=Mould', '4=Ghosts'])
  expect(readTable(text)).toMatchObject({ dice: '1d4', problems: [] })
})

test.each([
  [
    '1–2 A chest, guarded by\n7 goblins and a half-\nblind dog\n3 Bats',
    ['1–2=A chest, guarded by 7 goblins and a half-blind dog', '3=Bats'],
  ],
  ['Rats ^3\nBats\nMould (weight 2)', ['1–3=Rats', '4=Bats', '5–6=Mould']],
  ['1\t"Rats\nAnd mice"\n2\tBats', ['1=Rats And mice', '2=Bats']],
  ['2 orcs\n5 goblins', ['1=2 orcs', '2=5 goblins']],
  ['1d6 orcs\n1.5 pints', ['1=1d6 orcs', '2=1.5 pints']],
  ['1 – 2d4 orcs\n2 – Bats', ['1=2d4 orcs', '2=Bats']],
  ['1-8 Rats\n9-0 Bats', ['1–8=Rats', '9–10=Bats']],
  ['00-49 Rats\n50-99 Bats', ['1–49=Rats', '100=Rats', '50–99=Bats']],
  ['2d2\nRats\nBats\nMould', ['2=Rats', '3=Bats', '4=Mould']],
  ['|1|Rope|1 gp|\n|2|{Red|Blue} ink|2 gp|', ['1=Rope, 1 gp', '2={Red|Blue} ink, 2 gp']],
])('%j has the rows %j', (text, rows) => {
  expect(rowsOf(text)).toEqual(rows)
})

test.each([
  ['d8\n1-3 Rats\n4-6 Bats', '1d8', ['No row has 7, 8.']],
  ['d4\n1-3 Rats\n4-5 Bats', '1d4', ['1d4 cannot show 5.']],
  ['d4\nRats\nBats', '1d2', ['1d4 needs 4 rows, and this has 2.']],
  ['1. Rats\n2. Bats\n2. Mould', '1d2', ['More than one row has 2.']],
  ['1 Rats\n3-2 Bats\n4 Mould', '1d4', ['The range 3–2 runs backwards.', 'No row has 2, 3.']],
  ['Roll d8 + d12\n2-10 Rats\n11-20 Bats', '1d8+1d12', []],
  ['d%\n01–99 Rats\n00 Bats', '1d100', []],
])('under its heading, %j is rolled on %j, with the problems %j', (text, dice, problems) => {
  expect(readTable(text)).toMatchObject({ dice, problems })
})

test('dice are multiplied, and a choice is made', () => {
  expect(drawn('2d6 × 1,000 {red|blue|green} ants', 1, 2, 3, 4)).toBe('7,000 blue ants')
})

function nested(tables, source = () => 1) {
  const tableNamed = (name) => (name in tables ? readTable(tables[name]) : undefined)
  return drawFrom(tableNamed('A'), source, { tableNamed })
}

test('tables inside results are drawn, as many times as they say', () => {
  const tables = { A: '[[1d4 × B]] and [[C]]', B: 'Rats\nBats' }
  expect(nested(tables, showing(1, 2, 2, 1))).toEqual({
    text: 'Bats; Rats and C',
    detail: 'd1 1, 1d4 2, B 2, B 1, no table is called C',
  })
})

test('a table may say to roll again, but not for ever', () => {
  expect(nested({ A: 'Gold\n[[A]] and [[A]]' }, showing(2, 1, 1)).text).toBe('Gold and Gold')
  expect(() => nested({ A: '[[B]] [[B]]', B: '[[A]] [[A]]' })).toThrow('B refers to itself')
})

test('tables nest 16 deep and fan out to 1,000 rolls', () => {
  const chain = (depth) => ({
    A: '[[T1]]',
    ...Object.fromEntries(Array.from({ length: depth }, (_, n) => [`T${n}`, `[[T${n + 1}]]`])),
    [`T${depth}`]: 'Bottom',
  })
  expect(nested(chain(16)).text).toBe('Bottom')
  expect(() => nested(chain(17))).toThrow('nested 16 deep')
  expect(() => nested({ A: '[[99 × B]]', B: '[[99 × C]]', C: 'x' })).toThrow('1,000 rolls')
})

test.each([
  ['3 rum', { words: 'rum', times: 3 }],
  ['rum = 00', { words: 'rum ', real: 100 }],
  ['100 names', { words: '100 names' }],
])('%j asks for %j', (typed, asked) => {
  expect(parseAskedDraw(typed)).toEqual(asked)
})

test.each(['1 Ogre\n3 Goblins\n8 Rats', '2 Ghouls\n4 Skeletons', '1 ogre\n3 goblins\n4 rats'])(
  'the numbers in %j are how many come, and not rows',
  (text) => {
    expect(readTable(text).rows.map((row) => row.text)).toEqual(text.split('\n'))
  },
)

test.each([
  [
    '2d6\tReaction\n2 or less\tAttack\n3-11\tWait\n12 or more\tHelp',
    '2d6',
    ['Attack', 'Wait', 'Help'],
  ],
  ['11-16 A\n21-36 B\n41-65 C', '1d66', ['A', 'B', 'C']],
  ['1 Ale 2 Wine 3 Mead', '1d3', ['Ale', 'Wine', 'Mead']],
])('%j is rolled on %s', (text, dice, results) => {
  expect(readTable(text)).toMatchObject({ dice, rows: results.map((result) => ({ text: result })) })
})

test('a result is cut at its links, and keeps their counts', () => {
  expect(piecesOf('[[NPC]] with [[1d4 x Treasure]] and [[]]')).toEqual([
    { text: 'NPC', table: 'NPC' },
    { text: ' with ' },
    { text: '1d4 × ' },
    { text: 'Treasure', table: 'Treasure' },
    { text: ' and [[]]' },
  ])
})
